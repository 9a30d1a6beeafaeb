import { pointOf } from "../../engine/grid.ts";
import { pathOf, pointerAt } from "../../engine/pointer_path.ts";
import type { PointerPath, TimedMove } from "../../engine/recording.ts";
import type { Attempt } from "../../storage/attempt.ts";

/** A mouse player may make the odd move by the keys. */
const LEAST_SHARE_BY_MOUSE = 0.9;

/**
 * Returns the mouse's path through a finished game, if the game was played with
 * it. Of a game that was begun before a reload, only a part would be known.
 */
export function playedPath(
  { places, moves, start }: Attempt,
): PointerPath | undefined {
  const path = pathOf(places, start.board);
  const own = moves.slice(start.given);
  if (!path || (start.moves?.length ?? 0) > (start.given ?? 0)) return;
  const isByMouse = ({ cell, ms }: TimedMove): boolean => {
    const [at, { x, y }] = [pointerAt(path, ms), pointOf(start.board, cell)];
    return Math.hypot(x + 0.5 - at.x, y + 0.5 - at.y) < 1;
  };
  const share = own.filter(isByMouse).length / own.length;
  return share >= LEAST_SHARE_BY_MOUSE ? path : undefined;
}
