import { isRefusal } from "../../base/refusal.ts";
import { counted } from "../../base/wording.ts";
import { checkSize, type Size } from "../../engine/grid.ts";
import { EDGES } from "../../engine/partial_position.ts";
import { layoutWhere } from "../bitmap.ts";
import type { Source } from "../contents.ts";
import { cutIn, readMarks } from "../position_text.ts";
import { refuse } from "../refusal.ts";
import {
  checkEven,
  checkUnbroken,
  type Row,
  splitRows,
  withoutRing,
} from "./cells.ts";
import { findGrid, type Found } from "./find_grid.ts";
import { type Header, headerIn } from "./header.ts";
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
  const isPart = isPartOf(header, size);
  const notes = [
    ...describeMeanings(meanings, rows),
    ...found.hasLabels ? ["Left out the labels of the rows or columns."] : [],
  ];
  const lines = `lines ${rows[0].number} to ${rows.at(-1)!.number}`;
  const shape = `${size.width}x${size.height}`;

  if (!isPart && isBoard(meanings)) {
    const layout = layoutWhere(size, (cell) => marks[cell] === "*");
    const { mines = layout.mines } = header;
    if (mines !== layout.mines) {
      refuse(
        WHAT,
        `it has ${counted(layout.mines, "mine")}, but the text says ${mines}`,
      );
    }
    const summary = `Read ${lines} as a ${shape} board with ${
      counted(mines, "mine")
    }.`;
    return { format: "txt", layout, notes: [summary, ...notes] };
  }
  if (isBoard(meanings)) {
    refuse(WHAT, `it is ${shape}, but the text gives another size`);
  }
  const stated = cutIn(text);
  const cut = isPart && stated.length === 0 ? EDGES : stated;
  const mines = totalOf(header, marks, cut.length > 0);
  const total = mines === null ? "no mine total" : counted(mines, "mine");
  const extent = cut.length > 0 ? "part of a board" : "a whole board";
  const summary =
    `Read ${lines} as a ${shape} position that shows ${extent}, with ${total}.`;
  return {
    format: "position",
    ...readMarks({ ...size, mines, cut }, marks),
    notes: [summary, ...notes],
  };
}

/** Where blanks make no sense, a row of another length is the likelier fault. */
function meaningsOrRaggedRow(rows: readonly Row[], { lines }: Found): Meanings {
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
  { size, isSizeAlone }: Header,
  { width, height }: Size,
): boolean {
  if (!size || size.width === width && size.height === height) return false;
  if (size.width === height && size.height === width) return false;
  if (!isSizeAlone) return size.width * size.height > width * height;
  refuse(
    WHAT,
    `it is ${width}x${height}, but its header says ${size.width}x${size.height}`,
  );
}

/** On a cut board there may be flags out of sight, so the counter gives no total. */
function totalOf(
  { mines, minesLeft }: Header,
  marks: string,
  isCut: boolean,
): number | null {
  if (mines !== undefined) return mines;
  if (minesLeft === undefined || isCut) return null;
  return minesLeft + marks.split("F").length - 1;
}
