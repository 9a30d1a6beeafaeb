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

/** Returns a cell's column and row, counted from the first cell that was seen. */
export function seenPointOf(frame: Frame, cell: Cell): Point {
  const { x, y } = pointOf(frame, cell);
  return { x: x - (frame.origin?.x ?? 0), y: y - (frame.origin?.y ?? 0) };
}

/** Returns the same cell in another frame of its position, if that has it. */
function reframe(from: Frame, to: Frame, cell: Cell): Cell | undefined {
  const seen = seenPointOf(from, cell);
  const x = seen.x + (to.origin?.x ?? 0);
  const y = seen.y + (to.origin?.y ?? 0);
  return isOnBoard(to, x, y) ? cellAt(to, x, y) : undefined;
}

export function widenCell(seen: Frame, wide: Frame, cell: Cell): Cell {
  return reframe(seen, wide, cell)!;
}

/** Undoes `widenCell`, and leaves out the cells past a cut edge. */
export function narrowCells(
  seen: Frame,
  wide: Frame,
  cells: readonly Cell[],
): Cell[] {
  return cells.flatMap((cell) => reframe(wide, seen, cell) ?? []);
}
