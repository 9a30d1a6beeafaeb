import { RangeRefusal } from "../base/refusal.ts";
import type { Cell } from "../engine/grid.ts";
import type { Edge, PartialPosition } from "../engine/partial_position.ts";
import { isOpen } from "../engine/position.ts";
import { coverDistances } from "./cover.ts";
import { type Plane, planesOf } from "./edges.ts";
import { cutEdges, digitCluster, wholeBoard } from "./extent.ts";
import { groupMarks } from "./groups.ts";
import { areaOfCells, type Lattice, likelyLattices, refit } from "./lattice.ts";
import type { Box, Pixels } from "./pixels.ts";
import { readingsOf } from "./readings.ts";
import { settle } from "./settle.ts";
import { cellsIn, Tiling } from "./tiling.ts";

/** The position that a picture shows. Its `mines` is always null. */
export type Screenshot =
  & PartialPosition
  & Readonly<{
    cut: readonly Edge[];
    unsure: readonly Cell[];
    /** Where the position's cells lie in the picture, in pixels. */
    area: Box;
  }>;

/**
 * Reads the position in a screenshot of any Minesweeper, given as RGBA pixels.
 * Doubtful cells are listed in `unsure`, and the edges past which the board may
 * go on in `cut`. Throws a `RangeError` if it shows no board with numbers.
 */
export function readScreenshot(picture: Pixels): Screenshot {
  const planes = planesOf(picture);
  for (const lattice of likelyLattices(planes)) {
    const read = readOn(picture, planes, lattice);
    if (read && isBelievable(read)) return read;
  }
  throw new RangeRefusal(
    "Cannot read the picture: it shows no Minesweeper board with open numbers",
  );
}

function readOn(
  picture: Pixels,
  planes: Plane[],
  lattice: Lattice,
): Screenshot | undefined {
  let tiling = new Tiling(picture, planes, lattice);
  let cells = digitCluster(tiling);
  if (!cells) return undefined;
  // Toolbars pull the first lattice askew. Each fit finds more of the board.
  for (let round = 0; round < 2; round++) {
    tiling = new Tiling(picture, planes, refit(planes, tiling.lattice, cells));
    cells = wholeBoard(tiling, cells);
  }
  const board = {
    width: cells.width,
    height: cells.height,
    tiles: cellsIn(cells).map((cell) => tiling.tile(cell)),
    cut: cutEdges(tiling, cells),
  };
  const groups = groupMarks(board);
  const distances = coverDistances(board, groups);
  return distances && {
    ...settle(board, readingsOf(groups, distances)),
    area: areaOfCells(tiling.lattice, cells),
  };
}

function isBelievable({ width, height, cells, unsure }: Screenshot): boolean {
  const numbers = cells.filter((shown) => shown > 0 && isOpen(shown)).length;
  return Math.min(width, height) >= 3 && unsure.length < numbers / 2;
}
