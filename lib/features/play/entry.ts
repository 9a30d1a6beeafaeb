import { facts, type Message } from "../../base/message.ts";
import { common } from "../../controller/en.ts";
import type { GivenGame } from "../../controller/games.ts";
import { type Feature, feature, type Host } from "../../controller/host.ts";
import { jobsOf } from "../../controller/jobs.ts";
import { levelOf, PUZZLES } from "../../engine/levels.ts";
import type { Mode } from "../../generator/deal.ts";
import type { Attempt, AttemptStart } from "../../storage/attempt.ts";
import type { SavedGame } from "../../storage/saved_game.ts";
import type { Revision } from "../../storage/saved_games.ts";
import { say } from "./en.ts";

export const PLAY = feature({
  name: "play",
  screens: {
    games: {
      label: say.unfinishedGames,
      icon: "pause",
      menu: ["play", 40],
      isOffered: ({ data, games }) =>
        data.games.all().some((it) =>
          isListed(it) && it.saved.id !== games().id
        ),
    },
    resume: {},
    "read-around": {},
    "read-row": {},
  },
  commands: ["load"],
  load: () => import("./screens.ts"),
});

export function movesIn({ moves, given }: SavedGame): number {
  return moves.length / 2 - given;
}

/** What is left of a discarded daily only remembers its help and its clock. */
export function isListed({ saved }: Revision): boolean {
  return !saved.isSetAside || movesIn(saved) > 0;
}

export const PLAY_JOBS = jobsOf<typeof import("./jobs.ts")>(PLAY, {
  checkDealable: say.tryingSettings,
  deal: common.makingBoard,
  dealPuzzle: common.makingBoard,
  explainMove: common.thinking,
  gradeOf: common.thinking,
  redraw: common.thinking,
  stepsMet: common.thinking,
  hintFor: common.thinking,
  oddsFor: common.findingOdds,
});

/** Starts a game on a given board, or goes on with it. The other one is kept. */
export function playGiven(
  host: Host,
  given: GivenGame,
  notice?: Message,
): void {
  host.use(PLAY, (play) => play.startGiven(host, given, notice));
}

/** Returns the features that have something to add to a game. */
export function joinersOf({ features }: Host, { start }: Attempt): Feature[] {
  return features.filter(({ joins }) => joins?.(start));
}

/** What a game's title says. */
export type Titled = Readonly<{
  level: string;
  mode: Mode;
  daily?: string;
  grade?: number;
  /** The rating of a puzzle of the ladder. */
  rating?: number;
  isStrict?: boolean;
  isRace?: boolean;
  isPractice?: boolean;
  isAssisted?: boolean;
}>;

export function titledOf(
  { board, daily, rival, grade, ladder }: Pick<
    AttemptStart,
    "board" | "daily" | "rival" | "grade" | "ladder"
  >,
  { isPractice, isAssisted }: Pick<Titled, "isPractice" | "isAssisted">,
): Titled {
  const level = levelOf(board);
  return {
    // The grade says more than the number of steps that was asked for.
    level: grade && !(level in PUZZLES)
      ? levelOf({ ...board, hardSteps: 0 })
      : level,
    mode: board.mode,
    daily,
    grade,
    rating: ladder?.rating,
    isStrict: board.strict || undefined,
    isRace: !!rival,
    isPractice,
    isAssisted,
  };
}

/** Names a game by its level or day, and whatever is unusual about it. */
export function titleOf(
  titled: Titled,
): Message {
  const { level, mode, daily, grade, rating, isPractice, isAssisted } = titled;
  if (rating !== undefined) {
    return facts(say.ladderTitle(rating), isAssisted && say.assisted);
  }
  return facts(
    daily ? say.dailyTitle(daily) : common.level(level),
    grade
      ? say.hardSteps(grade)
      : !daily && mode !== "random" && say.mode(mode),
    titled.isStrict && say.strict,
    titled.isRace && say.race,
    isPractice ? say.practice : isAssisted && say.assisted,
  );
}
