import { isRefusal } from "../../base/refusal.ts";
import { counted } from "../../base/wording.ts";
import { checkSize, type Size } from "../../engine/grid.ts";
import { type Edge, EDGES } from "../../engine/partial_position.ts";
import { layoutWhere } from "../bitmap.ts";
import type { Source } from "../contents.ts";
import { cutIn, readMarks } from "../position_text.ts";
import { refuse } from "../refusal.ts";
import {
  checkEven,
  checkUnbroken,
  type SignRow,
  splitRows,
  withoutRing,
} from "./cells.ts";
import { findGrid, type FoundGrid } from "./find_grid.ts";
import { type GridHeader, headerIn } from "./header.ts";
import { plainLines, WHAT } from "./lines.ts";
import { describeMeanings, type Meanings, meaningsOf } from "./meanings.ts";
import { BLANK } from "./signs.ts";

/**
 * Reads a board or a position in whatever signs, frames and markup it has, and
 * says how. Returns nothing if the text has no grid.
 */
export function readTyped(text: string): Source | undefined {
  const found = findGrid(plainLines(text));
  if (!found) return undefined;
  const header = headerIn(found.around);
  const rows = withoutRing(splitRows(found.lines, header.size));
  const size = checkSize({ width: rows[0].signs.length, height: rows.length });
  const meanings = meaningsOrRaggedRow(rows, found);
  if (!meanings.has(BLANK) && !header.isSizeAlone) checkUnbroken(found.lines);
  const marks = rows.flatMap(({ signs }) =>
    signs.map((sign) => meanings.get(sign.toLowerCase()) ?? sign)
  ).join("");
  const { summary, ...source } = isBoard(meanings)
    ? asBoard(size, marks, header)
    : asPosition(size, marks, header, cutIn(text));
  const [first, last] = [rows[0].number, rows.at(-1)!.number];
  const lines = first === last ? `line ${first}` : `lines ${first} to ${last}`;
  const notes = [
    `Read ${lines} as a ${sizeText(size)} ${summary}.`,
    ...describeMeanings(meanings, rows),
    ...found.hasLabels ? ["Left out the labels of the rows or columns."] : [],
  ];
  return { ...source, notes };
}

/** A source, and the words that follow its size in a note. */
type TypedSource = Source & Readonly<{ summary: string }>;

function asBoard(size: Size, marks: string, header: GridHeader): TypedSource {
  if (isPartOf(header, size)) refuseSize(header.size!, size);
  const layout = layoutWhere(size, (cell) => marks[cell] === "*");
  const total = counted(layout.mines, "mine");
  const { mines = layout.mines } = header;
  if (mines !== layout.mines) {
    refuse(WHAT, `it has ${total}, but the text says ${mines}`);
  }
  return { format: "txt", layout, summary: `board with ${total}` };
}

function asPosition(
  size: Size,
  marks: string,
  header: GridHeader,
  statedCut: readonly Edge[],
): TypedSource {
  const cut = isPartOf(header, size) && statedCut.length === 0
    ? EDGES
    : statedCut;
  const mines = totalOf(header, marks, cut.length > 0);
  const total = mines === null ? "" : ` with ${counted(mines, "mine")}`;
  return {
    format: "position",
    ...readMarks({ ...size, mines, cut }, marks),
    summary: `${cut.length > 0 ? "part of a board" : "position"}${total}`,
  };
}

function sizeText({ width, height }: Size): string {
  return `${width}x${height}`;
}

function refuseSize(stated: Size, found: Size): never {
  refuse(
    WHAT,
    `it is ${sizeText(found)}, but its header says ${sizeText(stated)}`,
  );
}

/** Where blanks make no sense, a row of another length is the likelier fault. */
function meaningsOrRaggedRow(
  rows: readonly SignRow[],
  { lines }: FoundGrid,
): Meanings {
  try {
    return meaningsOf(rows);
  } catch (error) {
    if (isRefusal(error)) checkEven(lines);
    throw error;
  }
}

function isBoard(meanings: Meanings): boolean {
  return [...meanings.values()].every((meaning) => ".*".includes(meaning));
}

/** Whether the text speaks of a larger board. A header must fit its grid. */
function isPartOf(
  { size, isSizeAlone }: GridHeader,
  { width, height }: Size,
): boolean {
  if (!size || size.width === width && size.height === height) return false;
  if (size.width === height && size.height === width) return false;
  if (!isSizeAlone) return size.width * size.height > width * height;
  refuseSize(size, { width, height });
}

/** On a cut board there may be flags out of sight, so the counter gives no total. */
function totalOf(
  { mines, minesLeft }: GridHeader,
  marks: string,
  isCut: boolean,
): number | null {
  if (mines !== undefined) return mines;
  if (minesLeft === undefined || isCut) return null;
  return minesLeft + marks.split("F").length - 1;
}
