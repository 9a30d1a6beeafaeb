import {
  type Cell,
  cellAt,
  isOnBoard,
  type Point,
  pointOf,
  type Size,
} from "./grid.ts";
import {
  checkPosition,
  type Edge,
  isWhole,
  type PartialPosition,
} from "./partial_position.ts";
import type { Position } from "./position.ts";

/** In a widened position, a cell past a cut edge. It counts as covered. */
export const BEYOND = 12;

/** The total of a widened position whose mine count proves nothing. */
export const NO_TOTAL = Infinity;

/** The size of a widened position, and where the part that was seen starts. */
type Frame = Size & Readonly<{ origin?: Point }>;

/** A partial position in the form that the solver and the coach work on. */
export type Widened = Position & Frame;

/**
 * Adds a line of cells past each cut edge, which is as far as any number sees.
 * A cut board may hold any number of mines out of sight, so it loses its total.
 */
export function widen(seen: PartialPosition): Widened {
  // Every caller's position comes through here on its way to the solver.
  if (!("origin" in seen)) checkPosition(seen);
  if (isWhole(seen)) return seen;
  const past = (edge: Edge): number => seen.cut?.includes(edge) ? 1 : 0;
  const origin = { x: past("left"), y: past("top") };
  const width = origin.x + seen.width + past("right");
  const height = origin.y + seen.height + past("bottom");
  const cells = new Uint8Array(width * height).fill(BEYOND);
  const wide = { width, height, mines: NO_TOTAL, cells, origin };
  seen.cells.forEach((shown, cell) =>
    cells[widenCell(seen, wide, cell)] = shown
  );
  return wide;
}

export function widenCell(seen: Size, wide: Frame, cell: Cell): Cell {
  const { x, y } = pointOf(seen, cell);
  return cellAt(wide, x + (wide.origin?.x ?? 0), y + (wide.origin?.y ?? 0));
}

/** Returns a cell's column and row, counted from the first cell that was seen. */
export function seenPointOf(wide: Frame, cell: Cell): Point {
  const { x, y } = pointOf(wide, cell);
  return { x: x - (wide.origin?.x ?? 0), y: y - (wide.origin?.y ?? 0) };
}

/** Undoes `widenCell`, and leaves out the cells past a cut edge. */
export function narrowCells(
  seen: Size,
  wide: Frame,
  cells: readonly Cell[],
): Cell[] {
  return cells.flatMap((cell) => {
    const { x, y } = seenPointOf(wide, cell);
    return isOnBoard(seen, x, y) ? cellAt(seen, x, y) : [];
  });
}
