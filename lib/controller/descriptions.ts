import { type Phrase, sentences, worded } from "../base/message.ts";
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
} from "./cell_view.ts";
import { say } from "./descriptions_en.ts";
import type { Scene } from "./view.ts";

// The board in words, for a screen reader and for the game as lines.

/** How a front end says where a cell is. */
export type Places = Readonly<{
  cell: (point: Point) => Phrase;
  neighbour: (point: Point, of: Point) => Phrase;
  /** Cells in a line, from the first to the last. */
  span: (first: Point, last: Point) => Phrase;
}>;

const BY_ROW_AND_COLUMN: Places = {
  cell: ({ x, y }) => say.place(y + 1, x + 1),
  neighbour: ({ x, y }, of) => say.side(y - of.y, x - of.x),
  span: (first, last) => say.columns(first.x + 1, last.x + 1),
};

const HIGHLIGHTS: readonly Highlight[] = ["clue", "marked", "safe", "mine"];

const MOST_PLACES = 12;

/** Returns a cell's state, such as "covered, marked, 20% risk". */
export function describeCell(cell: CellView): string {
  return worded(say.state(cell));
}

/** Returns a cell's state and its place, for a screen reader. */
export function cellLabel(cell: CellView, { x, y }: Point): string {
  return worded(say.label(cell, y + 1, x + 1));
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
  const alike = [...groups.values()].map((cells) =>
    say.neighbours(
      board.at(cells[0]),
      cells.map((it) => places.neighbour(pointOf(board, it), here)),
    )
  );
  return worded(
    sentences(say.cellAt(board.at(cell), places.cell(here)), ...alike),
  );
}

/** Reads cells that lie in a line. Like cells side by side are said once. */
export function describeLine(
  board: BoardView,
  points: readonly Point[],
  { span }: Places,
): string {
  const runs: { cell: CellView; first: Point; last: Point }[] = [];
  for (const point of points) {
    const cell = board.at(cellAt(board, point.x, point.y));
    const run = runs.at(-1);
    if (run && describeCell(run.cell) === describeCell(cell)) run.last = point;
    else runs.push({ cell, first: point, last: point });
  }
  const said = runs.map(({ cell, first, last }) =>
    say.run(cell, span(first, last))
  );
  return worded(sentences(...said));
}

export function describeRow(
  board: BoardView,
  y: number,
  places = BY_ROW_AND_COLUMN,
): string {
  const points = Array.from({ length: board.width }, (_, x) => ({ x, y }));
  return worded(sentences(say.row(y + 1), describeLine(board, points, places)));
}

/** Says where the cells are that a message names by their highlight. */
export function describeHighlights(
  board: BoardView,
  places = BY_ROW_AND_COLUMN,
): string {
  const placeOf = (cell: Cell): Phrase => {
    const { tile, isRevealed } = board.at(cell);
    const place = places.cell(pointOf(board, cell));
    const isClue = typeof tile === "number" && !isRevealed;
    return isClue ? say.clueAt(tile, place) : place;
  };
  const lit = highlightedCells(board);
  return worded(sentences(...HIGHLIGHTS.map((highlight) => {
    const cells = lit.filter((cell) => board.at(cell).highlight === highlight);
    const said = cells.slice(0, MOST_PLACES).map(placeOf);
    return cells.length > 0 &&
      say.highlighted(highlight, said, cells.length - said.length);
  })));
}

export function isReading(action: Action): boolean {
  return action === "read-around" || action === "read-row";
}

/** Returns the answer to an action that asks what is on the board. */
export function readingFor(action: Action, { board, cursor }: Scene): string {
  if (action === "read-around") return describeAround(board, cursor);
  return describeRow(board, pointOf(board, cursor).y);
}
