import { RangeRefusal } from "../../base/refusal.ts";
import { dayOf } from "../../base/wording.ts";
import { checkDate } from "../../generator/daily.ts";
import { dailyResults, streaksOf } from "../../storage/daily_results.ts";
import type { Host } from "../../controller/host.ts";
import { show } from "../../controller/panel.ts";
import { givenBoard } from "../play/given_games.ts";

/** Refuses a date that is no day, or whose day has not come. */
export function checkDailyDate(day: string, date: number): string {
  const today = dayOf(date);
  if (checkDate(day) <= today) return day;
  throw new RangeRefusal(
    `Cannot play the board of ${day} yet: today is ${today}, in UTC`,
  );
}

/** Plays a day's board or goes on with it: as practice, once the day has a result. */
export function playDaily(host: Host, daily = dayOf(host.date())): void {
  checkDailyDate(daily, host.date());
  host.work("dailyBoard", [daily], (dealt) => {
    const given = givenBoard({ format: "daily", ...dealt }, host.settings());
    host.games().playGiven({
      ...given,
      board: { ...given.board, mode: "no-guess" },
      daily,
      isPractice: daily in dailyResults(host.data.documents) || undefined,
    });
  });
}

/** Plays a day's board, or shows its result if it has one. */
export function openDaily(host: Host, day = dayOf(host.date())): void {
  if (day in dailyResults(host.data.documents)) {
    host.send(show("calendar", day));
  } else playDaily(host, day);
}

export function dailyStatus(host: Host): { isDone: boolean; streak: number } {
  const results = dailyResults(host.data.documents);
  const today = dayOf(host.date());
  return { isDone: today in results, streak: streaksOf(results, today).streak };
}
