import { Controller, type ControllerOptions } from "./controller.ts";
import { INLINE_RUNNER } from "./jobs/jobs.ts";
import { memoryStore } from "../storage/store.ts";

/** The options of {@linkcode createController}. */
export type GameOptions = Partial<
  Pick<ControllerOptions, "settings" | "seed" | "store" | "resume" | "now">
>;

/**
 * Returns a whole game, as the terminal and the page use it. It does its work
 * at once on the caller's thread, and by default stores nothing.
 *
 * @example Open a cell and read the view
 * ```ts
 * import { createController, LEVELS } from "@minesweeper/deno";
 * import { assertEquals } from "@std/assert";
 *
 * const controller = createController({ settings: LEVELS.expert, seed: "7" });
 * controller.send({ type: "open", cell: 0 });
 *
 * assertEquals(controller.view.status, "playing");
 * assertEquals(controller.view.board.at(0).tile, 0);
 * ```
 */
export function createController(options: GameOptions = {}): Controller {
  const { store = memoryStore() } = options;
  return new Controller({ ...options, store, runner: INLINE_RUNNER });
}
