import type { Cell } from "../engine/grid.ts";

/**
 * Words for the player, and the cells to highlight while they show. A cell is
 * in at most one of the lists.
 */
export type Note = Readonly<{
  /** One or a few sentences, which name cells only by their highlight. */
  text: string;
  /** Open numbers to look at, which the text calls "highlighted". */
  clues?: readonly Cell[];
  /** Covered cells that the text calls "marked". */
  marked?: readonly Cell[];
  /** Covered cells shown as safe, with a tick. */
  safe?: readonly Cell[];
  /** Covered cells shown as mines. Under a supposition they may not be. */
  mines?: readonly Cell[];
}>;
