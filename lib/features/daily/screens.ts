import "../../coach/en.ts";
import type { Epilogue } from "../../controller/activity.ts";
import type { GivenGame } from "../../controller/games.ts";
import type { Host } from "../../controller/host.ts";
import { dailyBoard } from "../../generator/daily.ts";
import type { Attempt } from "../../storage/attempt.ts";
import { dayOfBoard } from "../../storage/daily_boards.ts";
import { DAILY_RESULTS, dailyResults } from "../../storage/daily_results.ts";
import { DELETIONS } from "../../storage/recount.ts";
import { openCalendar } from "./calendar.ts";
import { openDaily } from "./day.ts";
import { DailyEpilogue } from "./epilogue.ts";

export const SCREENS = { daily: openDaily, calendar: openCalendar };

export const DOCUMENTS = [DAILY_RESULTS];

export function epilogueFor(host: Host, attempt: Attempt): Epilogue {
  return new DailyEpilogue(host, attempt, attempt.daily!);
}

/** A day's board is that daily, however it is reached. */
export function asCounted(host: Host, given: GivenGame): GivenGame {
  const { data: { documents }, date } = host;
  const daily = given.daily ?? dayOfBoard(given.layout!, documents, date());
  if (!daily) return given;
  const board = { ...given.board, mode: "no-guess" } as const;
  const isAsDealt = given.given === 1 &&
    given.cursor === dailyBoard(daily).start;
  const isPractice = given.isPractice || given.isAssisted || !isAsDealt ||
    daily in dailyResults(documents);
  // A day whose result was deleted can be played again, but its mines were seen.
  const isAssisted = given.isAssisted ||
    documents.get(DELETIONS).days?.includes(daily);
  return {
    ...given,
    board,
    daily,
    isAssisted,
    isPractice: isPractice || undefined,
  };
}
