import type { Cell } from "../engine/grid.ts";
import type { PartialPosition } from "../engine/partial_position.ts";
import { isOpen } from "../engine/position.ts";
import { BEYOND, widen, widenCell } from "../engine/widen.ts";
import { fieldOf, type Minefield } from "./field.ts";
import { impossibility } from "./impossible.ts";
import { defaultBudget, oddsOf, risksBySpot } from "./odds.ts";
import { type Risks, risksByRegion, suitsOdds } from "./region_by_region.ts";
import type { Budget } from "./sweep.ts";

export { ImpossiblePosition } from "./impossible.ts";

/** What follows from the open numbers and the mine total. */
export type Analysis = Readonly<{
  /** By cell: null where open, and exactly 0 or 1 only where that is proved. */
  mineProbability: readonly (number | null)[];
  /** The covered cells that are provably safe, in reading order. */
  safe: readonly Cell[];
  /** The covered cells that are provably mines, in reading order. */
  mined: readonly Cell[];
  /** If false, the odds are estimates and the two lists may lack some cells. */
  exact: boolean;
  /** With a cut edge or no total: the share of mines that the odds rest on. */
  assumedDensity?: number;
}>;

/**
 * Finds every provably safe cell and mine, and each covered cell's chance of
 * being a mine. Flags count as covered cells. With a cut edge or no total, it
 * proves only what holds however the board goes on. `budget` limits the
 * search's steps. Throws {@linkcode ImpossiblePosition} if no layout fits.
 */
export function analyze(
  position: PartialPosition,
  { budget }: { budget?: number } = {},
): Analysis {
  const { width, height, cells } = position;
  const wide = widen(position);
  const field = fieldOf(wide);
  const risks = risksOf(field, { steps: budget ?? defaultBudget(field).steps });
  if (!risks) throw impossibility(position);
  const { bySpot, exact, assumedDensity } = risks;
  const mineProbability: (number | null)[] = new Array(cells.length).fill(null);
  const safe: Cell[] = [];
  const mined: Cell[] = [];
  const first = field.spotOf(widenCell(position, wide, 0));
  for (let y = 0, cell = 0; y < height; y++) {
    let spot = first + y * field.stride;
    for (const end = cell + width; cell < end; cell++, spot++) {
      if (isOpen(cells[cell]) || cells[cell] === BEYOND) continue;
      const risk = mineProbability[cell] = bySpot[spot];
      if (risk === 0) safe.push(cell);
      else if (risk === 1) mined.push(cell);
    }
  }
  const analysis = { mineProbability, safe, mined, exact };
  return assumedDensity ? { ...analysis, assumedDensity } : analysis;
}

/** Returns the lowest chance of a mine among the covered cells, or 1 if there are none. */
export function lowestRiskIn({ mineProbability }: Analysis): number {
  return mineProbability
    .reduce<number>((least, risk) => Math.min(least, risk ?? 1), 1);
}

function risksOf(field: Minefield, budget: Budget): Risks | undefined {
  if (!suitsOdds(field)) return risksByRegion(field, budget);
  const odds = oddsOf(field, budget);
  return odds && { bySpot: risksBySpot(field, odds), exact: odds.exact };
}
