import {
  type Cell,
  cellAt,
  neighbours,
  pointOf,
  type Size,
} from "../engine/grid.ts";
import type { Layout } from "../engine/layout.ts";
import { type Random, randomBelow } from "../engine/random.ts";
import { type Deducer, HIDDEN, HIDDEN_SAFE } from "./deducer.ts";
import { finishWithSolver } from "./logic.ts";
import type { Logic } from "./modes.ts";

/** The most cells from elsewhere on the board that a shuffle takes in. */
const DONORS = 4;
/** How far the solver looks before it is shown the whole board. */
const SIGHT = 6;
/** What a shuffle costs, in steps. */
const SHUFFLE = 100;

/**
 * Shuffles the far end of a board that `game` has just cleared too easily,
 * until it needs `logic`. Says whether `game` now holds such a board.
 */
export function harden(
  game: Deducer,
  opening: readonly Cell[],
  logic: Exclude<Logic, "basic">,
  random: Random,
): boolean {
  const isDeep = logic === "deep";
  const layout = game.layout();
  const opened = game.openedCells();
  const focus = farthest(layout, opened, random);
  const patch = neighbours(layout, focus)
    .flatMap((cell) => [cell, ...neighbours(layout, cell)]);
  const pool = [...new Set([...patch, ...donorsOf(layout, opened)])]
    .filter((cell) => !opening.includes(cell));
  const spots = pool.map((cell) => game.spotOf(cell));

  // What easier steps find without the pool is the same for every shuffle.
  game.begin(layout, opened[0]);
  for (const spot of spots) game.hide(spot, HIDDEN);
  game.run(isDeep);
  const rewind = game.bookmark();

  function needsLogic(mined: number[], size?: Size, corner?: Cell): boolean {
    game.steps += SHUFFLE;
    rewind();
    spots.forEach((spot, i) => game.hide(spot, HIDDEN_SAFE + mined[i]));
    if (game.run(isDeep)) return false;
    return isDeep ? finishWithSolver(game, size, corner) : game.run(true);
  }

  return game.retry(4 * game.states.length + 100 * SHUFFLE, () => {
    const mined = pool.map((cell) => layout.mined[cell]);
    stir(mined, pool.length - randomBelow(random, DONORS + 1), random);
    return needsLogic(mined, ...partAround(layout, focus)) && needsLogic(mined);
  });
}

/** Swaps among the first `count`: dense boards want few swaps, sparse many. */
function stir(mined: number[], count: number, random: Random): void {
  for (let swaps = 2 << randomBelow(random, 5); swaps && count > 0; swaps--) {
    const a = randomBelow(random, count);
    const b = randomBelow(random, count);
    [mined[a], mined[b]] = [mined[b], mined[a]];
  }
}

/** A far corner, or a dense board's dead end: little else depends on either. */
function farthest(board: Size, opened: Cell[], random: Random): Cell {
  const start = pointOf(board, opened[0]);
  let best = 0;
  let most = -1;
  for (const cell of opened) {
    const { x, y } = pointOf(board, cell);
    const far = Math.abs(x - start.x) + Math.abs(y - start.y) + 3 * random();
    if (far <= most) continue;
    best = cell;
    most = far;
  }
  return best;
}

/** Returns cells of the scarcer kind, since the patch may have too few. */
function donorsOf({ mines, mined }: Layout, opened: Cell[]): Cell[] {
  if (mines > opened.length) return opened.slice(-DONORS).reverse();
  let at = -1;
  const length = Math.min(DONORS, mines);
  return Array.from({ length }, () => at = mined.indexOf(1, at + 1));
}

function partAround(board: Size, cell: Cell): [size: Size, corner: Cell] {
  const { x, y } = pointOf(board, cell);
  const left = Math.max(x - SIGHT, 0);
  const top = Math.max(y - SIGHT, 0);
  const width = Math.min(x + SIGHT + 1, board.width) - left;
  const height = Math.min(y + SIGHT + 1, board.height) - top;
  return [{ width, height }, cellAt(board, left, top)];
}
