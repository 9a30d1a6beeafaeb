import type { Cell } from "../../../engine/grid.ts";
import type { Layout } from "../../../engine/layout.ts";
import { encodeGameId } from "../../../formats/game_id.ts";
import type { Source } from "../../../formats/source.ts";
import type { Attempt } from "../../../storage/attempt.ts";

/** A first cell that is a mine would end a shared game before it began. */
export function safeStart(layout: Layout, first?: Cell): Cell | undefined {
  return first === undefined || layout.mined[first] ? undefined : first;
}

export function shareId(layout: Layout, first?: Cell): string {
  return encodeGameId(layout, safeStart(layout, first));
}

/** Returns a finished game whole, and of any other only the position. */
export function sourceOf(attempt: Attempt): Source {
  const { game, firstCell } = attempt;
  if (!game.isOver) return { format: "game", position: game.position };
  const { recording } = attempt;
  const { layout } = recording;
  const start = safeStart(layout, firstCell);
  return { format: "game", layout, start, recording };
}
