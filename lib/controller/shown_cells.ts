import { areaOf, type Cell, neighbours } from "../engine/grid.ts";
import type { BoardView } from "./cell_view.ts";

function cellsWhere(board: BoardView, test: (cell: Cell) => unknown): Cell[] {
  const cells: Cell[] = [];
  for (let cell = 0; cell < areaOf(board); cell++) {
    if (test(cell)) cells.push(cell);
  }
  return cells;
}

/** Returns the numbers beside a cell that is neither open nor flagged. */
export function unfinishedNumbers(board: BoardView): Cell[] {
  const isUndecided = (cell: Cell): boolean => {
    const { tile } = board.at(cell);
    return tile === "covered" || tile === "question";
  };
  return cellsWhere(
    board,
    (cell) =>
      typeof board.at(cell).tile === "number" &&
      neighbours(board, cell).some(isUndecided),
  );
}

/** Returns the cells that the message on show is about. */
export function highlightedCells(board: BoardView): Cell[] {
  if (board.focus === undefined) return [];
  return cellsWhere(board, (cell) => board.at(cell).highlight);
}
