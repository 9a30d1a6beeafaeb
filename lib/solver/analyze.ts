import type { Cell } from "../engine/grid.ts";
import { COVERED, type Position } from "../engine/position.ts";
import { fieldOf } from "./field.ts";
import { impossibility } from "./impossible.ts";
import { defaultBudget, oddsOf } from "./odds.ts";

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
}>;

/**
 * Finds every provably safe cell and mine, and each covered cell's chance of
 * being a mine. Flags count as covered cells. `budget` limits the search's
 * steps. Throws {@linkcode ImpossiblePosition} if no layout fits.
 */
export function analyze(
  position: Position,
  { budget }: { budget?: number } = {},
): Analysis {
  const { width, cells } = position;
  const field = fieldOf(position);
  const steps = budget ?? defaultBudget(field).steps;
  const odds = oddsOf(field, { steps });
  if (!odds) throw impossibility(position);
  const { state } = field;
  const mineProbability: (number | null)[] = new Array(cells.length).fill(null);
  // Read from an array of mixed values, a float is boxed once and then shared.
  const riskByState = [0, 1, odds.outsideRisk, null];
  odds.regions.forEach(({ region }, r) =>
    region.groups.forEach(({ spots }, g) => {
      for (const spot of spots) {
        mineProbability[field.cellOf(spot)] = odds.risks[r][g];
      }
    })
  );
  const safe: Cell[] = [];
  const mined: Cell[] = [];
  for (let cell = 0, spot = width + 3; cell < cells.length; spot += 2) {
    for (const end = cell + width; cell < end; cell++, spot++) {
      if (cells[cell] < COVERED) continue;
      const risk = mineProbability[cell] ??= riskByState[state[spot]];
      if (risk === 0) safe.push(cell);
      else if (risk === 1) mined.push(cell);
    }
  }
  return { mineProbability, safe, mined, exact: odds.exact };
}
