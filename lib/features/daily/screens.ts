import type { Epilogue } from "../../controller/activity.ts";
import type { Host } from "../../controller/host.ts";
import type { Attempt } from "../../storage/attempt.ts";
import { DAILY_RESULTS } from "../../storage/daily_results.ts";
import { openCalendar } from "./calendar.ts";
import { openDaily } from "./day.ts";
import { DailyEpilogue } from "./epilogue.ts";

export const SCREENS = { daily: openDaily, calendar: openCalendar };

export const DOCUMENTS = [DAILY_RESULTS];

export function epilogueFor(host: Host, attempt: Attempt): Epilogue {
  return new DailyEpilogue(host, attempt, attempt.daily!);
}
