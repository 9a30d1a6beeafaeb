import type { Cell, Size } from "../engine/grid.ts";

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
