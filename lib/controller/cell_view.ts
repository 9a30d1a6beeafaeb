import { areaOf, type Cell, neighbours, type Size } from "../engine/grid.ts";

/** An open cell's number, or what stands on any other cell. */
export type Tile =
  | number
  | "covered"
  | "flag"
  | "question"
  | "mine"
  | "exploded"
  | "wrong-flag";

/** The part that a cell plays in the message. */
export type Highlight = "clue" | "marked" | "safe" | "mine";

/** How one cell looks. */
export type CellView = Readonly<{
  tile: Tile;
  /** It was uncovered by a loss, not by the player. */
  isRevealed: boolean;
  highlight?: Highlight;
  /** The chance of a mine in percent. It is 0 or 100 only where proved. */
  odds?: number;
  /** What the player has noted on a covered cell. */
  pencil?: "mine" | "safe";
  /** It was read from a picture, and may be misread. */
  isUnsure?: boolean;
  /** It lies just past a cut edge, and counts as covered. */
  isBeyond?: boolean;
}>;

/** The board as the player may see it. `at` is good until the next command. */
export type BoardView =
  & Size
  & Readonly<{
    at: (cell: Cell) => CellView;
    /** While odds show: the commonest figure, which can be drawn more quietly. */
    usualOdds?: number;
    /** The highlighted cell that most needs to be in view. */
    focus?: Cell;
  }>;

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

/** Says whether a cell is a number with just that many flags around it. */
export function hasItsFlags(board: BoardView, cell: Cell): boolean {
  const { tile } = board.at(cell);
  const isFlag = (it: Cell): boolean => board.at(it).tile === "flag";
  return typeof tile === "number" && tile > 0 &&
    neighbours(board, cell).filter(isFlag).length === tile;
}

/** Returns the cells that the message on show is about. */
export function highlightedCells(board: BoardView): Cell[] {
  if (board.focus === undefined) return [];
  return cellsWhere(board, (cell) => board.at(cell).highlight);
}
