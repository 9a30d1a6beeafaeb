import type { Phrase } from "../../base/message.ts";
import type { CommandOf } from "../../controller/commands.ts";
import { common } from "../../controller/en.ts";
import type { Host } from "../../controller/host.ts";
import type { KeyTable } from "../../controller/keys/binding.ts";
import type { ReplaySource } from "../../controller/parts/given_board.ts";
import { openStored } from "../../controller/parts/stored_games.ts";
import { levelOf } from "../../engine/levels.ts";
import { historyOf } from "../../storage/history.ts";
import { say } from "./en.ts";
import { REPLAY_KEYS } from "./keys.ts";
import { Replay } from "./replay.ts";
import { showZiniSolution } from "./zini_solution.ts";
import "../../coach/en.ts";

export const SCREENS = {
  "watch": watchStored,
  "review-game": (host: Host, id?: string): void =>
    watchStored(host, id, "review"),
  "zini": showZiniSolution,
};

export const KEYS: KeyTable = {
  heading: say.keys,
  taken: say.keyTaken,
  names: {
    slower: say.slower,
    faster: say.fasterAction,
    race: say.race,
    zini: say.zini,
  },
  bindings: REPLAY_KEYS,
};

export function receive(host: Host, { id }: CommandOf<"watch">): void {
  watchStored(host, id);
}

/** Plays a recorded game, or starts its review, perhaps at the move of that `number`. */
export function openReplay(
  host: Host,
  source: ReplaySource,
  isReview: boolean,
  number?: number,
): void {
  const level = common.level(source.level ?? levelOf(source.recording.layout));
  const title = source.player ? say.playedBy(level, source.player) : level;
  const replay = new Replay(host, source, title);
  host.showActivity(replay);
  if (isReview) replay.review(undefined, number);
  else replay.handle("pause");
}

/** Reviews the game that has just ended. */
export function openReview(
  host: Host,
  source: ReplaySource,
  title: Phrase,
): void {
  const replay = new Replay(host, source, title);
  replay.review(() => host.showActivity(replay));
}

function watchStored(host: Host, id = "", as?: "review"): void {
  host.redrawAfter(
    historyOf(host.data).result(id).then((result) =>
      openStored(host, result, as)
    ),
  );
}
