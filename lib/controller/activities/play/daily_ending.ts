import { counted, dayOf } from "../../../base/wording.ts";
import { review } from "../../../coach/review.ts";
import type { Attempt } from "../../../storage/attempt.ts";
import {
  type DailyResults,
  dailyResults,
  isLate,
  recordDaily,
  streaksOf,
} from "../../../storage/daily_results.ts";
import { resultOf } from "../../../storage/results.ts";
import type { Action } from "../../actions.ts";
import type { Host } from "../../host.ts";
import { show } from "../../panels/panel.ts";
import type { Button } from "../../view.ts";
import { helpText, nextBoardText, shareDaily } from "./daily_summary.ts";

function resultRemark(
  results: DailyResults,
  day: string,
  date: number,
): string {
  const outcome = `This is the day's result, ${helpText(results[day])}.`;
  if (isLate(day, results[day])) {
    return `${outcome} An earlier day mends no streak.`;
  }
  const { streak } = streaksOf(results, dayOf(date));
  return `${outcome} Your streak is ${counted(streak, "day")}. ` +
    nextBoardText(date);
}

/** What the end of a daily board adds to the end of any game. */
export class DailyEnding {
  /** This attempt is the day's result, and not practice. */
  readonly isResult: boolean;
  readonly remark: string;
  /** What came of sharing, until the next action. */
  shared?: string;
  #host: Host;
  #day: string;

  constructor(host: Host, attempt: Attempt, day: string) {
    this.#host = host;
    this.#day = day;
    const { documents } = host.data;
    const result = resultOf(attempt);
    const results = dailyResults(documents);
    this.isResult = results[day]?.id === result.id;
    this.remark = this.isResult
      ? resultRemark(results, day, host.date())
      : "This was practice. The first attempt stays the day's result.";
    if (!this.isResult) return;
    // A daily board is small enough to review in a few milliseconds.
    recordDaily(documents, day, result, review(attempt.recording).accuracy);
  }

  get buttons(): Button[] {
    const share: Button = { action: "share", label: "Share", isPrimary: true };
    return [
      ...this.isResult ? [share] : [],
      { action: "calendar", label: "Calendar" },
    ];
  }

  handle(action: Action): boolean {
    this.shared = undefined;
    if (action === "calendar") this.#host.send(show("calendar", this.#day));
    else if (action === "share" && this.isResult) {
      this.#host.redrawAfter(this.#share());
    } else return false;
    return true;
  }

  async #share(): Promise<void> {
    const results = dailyResults(this.#host.data.documents);
    this.shared = await shareDaily(this.#host, results, this.#day);
  }
}
