import type { Cell } from "../../engine/grid.ts";
import type { Layout } from "../../engine/layout.ts";
import { encodeGameId } from "../../formats/game_id.ts";
import { encodeLinkId } from "../../formats/link_id.ts";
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
