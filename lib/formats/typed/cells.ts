import type { Size } from "../../engine/grid.ts";
import { refuseAt, type TypedLine } from "./lines.ts";
import { BLANK } from "./signs.ts";

/** A line, and the sign of each of its cells. */
export type SignRow = TypedLine & Readonly<{ signs: readonly string[] }>;

const FRAMED = /^\s*\|(.*)\|[\s,;]*$/;
const SEPARATORS = /[\s|,;]+/;
/** What may stand for one cell between spaces: a number, a sign, or a sign twice. */
const ONE_CELL = /^(-?\d|1[01]|(\D)\2?)$/u;
const SPACED = /^ *\S( +)\S(\1\S)* *$/u;

export function isWritten({ text }: TypedLine): boolean {
  return /[^\s,;]/.test(text);
}

/** Returns a line's signs, whatever is between them. */
export function signsIn({ text }: TypedLine): string[] {
  return [...text.split(SEPARATORS).join("")];
}

/**
 * Returns the ways to split lines into rows of one length, the fullest first.
 * A header's `size` tells how many blank cells were trimmed from their ends.
 */
export function splittings(all: TypedLine[], size?: Size): SignRow[][] {
  const isFramed = all.filter(isWritten).every(({ text }) => FRAMED.test(text));
  const lines = !isFramed ? all : all.filter(isWritten)
    .map((line) => ({ ...line, text: FRAMED.exec(line.text)![1] }));
  const filled = isFramed ? lines : lines.filter(isWritten);
  const width = size?.height === filled.length ? size.width : 0;
  const split = (signsOf: (text: string) => string[], of = filled): SignRow[] =>
    of.map((line) => ({ ...line, signs: signsOf(line.text) }));

  for (const separator of "|\t;,") {
    const cellsIn = (text: string): string[] =>
      text.split(separator).map((cell) => cell.trim() || BLANK);
    const table = split(cellsIn);
    if (!isTable(table)) continue;
    // Empty rows and ends are cells, or else a spreadsheet's padding.
    const full = split(cellsIn, lines)
      .filter(({ signs }) => signs.length === table[0].signs.length);
    return [full, table].flatMap((rows) => [rows, trimmed(rows, width)]);
  }
  const words = split((text) => text.split(SEPARATORS).filter(Boolean));
  const signs = words.flatMap(({ signs }) => signs);
  const hasWideCells = isTable(words) && signs.some((it) => /^\d$/.test(it)) &&
    signs.some((sign) => /../u.test(sign));
  const packed = words.map((row) => ({ ...row, signs: signsIn(row) }));
  const isFull = isEven(packed) && packed[0].signs.length >= width;
  const rows = isFull && !hasGaps(filled)
    ? packed
    : byColumns(isFramed ? lines : withBlankRows(lines), isFramed, width);
  if (hasWideCells) return [words, rows];
  checkSpacing(rows.filter(isWritten));
  return [rows];
}

/** Refuses a line that would make cells of the spaces between the others' signs. */
function checkSpacing(rows: readonly SignRow[]): void {
  const spaced = rows.filter(({ signs }) => SPACED.test(signs.join("")));
  const signs = spaced.flatMap(signsIn).join("");
  if (spaced.length * 2 < rows.length || signs.length < 3) return;
  if (!/\d/.test(signs)) return;
  checkEven(rows);
  const odd = rows.find((row) => !spaced.includes(row));
  if (odd) refuseAt(odd, "is not spaced like the other rows");
}

/** Refuses the first row whose length is not the commonest. */
export function checkEven(lines: readonly TypedLine[]): void {
  const lengthOf = (line: TypedLine): number => signsIn(line).length;
  const [[usual], odd] = [
    ...Map.groupBy(lines.filter(isWritten), lengthOf).values(),
  ].sort((a, b) => b.length - a.length);
  if (!odd) return;
  const [found, width] = [odd[0], usual].map(lengthOf);
  refuseAt(odd[0], `has ${found} cells, but the board is ${width} wide`);
}

