import type { Size } from "../../engine/grid.ts";
import { refuseAt, type TypedLine } from "./lines.ts";
import { BLANK } from "./signs.ts";

/** A line, and the sign of each of its cells. */
export type SignRow = TypedLine & Readonly<{ signs: readonly string[] }>;

const FRAMED = /^\s*\|(.*)\|[\s,;]*$/;
const SEPARATORS = /[\s|,;]+/;
/** What may stand for one cell between spaces: a number, a sign, or a sign twice. */
const ONE_CELL = /^(-?\d\d?|(.)\2?)$/u;

export function isWritten({ text }: TypedLine): boolean {
  return /[^\s,;]/.test(text);
}

/** Returns a line's signs, whatever is between them. */
export function signsIn({ text }: TypedLine): string[] {
  return [...text.split(SEPARATORS).join("")];
}

/**
 * Splits lines into rows of one length. A header's `size` tells how many blank
 * cells were trimmed from their ends.
 */
export function splitRows(lines: readonly TypedLine[], size?: Size): SignRow[] {
  const filled = lines.filter(isWritten);
  const width = size?.height === filled.length ? size.width : 0;
  const isFramed = filled.every(({ text }) => FRAMED.test(text));
  const inside = (line: TypedLine): TypedLine =>
    isFramed ? { ...line, text: FRAMED.exec(line.text)?.[1] ?? "" } : line;
  const rows = filled.map(inside);
  const split = (signsOf: (line: TypedLine) => string[]): SignRow[] =>
    rows.map((line) => ({ ...line, signs: signsOf(line) }));

  for (const separator of ["|", "\t", ";", ","]) {
    const table = split(({ text }) =>
      text.split(separator).map((cell) => cell.trim() || BLANK)
    );
    if (isTable(table)) {
      return isFramed ? table : withoutEmptyEnds(table, width);
    }
  }
  const words = split(({ text }) => text.split(SEPARATORS).filter(Boolean));
  if (isTable(words) && hasWideCells(words)) return words;
  const packed = split(signsIn);
  const isFull = isEven(packed) && packed[0].signs.length >= width;
  if (isFull && !hasGaps(rows)) return packed;
  const all = isFramed ? rows : withBlankRows(lines);
  return byColumns(all, isFramed, width);
}

/** Refuses the first row whose length is not the commonest. */
export function checkEven(lines: readonly TypedLine[]): void {
  const rows = lines.filter(isWritten);
  const lengths = rows.map((line) => signsIn(line).length);
  const width = [...Map.groupBy(lengths, (length) => length).values()]
    .reduce((most, same) => same.length > most.length ? same : most)[0];
  const odd = lengths.findIndex((length) => length !== width);
  if (odd < 0) return;
  refuseAt(
    rows[odd],
    `has ${lengths[odd]} cells, but the board is ${width} wide`,
  );
}

/** Refuses rows with a blank line between some of them, but not between all. */
export function checkUnbroken(lines: readonly TypedLine[]): void {
  const later = lines.flatMap((line, y) => isWritten(line) ? { line, y } : [])
    .slice(1);
  const parted = later.filter(({ y }) => !isWritten(lines[y - 1]));
  if (parted.length === 0 || parted.length === later.length) return;
  refuseAt(
    parted[0].line,
    "may start a second board; give one board, with no gap in it",
  );
}

/** Takes off a frame that is drawn with a sign, where no cell could have that sign. */
export function withoutRing(rows: readonly SignRow[]): readonly SignRow[] {
  const [frame] = rows[0].signs;
  const inner = rows.slice(1, -1).map((row) => ({
    ...row,
    signs: row.signs.slice(1, -1),
  }));
  const inside = new Set(inner.flatMap(({ signs }) => signs));
  const isRing = !inside.has(frame) &&
    rows.every(({ signs }, y) =>
      (inner[y - 1] ? [signs[0], signs.at(-1)] : signs).every((sign) =>
        sign === frame
      )
    );
  // Numbers may well be ringed by covered cells, and mines by safe ones.
  return isRing && inside.size === 2 &&
      ![...inside, frame].some((sign) => /\d/.test(sign))
    ? inner
    : rows;
}

