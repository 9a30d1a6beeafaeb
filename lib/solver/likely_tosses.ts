import { MINE, type Minefield, SAFE, type Spot, UNKNOWN } from "./field.ts";
import { type FieldOdds, oddsOf } from "./odds.ts";
import type { Budget } from "./sweep.ts";

/**
 * Cells whose mines could swap with their `clear` cells unnoticed, if all the
 * `witnesses` were mines too. All are offsets from the first mine.
 */
type TossPattern = Readonly<Record<"mines" | "clear" | "witnesses", number[]>>;

/** A shape whose witnesses are less likely than this to be mines is ignored. */
const MIN_CHANCE = 0.02;

function shapesFor(row: number): TossPattern[] {
  const pair = (along: number, across: number): TossPattern => ({
    mines: [0],
    clear: [along],
    witnesses: [-along, 2 * along].flatMap((end) => [
      end - across,
      end,
      end + across,
    ]),
  });
  const corners = [-row - 1, -row + 2, 2 * row - 1, 2 * row + 2];
  const square = { mines: [0, row + 1], clear: [1, row], witnesses: corners };
  return [pair(1, row), pair(row, 1), square];
}

/**
 * Returns, by spot, the chance that it is a mine in a layout which a 50/50
 * would have lost anyway. That much of its risk costs nothing.
 */
export function riskLostAnyway(
  field: Minefield,
  odds: FieldOdds,
  unknown: readonly Spot[],
  risks: Float64Array,
  budget: Budget,
): Map<Spot, number> {
  const lost = new Map<Spot, number>();
  for (const shape of shapesFor(field.stride)) {
    for (const spot of unknown) {
      if (!isLikely(field, shape, spot, risks) || budget.steps < 0) continue;
      const at = (offsets: number[]): Spot[] => offsets.map((by) => spot + by);
      const clear = at(shape.clear);
      const mines = at([...shape.mines, ...shape.witnesses])
        .filter((mine) => field.state[mine] === UNKNOWN);
      const chance = chanceOf(field, odds, mines, clear, budget);
      for (const part of [...mines, ...clear]) {
        lost.set(part, (lost.get(part) ?? 0) + chance);
      }
    }
  }
  return lost;
}

function isLikely(
  field: Minefield,
  { mines, clear, witnesses }: TossPattern,
  spot: Spot,
  risks: Float64Array,
): boolean {
  const { state } = field;
  for (const by of clear) if (state[spot + by] !== UNKNOWN) return false;
  for (const by of mines) if (state[spot + by] !== UNKNOWN) return false;
  let chance = 1;
  for (let i = 0; i < witnesses.length && chance >= MIN_CHANCE; i++) {
    const witness = spot + witnesses[i];
    chance *= risks[witness] || Number(field.isBlind(witness));
  }
  return chance >= MIN_CHANCE;
}

function chanceOf(
  field: Minefield,
  odds: FieldOdds,
  mines: Spot[],
  clear: Spot[],
  budget: Budget,
): number {
  const { state, trail: { length } } = field;
  for (const spot of mines) field.settle(spot, MINE);
  for (const spot of clear) field.settle(spot, SAFE);
  const holds = mines.every((spot) => state[spot] === MINE) &&
    clear.every((spot) => state[spot] === SAFE);
  const after = holds ? oddsOf(field, budget, odds) : undefined;
  field.undo(length);
  return after?.exact ? Math.exp(after.logLayouts - odds.logLayouts) : 0;
}
