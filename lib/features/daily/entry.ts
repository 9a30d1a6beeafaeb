import { catalogue } from "../../base/message.ts";
import { dayOf } from "../../base/wording.ts";
import { common } from "../../controller/en.ts";
import { feature } from "../../controller/host.ts";
import { jobsOf } from "../../controller/jobs.ts";
import { dailyResults, streaksOf } from "../../storage/daily_results.ts";
import type { Documents } from "../../storage/documents.ts";

export const labels = catalogue("daily/entry", {
  daily: "Daily board",
});

export const DAILY = feature({
  name: "daily",
  screens: {
    daily: { icon: "sun" },
    calendar: { label: labels.daily, icon: "calendar", menu: ["play", 10] },
  },
  joins: ({ daily }) => !!daily,
  load: () => import("./screens.ts"),
});

export const DAILY_JOBS = jobsOf<typeof import("./jobs.ts")>(DAILY, {
  dailyBoard: common.makingBoard,
});

/** Matches the name that a daily board is linked by, and an earlier day in it. */
export const DAILY_LINK = /^daily(?:-(.+))?$/;

/** Whether today's board has a result, and the streak. */
export type DailyStatus = Readonly<{ isDone: boolean; streak: number }>;

export function dailyStatus(documents: Documents, date: number): DailyStatus {
  const results = dailyResults(documents);
  const today = dayOf(date);
  return { isDone: today in results, streak: streaksOf(results, today).streak };
}
