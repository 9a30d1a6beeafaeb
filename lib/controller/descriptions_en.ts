import { catalogue } from "../base/message.ts";
import { capitalised, counted } from "../base/wording.ts";
import type { CellView, Highlight, Tile } from "./cell_view.ts";

const TILES: Partial<Record<Tile, string>> = {
  0: "empty",
  "flag": "flagged",
  "question": "question mark",
  "exploded": "exploded mine",
  "wrong-flag": "wrong flag",
};

const HIGHLIGHTS: Record<Highlight, string> = {
  clue: "highlighted",
  marked: "marked",
  safe: "safe",
  mine: "shown as a mine",
};

function state(cell: CellView): string {
  const { tile, isRevealed, highlight, odds } = cell;
  return [
    TILES[tile] ?? tile,
    isRevealed && "not opened",
    cell.pencil && `noted as ${cell.pencil}`,
    cell.isBeyond && "beyond the edge",
    cell.isUnsure && "may be misread",
    highlight && HIGHLIGHTS[highlight],
    odds !== undefined && `${odds}% risk`,
  ].filter(Boolean).join(", ");
}

function place(row: number, column: number): string {
  return `row ${row}, column ${column}`;
}

/** The board in words. Rows and columns count from 1. */
export const say = catalogue("board", {
  state,
  place,
  label: (cell: CellView, row: number, column: number): string =>
    `${state(cell)}, ${place(row, column)}`,
  clueAt: (clue: number, place: string): string => `the ${clue} at ${place}`,
  highlighted: (highlight: Highlight, places: string[], more: number): string =>
    `${capitalised(HIGHLIGHTS[highlight])}: ${places.join("; ")}${
      more > 0 ? `; ${counted(more, "more cell")}` : ""
    }.`,
});
