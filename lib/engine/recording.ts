import { Game, type Rules } from "./game.ts";
import type { Layout } from "./layout.ts";
import type { Move } from "./moves.ts";

/** A move and its time in milliseconds. The first open, and any flag before it, is at 0. */
export type TimedMove = Move & Readonly<{ ms: number }>;

/** Clicks by button, wasted ones included. */
export type Clicks = Readonly<{ left: number; right: number; chord: number }>;

/** A game as it was played, from any program. Moves that changed nothing stay in. */
export type Recording = Readonly<{
  layout: Layout;
  rules: Rules;
  moves: readonly TimedMove[];
}>;

/** Runs a recording's moves through the rules and returns the game they leave. */
export function playOut({ layout, rules, moves }: Recording): Game {
  const game = new Game(layout, rules);
  for (const move of moves) game.play(move);
  return game;
}
