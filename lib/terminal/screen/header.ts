import type { View } from "../../controller/view.ts";
import { widthOf } from "./canvas.ts";
import type { ScreenFrame } from "./frame.ts";
import { type Line, shortened } from "./text_flow.ts";

const LEAST_WIDTH = 44;
const LEAST_TITLE_WIDTH = 6;
/** Room for a counter, so that nothing moves as it gains a digit. */
const DIGITS = 3;

/** Draws the mines left, the title and the clock, as wide as the board if they fit. */
export function drawHeader(
  { canvas, style: { muted, strong, accent, glyphs } }: ScreenFrame,
  y: number,
  { title, minesLeft, isTotalUnknown, seconds }: View,
  boardWidth: number,
): void {
  const counter = (label: string, value: number | string): Line => [
    [`${label} `, muted],
    [`${value}`.padEnd(DIGITS), strong],
  ];
  const mines = counter("Mines", isTotalUnknown ? "?" : minesLeft);
  const time = seconds === undefined ? [] : counter("Time", seconds);
  const side = Math.max(widthOf(mines), widthOf(time)) + 1;
  const needed = widthOf([[title, accent]]) + 2 * (side + 1);
  const width = Math.min(
    canvas.size.width,
    Math.max(boardWidth, LEAST_WIDTH, needed),
  );
  const left = (canvas.size.width - width) >> 1;
  canvas.write(left, y, mines);
  canvas.write(left + width - widthOf(time), y, time);
  const room = width - side - (time.length > 0 ? side : 0);
  if (room < LEAST_TITLE_WIDTH) return;
  const name: Line = [[shortened(title, room, glyphs.ellipsis), accent]];
  const spare = width - widthOf(name);
  canvas.write(left + (time.length > 0 ? spare >> 1 : spare), y, name);
}
