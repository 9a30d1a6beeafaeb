import type { Cell } from "../engine/grid.ts";

/** Words for the player, and the cells to highlight while they show. */
export type Note = Readonly<{
  text: string;
  /** Open numbers to look at. */
  clues?: readonly Cell[];
  /** Covered cells that the text calls "marked". */
  marked?: readonly Cell[];
  /** Covered cells shown as safe, with a tick. */
  safe?: readonly Cell[];
  /** Covered cells shown as mines. */
  mines?: readonly Cell[];
}>;
