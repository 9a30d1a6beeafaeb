import { capitalised, counted, listed } from "../base/wording.ts";
import {
  type Cell,
  cellAt,
  neighbours,
  type Point,
  pointOf,
} from "../engine/grid.ts";
import type { Action } from "./actions.ts";
import {
  type BoardView,
  type CellView,
  type Highlight,
  highlightedCells,
  type Tile,
} from "./cell_view.ts";
import type { Scene } from "./view.ts";

// The board in words, for a screen reader and for the game as lines.

/** How a front end says where a cell is. */
export type Places = Readonly<{
  cell: (point: Point) => string;
  neighbour: (point: Point, of: Point) => string;
  /** Cells in a line, from the first to the last. */
  span: (first: Point, last: Point) => string;
}>;

const DIRECTIONS = [
  ["above left", "above", "above right"],
  ["left", "", "right"],
  ["below left", "below", "below right"],
];

export const BY_ROW_AND_COLUMN: Places = {
  cell: ({ x, y }) => `row ${y + 1}, column ${x + 1}`,
  neighbour: ({ x, y }, of) => DIRECTIONS[y - of.y + 1][x - of.x + 1],
  span: (first, last) =>
    first.x === last.x
      ? `Column ${first.x + 1}`
      : `Columns ${first.x + 1} to ${last.x + 1}`,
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
    const names = cells.map((it) => places.neighbour(pointOf(board, it), here));
    return `${capitalised(state)}: ${listed(names)}.`;
  });
  const state = capitalised(describeCell(board.at(cell)));
  return [`${state} at ${places.cell(here)}.`, ...sentences].join(" ");
}

/** Reads cells that lie in a line. Like cells side by side are said once. */
export function describeLine(
  board: BoardView,
  points: readonly Point[],
  { span }: Places,
): string {
  const runs: { state: string; first: Point; last: Point }[] = [];
  for (const point of points) {
    const state = describeCell(board.at(cellAt(board, point.x, point.y)));
    const run = runs.at(-1);
    if (run?.state === state) run.last = point;
    else runs.push({ state, first: point, last: point });
  }
  return runs.map(({ state, first, last }) => `${span(first, last)}: ${state}.`)
    .join(" ");
}

export function describeRow(
  board: BoardView,
  y: number,
  places = BY_ROW_AND_COLUMN,
): string {
  const points = Array.from({ length: board.width }, (_, x) => ({ x, y }));
  return `Row ${y + 1}. ${describeLine(board, points, places)}`;
}

/** Says where the cells are that a message names by their highlight. */
export function describeHighlights(
  board: BoardView,
  places = BY_ROW_AND_COLUMN,
): string {
  const placeOf = (cell: Cell): string => {
    const { tile, isRevealed } = board.at(cell);
    const place = places.cell(pointOf(board, cell));
    const isClue = typeof tile === "number" && !isRevealed;
    return isClue ? `the ${tile} at ${place}` : place;
  };
  const lit = highlightedCells(board);
  return Object.entries(HIGHLIGHT_NAMES).flatMap(([highlight, name]) => {
    const cells = lit.filter((cell) => board.at(cell).highlight === highlight);
    if (cells.length === 0) return [];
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
