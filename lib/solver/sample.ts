import type { Cell } from "../engine/grid.ts";
import type { Layout } from "../engine/layout.ts";
import type { Position } from "../engine/position.ts";
import { type Random, randomBelow } from "../engine/random.ts";
import { fieldOf, MINE, SAFE, type Spot, UNKNOWN } from "./field.ts";
import { defaultBudget, oddsOf } from "./odds.ts";
import { drawGroupMines } from "./sweep.ts";
import { drawCounts, rangeOf } from "./totals.ts";

/**
 * Draws uniformly among the layouts that agree with the position and leave
 * `safe` free, with a mine in each of `mineCells`. Returns undefined if there is
 * none, or if counting them is past the budget.
 */
export function sampleLayout(
  position: Position,
  safe: readonly Cell[],
  random: Random,
  mineCells: readonly Cell[] = [],
): Layout | undefined {
  const { width, height, mines, cells } = position;
  const field = fieldOf(position);
  for (const cell of [...safe, ...mineCells]) {
    const state = mineCells.includes(cell) ? MINE : SAFE;
    field.settle(field.spotOf(cell), state);
    if (field.state[field.spotOf(cell)] !== state) return undefined;
  }
  const odds = oddsOf(field, defaultBudget(field));
  if (!odds?.exact) return undefined;

  const state = field.state.slice();
  let left = field.minesLeft;
  const scatter = (spots: Spot[], count: number): void => {
    left -= count;
    spots.forEach((spot, i) => {
      state[spot] = randomBelow(random, spots.length - i) < count ? MINE : SAFE;
      count -= state[spot];
    });
  };
  const fixed = odds.regions.filter(({ risks }) => risks);
  const varying = left - rangeOf(fixed.map(({ sweep }) => sweep!)).least;
  const extras = drawCounts(odds.totals.tree, varying, random);
  let part = 1;
  for (const { region, sweep, risks } of odds.regions) {
    drawGroupMines(region, sweep!, risks ? 0 : extras[part++], random)
      .forEach((count, group) => scatter(region.groups[group].spots, count));
  }
  const outside: Spot[] = [];
  state.forEach((value, spot) => value === UNKNOWN && outside.push(spot));
  scatter(outside, left);
  const mined = cells.map((_, cell) => state[field.spotOf(cell)]);
  return { width, height, mines, mined };
}
