import { type Draft, MessageRefusal } from "../../base/message.ts";
import type { Epilogue } from "../../controller/activity.ts";
import type { Host } from "../../controller/host.ts";
import {
  boardOfReplay,
  givenBoard,
} from "../../controller/parts/given_board.ts";
import { openStored } from "../../controller/parts/stored_games.ts";
import type { Gauge } from "../../controller/view.ts";
import { countClicks } from "../../engine/clicks.ts";
import { levelOf } from "../../engine/levels.ts";
import { encodeRecording } from "../../formats/own_replay.ts";
import { shortText } from "../../formats/plain_text.ts";
import type { Source } from "../../formats/source.ts";
import { effectiveBoard } from "../../generator/board_settings.ts";
import type { Attempt } from "../../storage/attempt.ts";
import { isRanked } from "../../storage/counting.ts";
import { historyOf } from "../../storage/history.ts";
import type { Rival } from "../../storage/rival.ts";
import { playGiven } from "../play/entry.ts";
import { say } from "./en.ts";
import { Race } from "./race.ts";

export const SCREENS = { "race-best": raceBest };

export function gaugeFor(attempt: Attempt): () => Draft<Gauge> {
  const race = new Race(attempt);
  return () => race.gauge;
}

export function epilogueFor(_: Host, attempt: Attempt): Epilogue {
  const race = new Race(attempt);
  const isWon = attempt.game.status === "won";
  return {
    remark: isWon ? race.comparison : undefined,
    details: [race.figure],
  };
}

export function raceAgainst(host: Host, source: Source): void {
  const { recording, msToBeat, player, isOwn } = source;
  if (recording) {
    const rival: Rival = {
      kind: isOwn ? "own" : "replay",
      player: player && !isOwn ? shortText(player) : undefined,
      ms: Math.round(countClicks(recording).ms),
      replay: encodeRecording(recording),
    };
    playGiven(host, { ...boardOfReplay({ ...source, recording }), rival });
  } else if (msToBeat) {
    const rival: Rival = { kind: "link", ms: msToBeat };
    playGiven(host, { ...givenBoard(source, host.settings()), rival });
  } else throw new MessageRefusal(say.nothingToRace);
}

/** Races the best time at the level and mode that are chosen. */
function raceBest(host: Host): void {
  const settings = effectiveBoard(host.settings());
  const filter = { level: levelOf(settings), mode: settings.mode, own: true };
  host.redrawAfter(
    historyOf(host.data).find(filter, "time").then((results) => {
      const best = results.find(isRanked);
      if (best) return openStored(host, best, "race");
      host.warn(say.noBest);
    }),
  );
}
