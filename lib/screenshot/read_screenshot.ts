import { RangeRefusal } from "../base/refusal.ts";
import { MAX_SIDE, type Size } from "../engine/grid.ts";
import {
  EDGES,
  type PartialPosition,
  suggestedTotal,
} from "../engine/partial_position.ts";
import { COVERED, isOpen } from "../engine/position.ts";
import { type Box, cellsIn } from "./box.ts";
import { coverDistances } from "./cover.ts";
import { planesOf, straightEdges } from "./edges.ts";
import { digitCluster, looseEdges, trimmed, wholeBoard } from "./extent.ts";
import { type BoardFrame, sizeOfFrame } from "./frame.ts";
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
    /** Whether mines are on show, as after a lost game. */
    isLost?: boolean;
    /** Whether the picture shows another board besides this one. */
    hasOtherBoard?: boolean;
  }>;

export type { BoardFrame };

/** A picture in which no board was found. A frame may still get it read. */
export class NoBoardFound extends RangeRefusal {}

const SMALLEST_SIDE = 3;

/**
 * Reads the position in a screenshot of any Minesweeper, given as RGBA pixels.
 * Doubtful cells are listed in `unsure`, and the edges past which the board may
 * go on in `cut`. With a `frame`, it reads the cells there, whatever they show.
 *
 * @throws {RangeError} if the picture shows no board with open numbers, or if
 * the frame makes no sense.
 */
export function readScreenshot(
  picture: Pixels,
  frame?: BoardFrame,
): Screenshot {
  checkPixels(picture);
  if (frame) return readFramed(picture, frame);
  // A stippled tile looks marked all over, until its dots are blended.
  const read = readAsItIs(picture) ?? readAsItIs(blurred(picture));
  if (read) return read;
  throw new NoBoardFound(
    "Cannot read the picture: it shows no Minesweeper board with open numbers",
  );
}

function readFramed(picture: Pixels, frame: BoardFrame): Screenshot {
  const size = sizeOfFrame(frame, picture);
  const { area } = frame;
  const planes = planesOf(picture);
  const cells = { left: 0, top: 0, ...size };
  const tiling = new Tiling(
    { picture, planes, edges: planes.map(straightEdges) },
    [
      { origin: area.left, pitch: area.width / size.width },
      { origin: area.top, pitch: area.height / size.height },
    ],
  ).fittedTo(cells);
  const unsure = [...cellsIn(cells).keys()];
  return readBoard(tiling, cells) ?? {
    ...size,
    cells: new Uint8Array(unsure.length).fill(COVERED),
    mines: null,
    cut: EDGES,
    unsure,
    area,
  };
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