function isEven(rows: readonly SignRow[]): boolean {
  return rows.every(({ signs }) => signs.length === rows[0].signs.length);
}

function isTable(rows: readonly SignRow[]): boolean {
  return isEven(rows) && rows[0].signs.length > 1 &&
    rows.every(({ signs }) => signs.every((sign) => ONE_CELL.test(sign)));
}

/** Tells cells two characters wide, like `##` or `-1`, from cells side by side. */
function hasWideCells(rows: readonly SignRow[]): boolean {
  const signs = [...new Set(rows.flatMap(({ signs }) => signs))];
  const wide = signs.filter((sign) => [...sign].length > 1);
  return wide.length > 0 && signs.some((sign) => /^\d$/.test(sign)) &&
    wide.every((sign) =>
      /^(-\d|1[01])$/.test(sign) || !signs.includes(sign[0]) && !/\d/.test(sign)
    );
}

/** Spreadsheets pad every row with empty cells. */
function withoutEmptyEnds(rows: readonly SignRow[], width: number): SignRow[] {
  const used = (signs: readonly string[]): number =>
    signs.findLastIndex((sign) => sign !== BLANK) + 1;
  const length = Math.max(width, ...rows.map(({ signs }) => used(signs)));
  return rows.map((row) => ({ ...row, signs: row.signs.slice(0, length) }));
}

/** Whether spaces stand for cells, although every row has as many signs. */
function hasGaps(lines: readonly TypedLine[]): boolean {
  const shapes = lines.map(({ text }) => text.replace(/\S/gu, "#"));
  const isAligned = shapes.every((shape) => shape === shapes[0]);
  const isPadded = shapes.every(({ length }) => length === shapes[0].length);
  const signs = new Set(lines.flatMap(signsIn));
  return !isAligned && (isPadded || signs.size === 1);
}

/** Keeps the empty lines that are rows of blank cells, and not just spacing. */
function withBlankRows(lines: readonly TypedLine[]): TypedLine[] {
  const first = lines.findIndex(isWritten);
  const last = lines.findLastIndex(isWritten);
  const isSpaced = lines.slice(first, last).every(({ text }, y) =>
    y % 2 === 0 || !text
  );
  return lines.filter(({ text }, y) =>
    y >= first && y <= last
      ? text || !isSpaced
      : text.length === lines[first].text.length
  );
}

/** Reads each cell from its column, so that a space can be a cell. */
function byColumns(
  lines: readonly TypedLine[],
  isFramed: boolean,
  width: number,
): SignRow[] {
  const texts = lines.map(({ text }) => [...text.replace(/[|,;]/g, " ")]);
  const used = new Set<number>();
  for (const text of texts) {
    text.forEach((sign, x) => sign.trim() && used.add(x));
  }
  const first = Math.min(...used);
  const hasNumbers = lines.some(({ text }) => /\d/.test(text));
  // Numbers stand side by side, which shows how far apart the cells are.
  const step =
    hasNumbers && [...used].reduce((step, x) => gcd(step, x - first), 0) || 1;
  const { length } = texts[0];
  const hasMargins = isFramed || width > 0 ||
    texts.every((text) => text.length === length) &&
      texts.some((text) => text.at(-1) === " ");
  const longest = Math.max(...texts.map((text) => text.length));
  const start = hasMargins ? first % step : first;
  const end = Math.max(
    hasMargins ? longest : Math.max(...used) + 1,
    start + (width - 1) * step + 1,
  );
  return lines.map((line, y) => ({
    ...line,
    signs: Array.from(
      { length: Math.ceil((end - start) / step) },
      (_, x) => texts[y][start + x * step]?.trim() || BLANK,
    ),
  }));
}

function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}
