import { difficultyOf } from "./difficulty.ts";
import { checkLayout, type Layout } from "./layout.ts";
import { ziniOf } from "./zini.ts";

/** The standard measures of a board. */
export type Measures = Readonly<{
  /** 3BV: openings plus lone numbers, the fewest opens that clear the board. */
  bbbv: number;
  /** Connected groups of zeros. */
  openings: number;
  /** Connected groups of lone numbers, which have no zero beside them. */
  islands: number;
  /**
   * Greedy ZiNi, as Minesweeper Arbiter counts it: an estimate of the fewest
   * clicks that clear the board with flags and chords, if its mines are known.
   */
  zini: number;
}>;

/**
 * Measures how much work a board is.
 *
 * @example
 * ```ts
 * import { measure, parseBoard } from "@minesweeper/deno";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(measure(parseBoard("...\n.*.\n...")), {
 *   bbbv: 8,
 *   openings: 0,
 *   islands: 1,
 *   zini: 5,
 * });
 * ```
 */
export function measure(layout: Layout): Measures {
  const { bbbv, openings, islands } = difficultyOf(checkLayout(layout));
  return { bbbv, openings, islands, zini: ziniOf(layout) };
}
