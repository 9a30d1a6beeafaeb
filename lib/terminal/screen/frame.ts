import type { Point, Size } from "../../engine/grid.ts";
import { Canvas, type Pen, widthOf } from "./canvas.ts";
import type { ScreenStyle } from "./style.ts";
import type { Line } from "./text_flow.ts";

/** Text is hard to read in lines longer than this. */
const TEXT_WIDTH = 78;

/** A canvas with a column for text down its middle. */
export class ScreenFrame {
  readonly canvas: Canvas;
  readonly style: ScreenStyle;
  readonly textWidth: number;

  constructor(size: Size, style: ScreenStyle) {
    this.canvas = new Canvas(size, style.plain);
    this.style = style;
    this.textWidth = Math.max(1, Math.min(TEXT_WIDTH, size.width - 2));
  }

  centre(y: number, line: Line): void {
    const x = Math.max(0, (this.canvas.size.width - widthOf(line)) >> 1);
    this.canvas.write(x, y, line);
  }
}

/** A place and size on screen. */
type Area = Point & Size;

/** Which of a longer run of things are in view. */
type Extent = Readonly<{ first: number; shown: number; all: number }>;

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
