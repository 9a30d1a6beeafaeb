import { MessageRefusal } from "../../base/message.ts";
import { dayOf } from "../../base/wording.ts";
import type { Host } from "../../controller/host.ts";
import { givenBoard } from "../../controller/parts/given_board.ts";
import { show } from "../../controller/screens.ts";
import { checkDate } from "../../generator/daily.ts";
import { dailyResults } from "../../storage/daily_results.ts";
import { playGiven } from "../play/entry.ts";
import { say } from "./en.ts";
import { DAILY, DAILY_JOBS } from "./entry.ts";

/** Refuses a date that is no day, or whose day has not come. */
export function checkDailyDate(day: string, date: number): string {
  const today = dayOf(date);
  if (checkDate(day) <= today) return day;
  throw new MessageRefusal(say.tooEarly(day, today));
}

/** Plays a day's board or goes on with it: as practice, once the day has a result. */
export function playDaily(host: Host, daily = dayOf(host.date())): void {
  checkDailyDate(daily, host.date());
  host.work(DAILY_JOBS.dailyBoard, [daily], (dealt) => {
    const given = givenBoard({ format: "daily", ...dealt }, host.settings());
    playGiven(host, { ...given, daily });
  });
}

/** Plays a day's board, or shows its result if it has one. */
export function openDaily(host: Host, day = dayOf(host.date())): void {
  if (day in dailyResults(host.data.documents)) {
    host.send(show(DAILY, "calendar", day));
  } else playDaily(host, day);
}
