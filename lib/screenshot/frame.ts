import { RangeRefusal } from "../base/refusal.ts";
import { MAX_SIDE, type Size } from "../engine/grid.ts";
import { EDGES } from "../engine/partial_position.ts";
import { type Box, contains, scaled } from "./box.ts";
import { glyphLattices } from "./glyphs.ts";
import type { Lattice } from "./lattice.ts";
import { areApart, type RuledLines } from "./period.ts";
import type { Pixels } from "./pixels.ts";
import { readBoard, type Screenshot, unreadBoard } from "./read_board.ts";
import { bestOf, readBestCopy } from "./search.ts";
import { type Scan, Tiling } from "./tiling.ts";

/** The player's word on where a board lies in a picture. */
export type BoardFrame = Readonly<{
  /** A rough rectangle round the cells, in the picture's pixels. */
  area: Box;
  columns: number;
  /** Without it, cells are taken to be about square. */
  rows?: number;
}>;

const SMALLEST_CELL = 4;

/** A finger may miss each side of the board by a third of a cell. */
const DRIFT = 0.8;

/** Reads the cells in a frame, on the lattice near it that reads best. */
export function readFramed(picture: Pixels, frame: BoardFrame): Screenshot {
  const size = sizeOfFrame(frame, picture);
  const best = readBestCopy(picture, (scan, scale) => {
    const area = scaled(frame.area, scale);
    return bestOf(
      tilingsNear(scan, size, { ...frame, area })
        .map((it) => readBoard(it, cellsUnder(it.lattice, area))),
    );
  });
  if (!best) return unreadBoard(size, frame.area);
  if (best.doubts <= best.numbers) return best.read;
  // So much is amiss that the rest may be too.
  return { ...best.read, cut: EDGES, unsure: [...best.read.cells.keys()] };
}

/** Returns the tilings that give the frame its number of cells, the likeliest first. */
function tilingsNear(scan: Scan, size: Size, frame: BoardFrame): Tiling[] {
  const drawn = new Tiling(scan, [
    { origin: frame.area.left, pitch: frame.area.width / size.width },
    { origin: frame.area.top, pitch: frame.area.height / size.height },
  ]);
  const snapped = drawn.fittedTo({ ...size, left: 0, top: 0 }, DRIFT);
  const [across, down] = snapped.lattice;
  const square = [across, { origin: frame.area.top, pitch: across.pitch }];
  const glyphs = scan.glyphs.filter(({ x, y }) =>
    contains(frame.area, { left: x, top: y, width: 0, height: 0 })
  );
  const others = [
    ...glyphLattices(glyphs).slice(0, 1).map(({ lattice }) => lattice),
    ...areApart(across.pitch, down.pitch) ? [square] : [],
  ].map((it) => new Tiling(scan, it).fittedTo(cellsUnder(it, frame.area)));
  return [...others, snapped, drawn].filter(({ lattice }) => {
    const { width, height } = cellsUnder(lattice, frame.area);
    return width === frame.columns && height > 0 && height <= MAX_SIDE &&
      height === (frame.rows ?? height);
  });
}

/** Moves each side of an area to the nearest line of a lattice. */
function cellsUnder([x, y]: Lattice, area: Box): Box {
  const lineAt = (at: number, { origin, pitch }: RuledLines): number =>
    Math.round((at - origin) / pitch);
  const [left, top] = [lineAt(area.left, x), lineAt(area.top, y)];
  return {
    left,
    top,
    width: lineAt(area.left + area.width, x) - left,
    height: lineAt(area.top + area.height, y) - top,
  };
}

/** Returns how many cells a frame holds, and refuses one that makes no sense. */
function sizeOfFrame(frame: BoardFrame, picture: Size): Size {
  const { area: { left, top, width, height }, columns } = frame;
  const refuse = (reason: string): never => {
    throw new RangeRefusal(`Cannot use the frame: ${reason}`);
  };
  const checkCount = (count: number, what: string): void => {
    if (Number.isInteger(count) && count >= 1 && count <= MAX_SIDE) return;
    refuse(`a board has from 1 to ${MAX_SIDE} ${what}, not ${count}`);
  };
  if (!(width > 0 && height > 0)) refuse("it has no width or no height");
  checkCount(columns, "columns");
  const rows = frame.rows ?? Math.max(1, Math.round(height / width * columns));
  checkCount(rows, "rows");
  const [across, down] = [width / columns, height / rows];
  const isInside = left >= -across / 2 && top >= -down / 2 &&
    left + width <= picture.width + across / 2 &&
    top + height <= picture.height + down / 2;
  if (!isInside) {
    refuse(`it reaches outside the ${picture.width}x${picture.height} picture`);
  }
  if (Math.min(across, down) < SMALLEST_CELL) {
    refuse(`its cells would be under ${SMALLEST_CELL} pixels across`);
  }
  return { width: columns, height: rows };
}
