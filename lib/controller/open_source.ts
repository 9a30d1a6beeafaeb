import { RangeRefusal } from "../base/refusal.ts";
import { checkSize } from "../engine/grid.ts";
import type { Source } from "../formats/source.ts";
import { givenBoard } from "./activities/play/given_board.ts";
import { openReplay } from "./activities/replay/replay.ts";
import { Study } from "./activities/study.ts";
import type { Host } from "./host.ts";

/** Opens a board, position or replay, by default in the way that suits it. */
export function openSource(
  host: Host,
  source: Source,
  as?: "play" | "review",
): void {
  const { layout, position, recording } = source;
  const spec = layout ?? position;
  if (!spec) throw new RangeRefusal("Cannot open a source with no board");
  checkSize(spec, host.platform.maxSide);
  if (recording && as !== "play") {
    openReplay(host, { ...source, recording }, as === "review");
  } else if (position && !layout && as !== "play") {
    host.showActivity(new Study(host, position));
  } else host.games().playGiven(givenBoard(source, host.settings()));
}
