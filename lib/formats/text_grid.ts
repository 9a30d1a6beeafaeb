import { MAX_SIDE, type Size } from "../engine/grid.ts";
import { quote } from "./plain_text.ts";
import { refuse, refuseLine } from "./refusal.ts";

/** A line that is not blank. */
export type GridLine = Readonly<{
  /** The line without what people put between cells. */
  cells: string;
  /** Whether a blank line comes just before it. */
  afterBlank: boolean;
  /** Whether it has two commas or semicolons with nothing between them. */
  hasHole: boolean;
  /** Refuses the text, naming this line. */
  refuse: (reason: string) => never;
}>;

/** The characters of a kind of grid. */
type Alphabet = Readonly<{ stray: RegExp; allowed: string }>;

/** What people put between the cells of a row, and a pattern for a run of it. */
export const SEPARATORS = ` \t,;|"'`;
export const GAP = `[${SEPARATORS}]*`;

const MAX_LINES = 2 * MAX_SIDE;
/** Room for every cell to be quoted and padded. */
const MAX_LINE_LENGTH = 16 * MAX_SIDE;

/** Returns the lines that are not blank, from the character at `from` on. */
export function linesOf(
  what: string,
  text: string,
  from = 0,
  most = Infinity,
): GridLine[] {
  const lines: GridLine[] = [];
  const pattern = RegExp(`[^\n${SEPARATORS}].*`, "g");
  const separators = RegExp(`[${SEPARATORS}]+`, "g");
  pattern.lastIndex = from;
  for (let match; lines.length < most && (match = pattern.exec(text));) {
    const { 0: raw, index } = match;
    const refuse = (reason: string): never =>
      refuseLine(what, text, index, reason);
    if (lines.length >= MAX_LINES || raw.length > MAX_LINE_LENGTH) {
      refuse(`goes past the limit of ${MAX_SIDE}x${MAX_SIDE} cells`);
    }
    lines.push({
      // Word processors turn three dots into one character.
      cells: raw.replace(separators, "").replaceAll("\u2026", "..."),
      afterBlank: /\n.*\n/.test(text.slice(from, index)),
      hasHole: /[,;][ "]*[,;][ "]*[^\s,;"]/.test(raw),
      refuse,
    });
    from = pattern.lastIndex;
  }
  return lines;
}

/** Checks that the first lines are a grid of this size, and joins its rows. */
export function gridOf(
  what: string,
  lines: readonly GridLine[],
  { width, height }: Size,
  { stray, allowed }: Alphabet,
): string {
  const rows = lines.slice(0, height).map(({ cells, hasHole, refuse }) => {
    const wrong = stray.exec(cells);
    if (wrong) refuse(`has ${quote(wrong[0])} in a row; use ${allowed}`);
    if (hasHole) refuse(`has an empty cell; use ${allowed}`);
    if (cells.length !== width) {
      refuse(`has ${cells.length} cells, but the board is ${width} wide`);
    }
    return cells;
  });
  if (rows.length < height) {
    refuse(what, `it is cut short after ${rows.length} of ${height} rows`);
  }
  return rows.join("");
}

/** Writes a grid, with the given text for each cell. */
export function rowsOf(
  { width, height }: Size,
  textAt: (cell: number) => string,
): string[] {
  return Array.from({ length: height }, (_, y) => {
    let row = "";
    for (let x = 0; x < width; x++) row += textAt(y * width + x);
    return row;
  });
}
