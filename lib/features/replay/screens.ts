import { catalogue, type Phrase, worded } from "../../base/message.ts";
import type { CommandOf } from "../../controller/commands.ts";
import type { Host } from "../../controller/host.ts";
import type { KeyTable } from "../../controller/keys/binding.ts";
import type { ReplaySource } from "../../controller/parts/given_board.ts";
import { openStored } from "../../controller/parts/stored_games.ts";
import { historyOf } from "../../storage/history.ts";
import { REPLAY_KEYS } from "./keys.ts";
import { Replay } from "./replay.ts";
import { showZiniSolution } from "./zini_solution.ts";
import "../../coach/en.ts";

export { openReplay } from "./replay.ts";

export const SCREENS = {
  "watch": watchStored,
  "review-game": (host: Host, id?: string): void =>
    watchStored(host, id, "review"),
  "zini": showZiniSolution,
};

export const KEYS: KeyTable = {
  heading: catalogue("replay/keys", { it: "In a replay" }).it,
  bindings: REPLAY_KEYS,
};

export function receive(host: Host, { id }: CommandOf<"watch">): void {
  watchStored(host, id);
}

/** Reviews the game that has just ended. */
export function openReview(
  host: Host,
  source: ReplaySource,
  title: Phrase,
): void {
  const replay = new Replay(host, source, worded(title));
  replay.review(() => host.showActivity(replay));
}

function watchStored(host: Host, id = "", as?: "review"): void {
  host.redrawAfter(
    historyOf(host.data).result(id).then((result) =>
      openStored(host, result, as)
    ),
  );
}
