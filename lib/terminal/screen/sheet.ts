import { clamp } from "../../base/clamp.ts";
import type { Frame } from "./frame.ts";
import { drawKeyBar, type KeyTip } from "./key_bar.ts";
import type { Line } from "./text_flow.ts";

/** A panel: a list that scrolls between a title and its keys. */
export type Sheet = Readonly<{
  title: string;
  lines: readonly Line[];
  /** Stays in view under the list. */
  tip?: Line;
  keys: readonly KeyTip[];
}>;

/** The screen row of a sheet's first line. */
export const SHEET_TOP = 2;

const CLOSE: KeyTip = { key: "Esc", label: "close", command: "back" };
const SCROLL: KeyTip = { key: "Up/Down", label: "scroll" };

/** How many of a sheet's lines are in view at once. */
export function sheetRows({ canvas }: Frame): number {
  return canvas.size.height - SHEET_TOP - 2;
}

/** Draws a sheet from line `wanted`, or as near as can be, and returns which. */
export function drawSheet(frame: Frame, sheet: Sheet, wanted: number): number {
  const { canvas, style, textLeft } = frame;
  const { title, lines, tip, keys } = sheet;
  const rows = sheetRows(frame);
  const first = clamp(wanted, 0, Math.max(0, lines.length - rows));
  const shown = lines.slice(first, first + rows);
  const isCut = shown.length < lines.length;
  const range = `  ${first + 1}-${first + shown.length} of ${lines.length}`;
  canvas.write(textLeft, 0, [[title, style.strong], [
    isCut ? range : "",
    style.muted,
  ]]);
  shown.forEach((line, row) => canvas.write(textLeft, SHEET_TOP + row, line));
  const barRow = Math.min(canvas.size.height - 1, SHEET_TOP + shown.length + 3);
  if (tip) frame.centre(Math.max(barRow - 2, SHEET_TOP + shown.length), tip);
  drawKeyBar(frame, barRow, isCut && !keys.length ? [SCROLL] : keys, [CLOSE]);
  return first;
}
