import { Game, type Rules } from "./game.ts";
import type { Layout } from "./layout.ts";
import type { Move } from "./moves.ts";

/** A move and its time in milliseconds. The first open, and any flag before it, is at 0. */
export type TimedMove = Move & Readonly<{ ms: number }>;

/** Clicks by button, wasted ones included. */
export type Clicks = Readonly<{ left: number; right: number; chord: number }>;

/**
 * The way that the pointer took over the board, from the first open to the end.
 * Each of its places has the same index in the three lists, and there is at least one.
 */
export type PointerPath = Readonly<{
  /** When it was at each place, in order, on the moves' clock. */
  times: Float64Array;
  /** In cells from the board's left edge, so the first cell's centre is at 0.5. */
  xs: Float64Array;
  /** In cells from the board's top edge. */
  ys: Float64Array;
  /** Its length at 16 pixels a cell, as it was before any thinning. */
  pixels: number;
}>;

/** A game as it was played, from any program. Moves that changed nothing stay in. */
export type Recording = Readonly<{
  layout: Layout;
  rules: Rules;
  moves: readonly TimedMove[];
  /** Only a game that was played with a mouse can have one. */
  path?: PointerPath;
}>;

/** Runs a recording's moves through the rules and returns the game they leave. */
export function playOut({ layout, rules, moves }: Recording): Game {
  const game = new Game(layout, rules);
  for (const move of moves) game.play(move);
  return game;
}
