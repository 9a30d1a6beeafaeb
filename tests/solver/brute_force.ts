import * as fc from "fast-check";
import { neighbours } from "../../lib/engine/grid.ts";
import { cluesOf } from "../../lib/engine/layout.ts";
import { COVERED, isOpen } from "../../lib/engine/position.ts";
import { seededRandom } from "../../lib/engine/random.ts";
import { randomBoard } from "../../lib/generator/random_board.ts";

/** Every layout that fits a position, found with none of the solver's code. */
export function allLayouts(position) {
  const { cells } = position;
  const covered = [...cells.keys()].filter((cell) => !isOpen(cells[cell]));
  const mined = new Uint8Array(cells.length);
  const found = [];
  const place = (from, left) => {
    if (left === 0 && fits(position, mined)) found.push(mined.slice());
    for (let i = from; left > 0 && i <= covered.length - left; i++) {
      mined[covered[i]] = 1;
      place(i + 1, left - 1);
      mined[covered[i]] = 0;
    }
  };
  place(0, position.mines);
  return found;
}

export const numberAt = (size, mined, cell) =>
  neighbours(size, cell).filter((next) => mined[next]).length;

export const fits = (position, mined) =>
  position.cells.every((shown, cell) =>
    !isOpen(shown) || !mined[cell] && numberAt(position, mined, cell) === shown
  );

/** A random board, and a position with a share of its safe cells open. */
export function scattered(spec, share, seed) {
  const random = seededRandom(seed);
  const layout = randomBoard(spec, [], random);
  const cells = cluesOf(layout).map((number, cell) =>
    !layout.mined[cell] && random() < share ? number : COVERED
  );
  return { layout, position: { ...spec, cells } };
}

/** Positions that are small enough for `allLayouts`. */
export const smallPositions = fc.tuple(
  fc.integer({ min: 2, max: 6 }),
  fc.integer({ min: 1, max: 3 }),
  fc.integer({ min: 10, max: 45 }),
  fc.integer({ min: 10, max: 90 }),
  fc.integer(),
).map(([width, height, density, share, seed]) => {
  const mines = Math.ceil((width * height - 1) * density / 100);
  return scattered({ width, height, mines }, share / 100, `${seed}`).position;
});
