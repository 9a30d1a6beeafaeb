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

/** Windows on small boards, cut where the board goes on and maybe elsewhere too. */
export const smallWindows = fc.tuple(
  fc.record({
    width: fc.integer({ min: 2, max: 4 }),
    height: fc.integer({ min: 1, max: 3 }),
  }),
  fc.subarray(["top", "right", "bottom", "left"]),
  fc.integer({ min: 2, max: 14 }),
  fc.integer({ min: 40, max: 95 }),
  fc.integer(),
).map(([size, cut, density, share, seed]) => {
  const past = (edge) => cut.includes(edge) ? 2 : 0;
  const width = past("left") + size.width + past("right");
  const height = past("top") + size.height + past("bottom");
  const mines = Math.ceil(width * height * density / 40);
  const { position } = scattered(
    { width, height, mines },
    share / 100,
    `${seed}`,
  );
  const cells = new Uint8Array(size.width * size.height).map((_, cell) =>
    position.cells[
      (Math.floor(cell / size.width) + past("top")) * width +
      cell % size.width + past("left")
    ]
  );
  return { ...size, cells, cut, mines: cut.length && seed % 2 ? mines : null };
});

/**
 * Each cell's chance of a mine over every way that a window's board could go
 * on, where a cell is a mine at the rate `density`. Undefined if there is none.
 */
export function windowOdds({ width, height, cells, cut }, density) {
  const exists = (x, y) =>
    (x >= 0 || cut.includes("left")) && (x < width || cut.includes("right")) &&
    (y >= 0 || cut.includes("top")) && (y < height || cut.includes("bottom"));
  const places = [];
  const clues = [];
  for (let y = -1; y <= height; y++) {
    for (let x = -1; x <= width; x++) {
      const isSeen = x >= 0 && y >= 0 && x < width && y < height;
      const cell = isSeen ? y * width + x : undefined;
      if (isSeen && isOpen(cells[cell])) {
        clues.push({ x, y, number: cells[cell] });
      } else if (exists(x, y)) places.push({ x, y, cell });
    }
  }
  const touch = (a, b) => Math.abs(a.x - b.x) <= 1 && Math.abs(a.y - b.y) <= 1;
  const free = places.filter((place) =>
    place.cell !== undefined || clues.some((clue) => touch(clue, place))
  );
  for (const clue of clues) {
    clue.around = free.filter((place) => touch(clue, place));
  }
  const mayFit = ({ number, around }) =>
    around.filter(({ isMine }) => isMine).length <= number &&
    around.filter(({ isMine }) => isMine !== false).length >= number;
  const weights = Array.from(cells, () => ({ mine: 0, safe: 0 }));
  let isPossible = false;
  const fill = (next, weight) => {
    if (!clues.every(mayFit)) return;
    if (next === free.length) {
      isPossible = true;
      for (const { cell, isMine } of free) {
        if (cell !== undefined) {
          weights[cell][isMine ? "mine" : "safe"] += weight;
        }
      }
      return;
    }
    for (const isMine of [true, false]) {
      free[next].isMine = isMine;
      fill(next + 1, weight * (isMine ? density : 1 - density));
    }
    free[next].isMine = undefined;
  };
  fill(0, 1);
  if (!isPossible) return undefined;
  return weights.map(({ mine, safe }, cell) =>
    isOpen(cells[cell]) ? null : mine / (mine + safe)
  );
}
