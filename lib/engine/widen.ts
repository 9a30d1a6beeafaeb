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
  isCut,
  isWhole,
  type PartialPosition,
  sureCells,
} from "./partial_position.ts";
import type { Position } from "./position.ts";

/** In a widened position, a cell past a cut edge or a doubtful number. It counts as covered. */
export const BEYOND = 12;

/** The total of a widened position whose mine count proves nothing. */
export const NO_TOTAL = Infinity;

/** The size of a widened position, and where the part that was seen starts. */
type Frame = Size & Readonly<{ origin?: Point }>;

/** A partial position in the form that the solver and the coach work on. */
export type Widened = Position & Frame & Pick<PartialPosition, "unsure">;

/**
 * Adds a line of cells past each cut edge, which is as far as any number sees.
 * A cut board may hold any number of mines out of sight, so it loses its total.
 */
export function widen(seen: PartialPosition): Widened {
  if ("origin" in seen) return seen as Widened;
  // Every caller's position comes through here on its way to the solver.
  checkPosition(seen);
  if (isWhole(seen)) return seen;
  const past = (edge: Edge): number => seen.cut?.includes(edge) ? 1 : 0;
  const origin = { x: past("left"), y: past("top") };
  const width = origin.x + seen.width + past("right");
  const height = origin.y + seen.height + past("bottom");
  const cells = new Uint8Array(width * height).fill(BEYOND);
  const mines = isCut(seen) ? NO_TOTAL : seen.mines ?? NO_TOTAL;
  const wide = { width, height, mines, cells, origin };
  const inWide = (cell: Cell): Cell => widenCell(seen, wide, cell);
  sureCells(seen, BEYOND).forEach((shown, cell) => cells[inWide(cell)] = shown);
  return { ...wide, unsure: seen.unsure?.map(inWide) };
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
