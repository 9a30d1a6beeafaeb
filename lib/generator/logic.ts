import { areaOf, type Cell, type Size } from "../engine/grid.ts";
import { cluesOf } from "../engine/layout.ts";
import { COVERED } from "../engine/position.ts";
import { analyze } from "../solver/analyze.ts";
import { type Deducer, type DeducerSpot, HIDDEN } from "./deducer.ts";
import type { Logic } from "./modes.ts";

/** What a call of the solver costs on the smallest board, in steps. */
export const SOLVER_SETUP = 500;

/** Plays a game on and returns the logic that it needs, if `limit` is enough. */
export function logicNeeded(game: Deducer, limit: Logic): Logic | undefined {
  if (game.run(false)) return "basic";
  if (limit !== "basic" && game.run(true)) return "pairs";
  if (limit === "deep" && finishWithSolver(game)) return "deep";
}

/**
 * Says whether the solver can finish a game that is stuck. Given only a part
 * of the board to look at, it is quick but proves nothing.
 */
export function finishWithSolver(
  game: Deducer,
  size: Size = game.spec,
  corner: Cell = 0,
): boolean {
  const layout = game.layout(size, corner);
  const clues = cluesOf(layout);
  const first = game.spotOf(corner);
  const spotOf = (cell: Cell): DeducerSpot =>
    first + cell + Math.floor(cell / size.width) * (game.stride - size.width);
  do {
    game.steps += 4 * areaOf(size) + SOLVER_SETUP;
    const cells = clues.map((clue, cell) =>
      layout.mined[cell] || game.states[spotOf(cell)] & HIDDEN ? COVERED : clue
    );
    const { safe } = analyze({ ...layout, cells });
    if (safe.length === 0) return false;
    for (const cell of safe) game.decide(spotOf(cell));
  } while (!game.run(true));
  return true;
}
