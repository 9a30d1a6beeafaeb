import type { Host } from "../../controller/host.ts";
import type { Layout } from "../../engine/layout.ts";
import { type Move, targetsOf } from "../../engine/moves.ts";
import { dealOptions } from "../../generator/board_settings.ts";
import { dealAtRandom } from "../../generator/modes.ts";
import type { Attempt } from "../../storage/attempt.ts";
import { PLAY_JOBS } from "./entry.ts";

/** Settles where the mines are for a move, which may take a job, and calls `then`. */
export function settleMines(
  { work, games }: Host,
  attempt: Attempt,
  move: Move,
  strict: boolean | undefined,
  then: () => void,
): void {
  const { game, start: { board, seed } } = attempt;
  const lay = (layout: Layout): void => {
    game.lay(layout);
    then();
  };
  if (attempt.needsDeal(move)) {
    // The making of this puzzle was called off.
    if (board.hardSteps) return games().newGame();
    const request = { ...dealOptions(board), seed, start: move.cell };
    if (board.mode !== "no-guess") return lay(dealAtRandom(request));
    return work(PLAY_JOBS.deal, [request], lay);
  }
  const { layout, position } = game;
  const targets = targetsOf(position, move);
  const hits = ({ mined }: Layout): boolean =>
    targets.some((cell) => mined[cell]);
  const rules = { fair: board.mode === "fair", strict };
  if (!layout || targets.length === 0) return then();
  if (!(hits(layout) ? rules.fair : strict)) return then();
  work(PLAY_JOBS.redraw, [layout, position, targets, seed, rules], (drawn) => {
    if (!hits(layout) && hits(drawn)) attempt.dealt = layout;
    lay(drawn);
  });
}
