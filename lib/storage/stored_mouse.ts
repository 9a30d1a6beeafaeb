import { isAmount, isCount, isObject, isText } from "../base/shape.ts";
import { BUTTONS, totalOf } from "../engine/clicks.ts";
import { pathOf } from "../engine/pointer_path.ts";
import type { Clicks, Recording } from "../engine/recording.ts";
import type { Contents } from "../formats/contents.ts";
import { decodePlaces, encodePlaces } from "../formats/own_path.ts";
import type { Json } from "./documents.ts";
import type { StoredReplay } from "./entries.ts";

// A stored replay's `mouse` has what its moves do not say. It is carried as it
// is and read only here, so one that is damaged costs the game nothing else.

type Counts = Pick<Contents, "clicks" | "effectiveClicks">;

/** Returns the `mouse` to store for a replay, if it needs one beside the `countedClicks` of its moves. */
export function mouseOf(
  { recording, clicks, effectiveClicks }: Contents,
  countedClicks?: number,
): Json | undefined {
  const { path } = recording ?? {};
  // A file also counts the clicks that fell off the board.
  const counts = clicks && totalOf(clicks) !== countedClicks
    ? { clicks, effectiveClicks }
    : undefined;
  if (!recording || !path) return counts;
  return {
    ...counts,
    pixels: path.pixels,
    places: encodePlaces(path, recording),
  };
}

/** Returns the length of a stored game's path, if it has one. */
export function pixelsIn({ mouse }: Partial<StoredReplay>): number | undefined {
  return isAmount(mouse?.pixels) ? mouse.pixels : undefined;
}

/** Returns the clicks that a stored game's file counted, if its moves give others. */
export function countsIn({ mouse = {} }: Partial<StoredReplay>): Counts {
  const isClicks = (value: unknown): value is Clicks =>
    isObject(value) && BUTTONS.every((button) => isCount(value[button]));
  const { clicks, effectiveClicks } = mouse;
  return isClicks(clicks) && isClicks(effectiveClicks)
    ? { clicks, effectiveClicks }
    : {};
}

/** Returns a stored recording with its path, if it has one. */
export function withPath(replay: StoredReplay): Recording {
  const { recording, mouse } = replay;
  const pixels = pixelsIn(replay);
  const places = isText(mouse?.places) ? decodePlaces(mouse.places) : [];
  const path = pathOf(places, recording.layout);
  if (!path || pixels === undefined) return recording;
  return { ...recording, path: { ...path, pixels } };
}
