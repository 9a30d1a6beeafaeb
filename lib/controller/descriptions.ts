import { capitalised, counted, listed } from "../base/wording.ts";
import {
  type Cell,
  cellAt,
  neighbours,
  type Point,
  pointOf,
} from "../engine/grid.ts";
import type { Action } from "./actions.ts";
import type { BoardView, CellView, Highlight, Tile } from "./cell_view.ts";
import { highlightedCells } from "./shown_cells.ts";
import type { Scene } from "./view.ts";

// The board in words, for a screen reader and for the game as lines.

/** How a front end says where a cell is. */
export type Places = Readonly<{
  cell: (point: Point) => string;
  column: (x: number) => string;
}>;

export const BY_ROW_AND_COLUMN: Places = {
  cell: ({ x, y }) => `row ${y + 1}, column ${x + 1}`,
  column: (x) => `column ${x + 1}`,
};

const TILE_NAMES: Partial<Record<Tile, string>> = {
  0: "empty",
  "flag": "flagged",
  "question": "question mark",
  "exploded": "exploded mine",
  "wrong-flag": "wrong flag",
};

const HIGHLIGHT_NAMES: Record<Highlight, string> = {
  clue: "highlighted",
  marked: "marked",
  safe: "safe",
  mine: "shown as a mine",
};

const DIRECTIONS = [
  ["above left", "above", "above right"],
  ["left", "", "right"],
  ["below left", "below", "below right"],
];

const MOST_PLACES = 12;

/** Returns a cell's state, such as "covered, marked, 20% risk". */
export function describeCell(cell: CellView): string {
  const { tile, isRevealed, highlight, odds } = cell;
  return [
    TILE_NAMES[tile] ?? tile,
    isRevealed && "not opened",
    cell.isBeyond && "beyond the edge",
    cell.isUnsure && "may be misread",
    highlight && HIGHLIGHT_NAMES[highlight],
    odds !== undefined && `${odds}% risk`,
  ].filter(Boolean).join(", ");
}

/** Says what lies around a cell: what is not open first, and then the numbers. */
export function describeAround(
  board: BoardView,
  cell: Cell,
  places = BY_ROW_AND_COLUMN,
): string {
  const here = pointOf(board, cell);
  const isOpen = (it: Cell): number => +(typeof board.at(it).tile === "number");
  const around = neighbours(board, cell).sort((a, b) => isOpen(a) - isOpen(b));
  const groups = Map.groupBy(around, (it) => describeCell(board.at(it)));
  const sentences = [...groups].map(([state, cells]) => {
    const directions = cells.map((it) => {
      const { x, y } = pointOf(board, it);
      return DIRECTIONS[y - here.y + 1][x - here.x + 1];
    });
    return `${capitalised(state)}: ${listed(directions)}.`;
  });
  const state = capitalised(describeCell(board.at(cell)));
  return [`${state} at ${places.cell(here)}.`, ...sentences].join(" ");
}

/** Reads a row from the left. Like cells side by side are said once. */
export function describeRow(
  board: BoardView,
  y: number,
  { column } = BY_ROW_AND_COLUMN,
): string {
  const runs: { state: string; from: number; to: number }[] = [];
  for (let x = 0; x < board.width; x++) {
    const state = describeCell(board.at(cellAt(board, x, y)));
    const last = runs.at(-1);
    if (last?.state === state) last.to = x;
    else runs.push({ state, from: x, to: x });
  }
  const sentences = runs.map(({ state, from, to }) => {
    const end = to > from ? ` to ${column(to)}` : "";
    return `${capitalised(column(from))}${end}: ${state}.`;
  });
  return [`Row ${y + 1}.`, ...sentences].join(" ");
}

/** Says where the cells are that a message names by their highlight. */
export function describeHighlights(
  board: BoardView,
  places = BY_ROW_AND_COLUMN,
): string {
  const placeOf = (cell: Cell): string => {
    const { tile } = board.at(cell);
    const place = places.cell(pointOf(board, cell));
    return typeof tile === "number" ? `the ${tile} at ${place}` : place;
  };
  const groups = Map.groupBy(
    highlightedCells(board),
    (cell) => HIGHLIGHT_NAMES[board.at(cell).highlight!],
  );
  return [...groups].map(([name, cells]) => {
    const said = cells.slice(0, MOST_PLACES).map(placeOf);
    const rest = cells.length - said.length;
    if (rest > 0) said.push(counted(rest, "more cell"));
    return `${capitalised(name)}: ${said.join("; ")}.`;
  }).join(" ");
}

export function isReading(action: Action): boolean {
  return action === "read-around" || action === "read-row";
}

/** Returns the answer to an action that asks what is on the board. */
export function readingFor(action: Action, { board, cursor }: Scene): string {
  if (action === "read-around") return describeAround(board, cursor);
  return describeRow(board, pointOf(board, cursor).y);
}
