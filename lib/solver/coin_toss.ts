import { MINE, type Minefield, SAFE, type Spot, UNKNOWN } from "./field.ts";
import { type FieldOdds, oddsOf, settleProved } from "./odds.ts";
import type { Budget } from "./sweep.ts";

/**
 * The cells that stand or fall with `spot` can lie in two ways. It is a coin
 * toss if both take as many mines and look the same from every other cell.
 */
export function isCoinToss(
  field: Minefield,
  odds: FieldOdds,
  spot: Spot,
  budget: Budget,
): boolean {
  if (field.state[spot] !== UNKNOWN) return false;
  const [heads, tails] = [MINE, SAFE].map((state) => {
    const { length } = field.trail;
    field.settle(spot, state);
    const after = oddsOf(field, budget, odds);
    if (after) settleProved(field, after);
    const settled = field.trail.slice(length);
    const states = new Map(settled.map((at) => [at, field.state[at]]));
    field.undo(length);
    return states;
  });
  const linked = [...heads].filter(([at, mine]) => tails.get(at) === 1 - mine);
  const differences = new Map<Spot, number>();
  let extraMines = 0;
  for (const [at, mine] of linked) {
    const change = mine ? 1 : -1;
    extraMines += change;
    for (const offset of field.around) {
      differences.set(
        at + offset,
        (differences.get(at + offset) ?? 0) + change,
      );
    }
  }
  for (const [at] of linked) differences.delete(at);
  return extraMines === 0 &&
    [...differences].every(([at, change]) => !change || field.isBlind(at));
}
