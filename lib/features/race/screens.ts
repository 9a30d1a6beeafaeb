import { RangeRefusal } from "../../base/refusal.ts";
import { countClicks } from "../../engine/clicks.ts";
import { encodeRecording } from "../../formats/own_replay.ts";
import { shortText } from "../../formats/plain_text.ts";
import type { Source } from "../../formats/source.ts";
import type { Host } from "../../controller/host.ts";
import { givenBoard } from "../play/given_games.ts";
import { boardOfReplay } from "../../controller/parts/given_board.ts";

/** Starts a game against a source's replay, or against its time to beat. */
export function startRace(host: Host, source: Source): void {
  const { recording, msToBeat, player, isOwn } = source;
  if (recording) {
    const rival = {
      name: isOwn ? "your earlier run" : shortText(player || "the replay"),
      ms: Math.round(countClicks(recording).ms),
      replay: encodeRecording(recording),
    };
    host.games().playGiven({
      ...boardOfReplay({ ...source, recording }),
      rival,
    });
  } else if (msToBeat) {
    const rival = { name: "the shared time", ms: msToBeat };
    host.games().playGiven({ ...givenBoard(source, host.settings()), rival });
  } else {
    throw new RangeRefusal("Cannot race a board with no moves and no time");
  }
}
