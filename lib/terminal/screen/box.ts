import type { Point, Size } from "../../engine/grid.ts";
import type { Pen } from "./canvas.ts";
import type { ScreenFrame } from "./frame.ts";

/** A place and size on screen. */
export type Area = Point & Size;

/** Which of a longer run of things are in view. */
export type Extent = Readonly<{ first: number; shown: number; all: number }>;

/** Draws a frame just outside `area`. */
export function drawBox(
  { canvas, style }: ScreenFrame,
  area: Area,
  pen: Pen,
): void {
  const { x, y, width, height } = area;
  const { across, down, corners } = style.glyphs;
  const edge = across.repeat(width);
  canvas.write(x - 1, y - 1, [[corners[0] + edge + corners[1], pen]]);
  canvas.write(x - 1, y + height, [[corners[2] + edge + corners[3], pen]]);
  for (let row = y; row < y + height; row++) {
    canvas.put(x - 1, row, down, pen);
    canvas.put(x + width, row, down, pen);
  }
}

/** Returns the places that a scroll bar's thumb takes on a track of that length. */
export function thumbOf(
  track: number,
  { first, shown, all }: Extent,
): number[] {
  if (shown >= all) return [];
  const length = Math.max(1, Math.floor(track * shown / all));
  const start = Math.round((track - length) * first / (all - shown));
  return Array.from({ length }, (_, at) => start + at);
}
