import { utcDate } from "../../base/wording.ts";
import { safeStart } from "../../controller/parts/sharing.ts";
import type { Source } from "../../formats/contents.ts";
import type { Attempt } from "../../storage/attempt.ts";

/** Returns a finished game whole, and of any other only the position. */
export function sourceOf(attempt: Attempt): Source {
  const { game, firstCell } = attempt;
  if (!game.isOver) return { format: "game", position: game.position };
  const { recording } = attempt;
  const { layout } = recording;
  const start = safeStart(layout, firstCell);
  const { board: { mode }, isKnown } = attempt.start;
  const { isAssisted, isPractice, beganAt, finishedAt = 0, clock } = attempt;
  return {
    format: "game",
    layout,
    start,
    recording,
    date: utcDate(beganAt ?? finishedAt - clock.ms),
    conditions: { mode, isAssisted, isKnown },
    isOwn: !isPractice,
    dealt: attempt.dealt,
  };
}
