import { facts, type Message } from "../../base/message.ts";
import { common } from "../../controller/en.ts";
import type { GivenGame } from "../../controller/games.ts";
import { feature, type Host } from "../../controller/host.ts";
import { jobsOf } from "../../controller/jobs.ts";
import { levelOf } from "../../engine/levels.ts";
import type { Mode } from "../../generator/deal.ts";
import type { AttemptStart } from "../../storage/attempt.ts";
import { say } from "./en.ts";

export const PLAY = feature({
  name: "play",
  screens: {
    games: { label: say.unfinishedGames, icon: "pause", menu: ["play", 40] },
  },
  commands: ["load"],
  load: () => import("./screens.ts"),
});

export const PLAY_JOBS = jobsOf<typeof import("./jobs.ts")>(PLAY, {
  checkDealable: say.tryingSettings,
  deal: common.makingBoard,
  explainMove: common.thinking,
  forgive: common.thinking,
  hintFor: common.thinking,
  oddsFor: common.findingOdds,
});

/** Starts a game on a given board, or goes on with it. The other one is kept. */
export function playGiven(host: Host, given: GivenGame): void {
  host.use(PLAY, (play) => play.startGiven(host, given));
}

/** What a game's title says. */
export type Titled = Readonly<{
  level: string;
  mode: Mode;
  daily?: string;
  isRace?: boolean;
  isPractice?: boolean;
  isAssisted?: boolean;
}>;

export function titledOf(
  { board, daily, rival }: Pick<AttemptStart, "board" | "daily" | "rival">,
  { isPractice, isAssisted }: Pick<Titled, "isPractice" | "isAssisted">,
): Titled {
  return {
    level: levelOf(board),
    mode: board.mode,
    daily,
    isRace: !!rival,
    isPractice,
    isAssisted,
  };
}

/** Names a game by its level or day, and whatever is unusual about it. */
export function titleOf(
  { level, mode, daily, isRace, isPractice, isAssisted }: Titled,
): Message {
  return facts(
    daily ? say.dailyTitle(daily) : common.level(level),
    !daily && mode !== "random" && say.mode(mode),
    isRace && say.race,
    isPractice ? say.practice : isAssisted && say.assisted,
  );
}
