import { RangeRefusal } from "../base/refusal.ts";
import {
  areaOf,
  type BoardSpec,
  type Cell,
  checkCell,
  checkLength,
  checkSize,
  checkSpec,
  type Size,
} from "./grid.ts";

/** Where the mines are: `mined[cell]` is 1 for a mine and 0 for a safe cell. */
export type Layout = BoardSpec & Readonly<{ mined: Uint8Array }>;

/** Builds a checked layout. A cell that is listed twice holds one mine. */
export function layoutOf(size: Size, mineCells: Iterable<Cell>): Layout {
  const mined = new Uint8Array(areaOf(checkSize(size)));
  let mines = 0;
  for (const cell of mineCells) {
    mines += 1 - mined[checkCell(size, cell)];
    mined[cell] = 1;
  }
  return { ...checkSpec({ ...size, mines }), mined };
}

/** Refuses a caller's layout whose fields contradict each other. */
export function checkLayout(layout: Layout): Layout {
  const { mines } = checkSpec(layout);
  const { mined } = layout;
  checkLength(layout, mined, "mined");
  let count = 0;
  for (let cell = 0; cell < mined.length; cell++) {
    if (mined[cell] === 1) count++;
    else if (mined[cell] !== 0) {
      throw new RangeRefusal(
        `Cannot use ${mined[cell]} for cell ${cell} of a layout: use 0 or 1`,
      );
    }
  }
  if (count === mines) return layout;
  throw new RangeRefusal(
    `Cannot use a layout whose "mines" is ${mines}: "mined" holds ${count}`,
  );
}

export function mineCellsOf({ mined }: Layout): Cell[] {
  const cells: Cell[] = [];
  for (let at = mined.indexOf(1); at >= 0; at = mined.indexOf(1, at + 1)) {
    cells.push(at);
  }
  return cells;
}

/** Counts the mines in each cell's 3×3 block: for a safe cell, its number. */
export function cluesOf({ width, height, mined }: Layout): Uint8Array {
  const clues = new Uint8Array(mined.length);
  for (let at = mined.indexOf(1); at >= 0; at = mined.indexOf(1, at + 1)) {
    const x = at % width;
    const y = (at - x) / width;
    const last = y < height - 1 ? at + width : at;
    for (let cell = y > 0 ? at - width : at; cell <= last; cell += width) {
      if (x > 0) clues[cell - 1]++;
      clues[cell]++;
      if (x < width - 1) clues[cell + 1]++;
    }
  }
  return clues;
}
