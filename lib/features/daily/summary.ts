import { DAY_MS, MINUTE_MS } from "../../base/durations.ts";
import type { Phrase } from "../../base/message.ts";
import { clockText, counted, dayOf, durationText } from "../../base/wording.ts";
import { percent } from "../../coach/percent.ts";
import type { Host } from "../../controller/host.ts";
import {
  type DailyResult,
  type DailyResults,
  isLate,
  streaksOf,
} from "../../storage/daily_results.ts";

export function helpText({ isAssisted }: DailyResult): string {
  return isAssisted ? "with help" : "without help";
}

/** Returns how a day went, such as "Won in 1:23, with help". */
export function outcomeText(day: string, result: DailyResult): string {
  return [
    `${result.won ? "Won in" : "Lost after"} ${durationText(result.ms)}`,
    helpText(result),
    ...isLate(day, result) ? ["on a later day"] : [],
  ].join(", ");
}

export function msToNextMinute(date: number): number {
  return MINUTE_MS - date % MINUTE_MS;
}

/** Says when the next UTC day begins, in the player's own time. */
export function nextDayText(date: number): string {
  const msLeft = DAY_MS - date % DAY_MS;
  const minutes = Math.ceil(msLeft / MINUTE_MS);
  const hours = Math.floor(minutes / 60);
  const wait = [
    ...hours > 0 ? [counted(hours, "hour")] : [],
    ...minutes % 60 > 0 ? [counted(minutes % 60, "minute")] : [],
  ];
  const time = clockText(date + msLeft).slice(11, 16);
  return `The next board comes in ${wait.join(" ")}, at ${time} your time.`;
}

export function nextBoardText(results: DailyResults, date: number): string {
  return dayOf(date) in results
    ? nextDayText(date)
    : "Today's board is ready to play.";
}

/** Returns a few lines about a day's result that give nothing of its board away. */
function shareText(host: Host, results: DailyResults, day: string): string {
  const result = results[day];
  const { accuracy } = result;
  const today = dayOf(host.date());
  const { streak } = streaksOf(results, today);
  return [
    `Minesweeper daily ${day}`,
    outcomeText(day, result),
    accuracy !== undefined && `Accuracy ${percent(accuracy)}`,
    `Streak ${counted(streak, "day")}`,
    host.platform.linkTo?.(day === today ? "daily" : `daily-${day}`),
  ].filter(Boolean).join("\n");
}

/** Shares a day's result, and resolves to what the player should be told. */
export function shareDaily(
  host: Host,
  results: DailyResults,
  day: string,
): Promise<Phrase> {
  const text = shareText(host, results, day);
  return host.platform.share?.(text) ?? Promise.resolve(text);
}