/** Refuses rows with a blank line between some of them, but not between all. */
export function checkUnbroken(lines: readonly TypedLine[]): void {
  const later = lines.filter(isWritten).slice(1);
  const parted = later.filter((it) => !isWritten(lines[lines.indexOf(it) - 1]));
  if (parted.length === 0 || parted.length === later.length) return;
  refuseAt(
    parted[0],
    "may start a second board; give one board, with no gap in it",
  );
}

/** Takes off a frame that is drawn with a sign, where no cell could have that sign. */
export function withoutRing(rows: SignRow[]): SignRow[] {
  const inner = rows.slice(1, -1)
    .map((row) => ({ ...row, signs: row.signs.slice(1, -1) }));
  const inside = new Set(inner.flatMap(({ signs }) => signs));
  const ring = rows.flatMap(({ signs }, y) =>
    inner[y - 1] ? [signs[0], signs.at(-1)!] : signs
  );
  // Numbers may well be ringed by covered cells, and mines by safe ones.
  const isRing = inside.size === 2 && new Set(ring).size === 1 &&
    !inside.has(ring[0]) && !/\d/.test([...inside, ring[0]].join(""));
  return isRing ? inner : rows;
}

function isEven(rows: readonly SignRow[]): boolean {
  return rows.every(({ signs }) => signs.length === rows[0].signs.length);
}

function isTable(rows: readonly SignRow[]): boolean {
  return isEven(rows) && rows[0].signs.length > 1 &&
    rows.every(({ signs }) => signs.every((sign) => ONE_CELL.test(sign)));
}

function trimmed(rows: readonly SignRow[], width: number): SignRow[] {
  const used = ({ signs }: SignRow): number =>
    signs.findLastIndex((sign) => sign !== BLANK) + 1;
  const length = Math.max(width, ...rows.map(used));
  return rows.map((row) => ({ ...row, signs: row.signs.slice(0, length) }));
}

/** Whether spaces stand for cells, although every row has as many signs. */
function hasGaps(lines: readonly TypedLine[]): boolean {
  const shapes = lines.map(({ text }) => text.replace(/\S/gu, "#"));
  const isPadded = shapes.every(({ length }) => length === shapes[0].length);
  return new Set(shapes).size > 1 &&
    (isPadded || new Set(lines.flatMap(signsIn)).size === 1);
}

/** Keeps the empty lines that are rows of blank cells, and not just spacing. */
function withBlankRows(lines: readonly TypedLine[]): TypedLine[] {
  const first = lines.findIndex(isWritten);
  const last = lines.findLastIndex(isWritten);
  const isSpaced = lines.slice(first, last)
    .every(({ text }, y) => y % 2 === 0 || !text);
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
  const texts = lines.map(({ text }) => [...text.replace(/[\s|,;]/g, BLANK)]);
  const longest = Math.max(...texts.map(({ length }) => length));
  const used = [...Array(longest).keys()]
    .filter((x) => texts.some((text) => text[x]?.trim()));
  // Numbers stand side by side, which shows how far apart the cells are.
  const step = lines.some(({ text }) => /\d/.test(text)) &&
      used.reduce((step, x) => gcd(step, x - used[0]), 0) || 1;
  const hasMargins = isFramed || width > 0 ||
    texts.every(({ length }) => length === longest) &&
      texts.some((text) => text.at(-1) === BLANK);
  const start = hasMargins ? used[0] % step : used[0];
  const end = hasMargins ? longest : used.at(-1)! + 1;
  const length = Math.max(width, Math.ceil((end - start) / step));
  return lines.map((line, y) => ({
    ...line,
    signs: Array.from(
      { length },
      (_, x) => texts[y][start + x * step] ?? BLANK,
    ),
  }));
}

function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}
