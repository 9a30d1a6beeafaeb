import { RangeRefusal } from "../../base/refusal.ts";
import { checkSize } from "../../engine/grid.ts";
import { positionIn, type Source } from "../../formats/contents.ts";
import type { Pixels } from "../../screenshot/pixels.ts";
import { openPosition } from "../editor/editor.ts";
import { givenBoard } from "./given_games.ts";
import { startRace } from "../race/screens.ts";
import { openReplay } from "../replay/replay.ts";
import type { Host } from "../../controller/host.ts";

/** Opens a board, position or replay, by default in the way that suits it. */
export function openSource(
  host: Host,
  source: Source,
  as?: "play" | "review" | "race",
  move?: number,
): void {
  const { layout, recording } = source;
  const position = positionIn(source);
  const spec = layout ?? position;
  if (!spec) throw new RangeRefusal("Cannot open a source with no board");
  checkSize(spec, host.platform.maxSide);
  if (as === "race" || source.msToBeat) startRace(host, source);
  else if (recording && as !== "play") {
    openReplay(host, { ...source, recording }, as === "review", move);
  } else if (position && !layout && as !== "play") {
    openPosition(host, position, source);
  } else {
    host.games().playGiven({
      ...givenBoard(source, host.settings()),
      // The board of someone else's game is not for the player's record.
      isPractice: recording && !source.isOwn,
    });
  }
}

export function openPicture(host: Host, pixels: Pixels, file?: Blob): void {
  host.work(
    "readPicture",
    [pixels],
    (source) =>
      openSource(host, { ...source, picture: { ...source.picture!, file } }),
  );
}
