import type { Trail } from "../../controller/view.ts";
import { buttonOf } from "../../engine/clicks.ts";
import { pointerAt } from "../../engine/pointer_path.ts";
import type { PointerPath, TimedMove } from "../../engine/recording.ts";

/** Longer than this, a trail would hide the cells that it crosses. */
const TRAIL_MS = 2000;

/** Returns the pointer's latest stretch, or once the game `isOver` its whole way. */
export function trailAt(
  path: PointerPath,
  moves: readonly TimedMove[],
  ms: number,
  isOver: boolean,
): Trail {
  const from = isOver ? 0 : Math.max(0, ms - TRAIL_MS);
  const isInTrail = (time: number): boolean => time >= from && time <= ms;
  const times = [from, ...path.times.filter(isInTrail), ms];
  return {
    points: times.map((time) => pointerAt(path, time)),
    clicks: moves.filter((it) => isInTrail(it.ms)).map(({ kind, ms }) => ({
      ...pointerAt(path, ms),
      button: buttonOf(kind),
    })),
  };
}
