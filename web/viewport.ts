import { clamp } from "../lib/base/clamp.ts";
import {
  areaOf,
  type Cell,
  type Point,
  pointOf,
  type Size,
} from "../lib/engine/grid.ts";
import { byId } from "./dom.ts";

/** A block of cells. */
export type Block = Point & Size;

/** A board of more cells than this has nodes only around what is in sight. */
const HUGE_AREA = 2500;
/** That block moves by this many cells at a time, and keeps as many to spare. */
const STRIDE = 6;

/** Returns the part of the board that its frame shows, in fractions of cells. */
function sight(size: Size): Block & { side: number } {
  const frame = byId("frame");
  const side = byId("grid").offsetWidth / size.width;
  return {
    side,
    x: frame.scrollLeft / side,
    y: frame.scrollTop / side,
    width: frame.clientWidth / side,
    height: frame.clientHeight / side,
  };
}

/** Returns the cells that need nodes. */
export function blockToDraw(size: Size): Block {
  if (areaOf(size) <= HUGE_AREA) return { x: 0, y: 0, ...size };
  const seen = sight(size);
  const cover = (from: number, span: number, all: number): number[] => {
    const count = Math.min(all, Math.ceil(span) + 3 * STRIDE);
    const first = (Math.floor(from / STRIDE) - 1) * STRIDE;
    return [clamp(first, 0, all - count), count];
  };
  const [x, width] = cover(seen.x, seen.width, size.width);
  const [y, height] = cover(seen.y, seen.height, size.height);
  return { x, y, width, height };
}

/** Centres the frame on `cells` if more than `slack` of one is out of sight. */
export function bringIntoView(size: Size, cells: Cell[], slack: number): void {
  const seen = sight(size);
  const offset = (axis: keyof Point, span: number): number => {
    const places = cells.map((cell) => pointOf(size, cell)[axis]);
    const [start, end] = [Math.min(...places), Math.max(...places) + 1];
    const from = seen[axis];
    if (start + slack > from && end - slack < from + span) return from;
    return (start + end - span) / 2;
  };
  byId("frame").scrollTo(
    offset("x", seen.width) * seen.side,
    offset("y", seen.height) * seen.side,
  );
}
