import { type Cell, neighbours, pointOf, type Size } from "../engine/grid.ts";
import type { Edge } from "../engine/partial_position.ts";
import { distance, type Levels } from "./pixels.ts";
import type { CellPatch } from "./tile.ts";

/** A board as found in a picture, with its tiles in reading order. */
export type Board =
  & Size
  & Readonly<{ tiles: readonly CellPatch[]; cut: readonly Edge[] }>;

/** How many mines fit around a cell, counting those past a cut edge. */
export function roomAround(
  board: Board,
  cell: Cell,
  isOpen: (cell: Cell) => boolean,
): number {
  const { width, height, cut } = board;
  const { x, y } = pointOf(board, cell);
  const goesOn = (isInside: boolean, edge: Edge): number =>
    isInside || cut.includes(edge) ? 1 : 0;
  const columns = 1 + goesOn(x > 0, "left") + goesOn(x < width - 1, "right");
  const rows = 1 + goesOn(y > 0, "top") + goesOn(y < height - 1, "bottom");
  return columns * rows - 1 - neighbours(board, cell).filter(isOpen).length;
}

/** Splits cells into the groups that touch, diagonally too. */
export function regionsOf(
  size: Size,
  cells: Iterable<Cell>,
  areAlike: (a: Cell, b: Cell) => boolean = () => true,
): Cell[][] {
  const left = new Set(cells);
  const regions: Cell[][] = [];
  for (const first of left) {
    const region = [first];
    left.delete(first);
    for (const cell of region) {
      for (const it of neighbours(size, cell)) {
        if (left.has(it) && areAlike(cell, it) && left.delete(it)) {
          region.push(it);
        }
      }
    }
    regions.push(region);
  }
  return regions;
}

/** Returns a measure of how far a cell looks from the nearest of `examples`. */
export function nearestOf(
  tiles: readonly CellPatch[],
  examples: readonly Cell[],
  by: "look" | "face" = "look",
): (cell: Cell) => number {
  const looks: Levels[] = [];
  const measure = (cell: Cell): number =>
    looks.reduce(
      (least, look) => Math.min(least, distance(look, tiles[cell][by])),
      Infinity,
    );
  for (const cell of examples) {
    if (measure(cell) > 1) looks.push(tiles[cell][by]);
  }
  return measure;
}
