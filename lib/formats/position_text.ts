import { checkSpec } from "../engine/grid.ts";
import { cluesOf, type Layout } from "../engine/layout.ts";
import { COVERED, FLAGGED, isOpen, type Position } from "../engine/position.ts";
import { layoutWhere } from "./bitmap.ts";
import { decodeText } from "./decode_text.ts";
import { refuse } from "./refusal.ts";
import { GAP, gridOf, linesOf, rowsOf } from "./text_grid.ts";

const WHAT = "the position";
const HEADER = `^${GAP}(\\d+) *[x\xd7] *(\\d+) *[x\xd7] *(\\d+)${GAP}$`;
const ALPHABET = { stray: /[^0-8HF?M.*]/iu, allowed: "0 to 8, H, ., F and ?" };

/** Whether some line is a `WxHxM` header. */
export function looksLikePosition(text: string): boolean {
  return RegExp(HEADER, "im").test(text);
}

/** Reads `.mine` text: a line `WxHxM`, then rows of digits, `H` or `.`, and `F`. */
export function parsePosition(text: string): Position {
  return readMine(decodeText(text)).position;
}

/** Reads a position, and its layout if the text marks every mine. */
export function readMine(
  text: string,
): { position: Position; layout?: Layout } {
  const header = RegExp(HEADER, "im").exec(text) ??
    refuse(WHAT, "line 1 must give its width, height and mines, like 9x9x10");
  const [width, height, mines] = header.slice(1).map(Number);
  const spec = checkSpec({ width, height, mines });
  const lines = linesOf(WHAT, text, header.index + header[0].length);
  const marks = gridOf(WHAT, lines, spec, ALPHABET).toUpperCase();
  lines.slice(height).find(({ cells }) =>
    looksLikePosition(cells) ||
    (cells.length === width && !ALPHABET.stray.test(cells))
  )?.refuse(`goes on after the ${height} rows; give one position`);
  const cells = new Uint8Array(marks.length).map((_, cell) =>
    marks[cell] === "F" ? FLAGGED : shownAs(marks[cell])
  );
  const position = { ...spec, cells };
  const layout = markedLayout(position, marks);
  if (!layout && marks.includes("*")) {
    refuse(WHAT, `its * cells disagree with its numbers or its ${mines} mines`);
  }
  return layout ? { position, layout } : { position };
}

/** Writes `.mine` text. Given a layout, it marks every mine and no wrong flag. */
export function writeMine(position: Position, layout?: Layout): string[] {
  const { width, height, mines, cells } = position;
  const rows = rowsOf(position, (cell) => {
    if (isOpen(cells[cell])) return `${cells[cell]}`;
    if (layout && !layout.mined[cell]) return "H";
    return cells[cell] === FLAGGED ? "F" : layout ? "?" : "H";
  });
  return [`${width}x${height}x${mines}`, ...rows];
}

function shownAs(mark: string): number {
  return mark >= "0" && mark <= "8" ? Number(mark) : COVERED;
}

function markedLayout(position: Position, marks: string): Layout | undefined {
  const isMine = (cell: number): boolean => "F?M*".includes(marks[cell]);
  const { mines, cells } = position;
  if (cells.filter((_, cell) => isMine(cell)).length !== mines) return;
  const layout = layoutWhere(position, isMine);
  const clues = cluesOf(layout);
  const fits = cells.every((shown, at) =>
    !isOpen(shown) || shown === clues[at]
  );
  return fits ? layout : undefined;
}
