import { RangeRefusal } from "../base/refusal.ts";
import { MAX_SIDE, type Size } from "../engine/grid.ts";
import {
  EDGES,
  type PartialPosition,
  suggestedTotal,
} from "../engine/partial_position.ts";
import { isOpen } from "../engine/position.ts";
import { type Box, cellsIn } from "./box.ts";
import { coverDistances } from "./cover.ts";
import { planesOf, straightEdges } from "./edges.ts";
import { digitCluster, looseEdges, trimmed, wholeBoard } from "./extent.ts";
import { groupMarks } from "./groups.ts";
import { areaOfCells, likelyLattices } from "./lattice.ts";
import { blurred, checkPixels, type Pixels } from "./pixels.ts";
import { readingsOf } from "./readings.ts";
import { isPossible, settle } from "./settle.ts";
import { Tiling } from "./tiling.ts";

/** The position that a picture shows. Its `mines` is always null. */
export type Screenshot =
  & Required<PartialPosition>
  & Readonly<{
    /** Where the position's cells lie in the picture, in pixels. */
    area: Box;
  }>;

const SMALLEST_SIDE = 3;

/**
 * Reads the position in a screenshot of any Minesweeper, given as RGBA pixels.
 * Doubtful cells are listed in `unsure`, and the edges past which the board may
 * go on in `cut`.
 *
 * @throws {RangeError} if the picture shows no board with open numbers.
 */
export function readScreenshot(picture: Pixels): Screenshot {
  checkPixels(picture);
  // A stippled tile looks marked all over, until its dots are blended.
  const read = readAsItIs(picture) ?? readAsItIs(blurred(picture));
  if (read) return read;
  throw new RangeRefusal(
    "Cannot read the picture: it shows no Minesweeper board with open numbers",
  );
}

function readAsItIs(picture: Pixels): Screenshot | undefined {
  const planes = planesOf(picture);
  const edges = planes.map(straightEdges);
  for (const lattice of likelyLattices(edges, picture)) {
    const read = findAndRead(new Tiling({ picture, planes, edges }, lattice));
    if (read && isBelievable(read)) return read;
  }
}

function findAndRead(rough: Tiling): Screenshot | undefined {
  const digits = digitCluster(rough);
  if (!digits) return undefined;
  // Toolbars pull the first lattice askew. Each fit finds more of the board.
  const better = rough.fittedTo(digits);
  const most = wholeBoard(better, digits);
  const tiling = better.fittedTo(most);
  const cells = trimmed(tiling, wholeBoard(tiling, most));
  const sides = [cells.width, cells.height];
  const fits = sides.every((side) => side >= SMALLEST_SIDE && side <= MAX_SIDE);
  return fits ? readBoard(tiling, cells) : undefined;
}

function readBoard(tiling: Tiling, cells: Box): Screenshot | undefined {
  const { width, height } = cells;
  const { goingOn, unseen } = looseEdges(tiling, cells);
  const board = {
    width,
    height,
    tiles: cellsIn(cells).map((cell) => tiling.tile(cell)),
    cut: EDGES.filter((edge) => [...goingOn, ...unseen].includes(edge)),
  };
  const groups = groupMarks(board);
  const distances = coverDistances(board, groups);
  if (!distances) return undefined;
  const readings = readingsOf(board, groups, distances);
  const whole = { width, height, cut: [] };
  const area = areaOfCells(tiling.lattice, cells);
  const isWhole = goingOn.length === 0 &&
    seemsWhole(whole, area, tiling.scan.picture) &&
    isPossible(whole, readings);
  return { ...settle(isWhole ? whole : board, readings), area };
}

/** A part of a board seldom has a level's size, or fills its picture exactly. */
function seemsWhole(size: Size, area: Box, picture: Size): boolean {
  const spare = Math.abs(picture.width - area.width) +
    Math.abs(picture.height - area.height);
  const fills = spare < area.width / size.width / 4;
  return fills && Math.min(size.width, size.height) >= 8 ||
    !!suggestedTotal({ ...size, cells: new Uint8Array(), mines: null });
}

/** A Sudoku has a lattice and digits too, but they break the rules. */
function isBelievable({ cells, unsure }: Screenshot): boolean {
  const numbers = cells.filter((shown) => shown > 0 && isOpen(shown)).length;
  // Among a few tiles of anything at all, one or two can pass for digits.
  const isEnough = numbers >= 3 || cells.length >= 36;
  return isEnough && unsure.length < numbers / 3;
}
