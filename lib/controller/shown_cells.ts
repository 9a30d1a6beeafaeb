import { areaOf, type Cell, neighbours } from "../engine/grid.ts";
import type { BoardView, CellView } from "./cell_view.ts";

export function cellsWhere(
  board: BoardView,
  test: (cell: Cell) => unknown,
): Cell[] {
  const cells: Cell[] = [];
  for (let cell = 0; cell < areaOf(board); cell++) {
    if (test(cell)) cells.push(cell);
  }
  return cells;
}

/** Says whether a cell is neither open nor flagged. */
export function isUndecided({ tile }: CellView): boolean {
  return tile === "covered" || tile === "question";
}

/** Says whether a cell is a number with an undecided neighbour. */
export function isUnfinished(board: BoardView, cell: Cell): boolean {
  return typeof board.at(cell).tile === "number" &&
    neighbours(board, cell).some((it) => isUndecided(board.at(it)));
}

/** Returns the cells that the message on show is about. */
export function highlightedCells(board: BoardView): Cell[] {
  if (board.focus === undefined) return [];
  return cellsWhere(board, (cell) => board.at(cell).highlight);
}
