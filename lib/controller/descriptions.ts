import { type Phrase, sentences, worded } from "../base/message.ts";
import { type Cell, type Point, pointOf } from "../engine/grid.ts";
import {
  type BoardView,
  type CellView,
  type Highlight,
  highlightedCells,
} from "./cell_view.ts";
import { say } from "./descriptions_en.ts";

// The board in words, for a screen reader and for the game as lines.

export function placeOfCell({ x, y }: Point): Phrase {
  return say.place(y + 1, x + 1);
}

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

/** Says where the cells are that a message names by their highlight. */
export function describeHighlights(
  board: BoardView,
  places = { cell: placeOfCell },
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
