import type { Cell } from "../../engine/grid.ts";
import type { Layout } from "../../engine/layout.ts";
import { utcDate } from "../../formats/dates.ts";
import { encodeGameId } from "../../formats/game_id.ts";
import { encodeLinkId } from "../../formats/link_id.ts";
import type { Source } from "../../formats/source.ts";
import type { Attempt } from "../../storage/attempt.ts";
import type { Scene } from "../view.ts";

/** A first cell that is a mine would end a shared game before it began. */
export function safeStart(layout: Layout, first?: Cell): Cell | undefined {
  return first === undefined || layout.mined[first] ? undefined : first;
}

export function shareId(layout: Layout, first?: Cell): string {
  return encodeGameId(layout, safeStart(layout, first));
}

/** A finished game's ID and, if it was won unaided, a link's ID with its time. */
export function sharingOf(
  layout: Layout,
  first: Cell | undefined,
  run: Readonly<{ won: boolean; ms: number; isAssisted?: boolean }>,
): Pick<Scene, "gameId" | "linkId"> {
  const gameId = shareId(layout, first);
  const canBeRaced = run.won && !run.isAssisted && run.ms > 0;
  return { gameId, linkId: canBeRaced ? encodeLinkId(gameId, run.ms) : gameId };
}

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
  };
}
