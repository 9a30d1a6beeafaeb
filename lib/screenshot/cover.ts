import { type Cell, neighbours, pointOf, type Size } from "../engine/grid.ts";
import type { Edge } from "../engine/partial_position.ts";
import { FLAGGED } from "../engine/position.ts";
import { isCentred, isDigit, type Mark } from "./mark.ts";
import { distance, type Levels, median } from "./pixels.ts";
import type { Tile } from "./tile.ts";

/** A board's tiles in reading order. */
export type Tiles = Size & Readonly<{ tiles: readonly Tile[]; cut: Edge[] }>;

/** How far a tile looks from a covered cell and from an open one. */
export type Distances = Readonly<{ toCovered: number; toOpen: number }>;

/** A mark that stands out less is shading, unless it is a clear digit. */
const BOLD = 40;

export function isSign(mark: Mark | undefined): mark is Mark {
  return isDigit(mark) || mark !== undefined && mark.contrast > BOLD;
}

/**
 * Learns from the rules how covered and open cells look in this picture, and
 * compares each tile with both. The unit is the usual distance between them.
 * Returns nothing if they look the same.
 */
export function coverDistances(board: Tiles): Distances[] | undefined {
  const { tiles } = board;
  const looksOf = (cells: Cell[]): Levels[] =>
    cells.map((it) => tiles[it].look);
  const digits = [...tiles.keys()].filter((it) => isDigit(tiles[it].mark));
  const toDigit = nearestOf(looksOf(digits));
  const regions = blankRegions(board);
  const needed = regions.filter((region) => isNeeded(board, region));
  const flags = [...tiles.keys()].filter((it) => isFlag(tiles[it].mark));
  const examples = looksOf(needed.length > 0 ? needed.flat() : flags);
  // A zero does border a covered cell where a flag once stopped an opening.
  const usual = median(examples.map(toDigit));
  const toCovered = nearestOf(examples.filter((it) => toDigit(it) > usual / 3));
  const unit = median(looksOf(digits).map(toCovered));
  if (!(unit > 2 && unit < Infinity)) return undefined;
  const zeros = regions
    .filter((region) => region.length > 2 && !needed.includes(region))
    .flatMap(looksOf);
  const toOpen = nearestOf(
    [...looksOf(digits), ...zeros].filter((it) => toCovered(it) > unit / 3),
  );
  return tiles.map(({ look }) => ({
    toCovered: toCovered(look) / unit,
    toOpen: toOpen(look) / unit,
  }));
}

function isFlag(mark: Mark | undefined): boolean {
  if (!isSign(mark) || !isCentred(mark)) return false;
  return mark.isTwoTone || mark.guesses[0].shown === FLAGGED;
}

/**
 * Groups the blank tiles that touch. As a zero opens its neighbours, a group
 * is all zeros or all covered.
 */
function blankRegions(board: Tiles): Cell[][] {
  const { tiles } = board;
  const left = new Set(
    [...tiles.keys()].filter((it) => !isSign(tiles[it].mark)),
  );
  const regions: Cell[][] = [];
  for (const first of left) {
    const region = [first];
    left.delete(first);
    for (const cell of region) {
      region.push(...neighbours(board, cell).filter((it) => left.delete(it)));
    }
    regions.push(region);
  }
  return regions;
}

/** Whether the signs around a region show that it cannot be zeros. */
function isNeeded(board: Tiles, region: Cell[]): boolean {
  const { tiles } = board;
  const inside = new Set(region);
  const around = [...new Set(region.flatMap((it) => neighbours(board, it)))]
    .filter((it) => !inside.has(it));
  const objecting = around.filter((cell) => {
    const { mark } = tiles[cell];
    if (isFlag(mark)) return true;
    const room = neighbours(board, cell)
      .filter((it) => !inside.has(it) && !isDigit(tiles[it].mark));
    return isDigit(mark) &&
      mark.guesses[0].shown > room.length + unseenAround(board, cell);
  });
  // One misread sign must not turn a large opening into covered cells.
  return objecting.length > around.length / 8;
}

/** How many of a cell's neighbours may lie past a cut edge. */
function unseenAround(board: Tiles, cell: Cell): number {
  const { x, y } = pointOf(board, cell);
  const span = (
    at: number,
    length: number,
    before: Edge,
    after: Edge,
  ): number =>
    1 + Number(at > 0 || board.cut.includes(before)) +
    Number(at < length - 1 || board.cut.includes(after));
  return span(x, board.width, "left", "right") *
      span(y, board.height, "top", "bottom") -
    1 - neighbours(board, cell).length;
}

/** Returns a measure of the distance to the nearest of some looks. */
function nearestOf(looks: readonly Levels[]): (look: Levels) => number {
  const distinct: Levels[] = [];
  const measure = (look: Levels): number =>
    distinct.reduce(
      (least, it) => Math.min(least, distance(it, look)),
      Infinity,
    );
  for (const look of looks) if (measure(look) > 1) distinct.push(look);
  return measure;
}
