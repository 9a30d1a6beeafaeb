import type { Draft, Phrase } from "../../base/message.ts";
import { counted, dayOf } from "../../base/wording.ts";
import type { Action } from "../../controller/actions.ts";
import type { Epilogue } from "../../controller/activity.ts";
import type { Host } from "../../controller/host.ts";
import { show } from "../../controller/screens.ts";
import type { Button } from "../../controller/view.ts";
import type { Attempt } from "../../storage/attempt.ts";
import {
  type DailyResults,
  dailyResults,
  isLate,
  recordDaily,
  streaksOf,
} from "../../storage/daily_results.ts";
import { resultOf } from "../../storage/results.ts";
import { REPLAY_JOBS } from "../replay/entry.ts";
import { DAILY } from "./entry.ts";
import {
  helpText,
  msToNextMinute,
  nextBoardText,
  shareDaily,
} from "./summary.ts";

/** What the end of a daily board adds to the end of any game. */
export class DailyEpilogue implements Epilogue {
  /** This attempt is the day's result, and not practice. */
  readonly isResult: boolean;

  /** What came of sharing, until the next action. */
  news?: Phrase;
  #host: Host;
  #day: string;
  #results: DailyResults;

  constructor(host: Host, attempt: Attempt, day: string) {
    this.#host = host;
    this.#day = day;
    const { documents } = host.data;
    const result = resultOf(attempt);
    const results = this.#results = dailyResults(documents);
    this.isResult = results[day]?.id === result.id;

    if (!this.isResult) return;
    host.work(REPLAY_JOBS.review, [attempt.recording], ({ accuracy }) => {
      recordDaily(documents, day, result, accuracy);
    });
  }

  get remark(): string {
    if (!this.isResult) {
      return "This was practice, and is not the day's result.";
    }
    const [day, results, date] = [this.#day, this.#results, this.#host.date()];
    const outcome = `This is the day's result, ${helpText(results[day])}.`;
    if (isLate(day, results[day])) {
      return `${outcome} An earlier day mends no streak.`;
    }
    const { streak } = streaksOf(results, dayOf(date));
    return [
      outcome,
      streak > 0 && `Your streak is ${counted(streak, "day")}.`,
      nextBoardText(results, date),
    ].filter(Boolean).join(" ");
  }

  /** The remark counts down by the minute. */
  get refreshMs(): number | undefined {
    return this.isResult ? msToNextMinute(this.#host.date()) : undefined;
  }

  get buttons(): Draft<Button>[] {
    const share: Draft<Button> = {
      action: "share",
      label: "Share",
      isPrimary: true,
    };
    return [
      ...this.isResult ? [share] : [],
      { action: "calendar", label: "Calendar" },
    ];
  }

  handle(action: Action): boolean {
    this.news = undefined;
    if (action === "calendar") {
      this.#host.send(show(DAILY, "calendar", this.#day));
    } else if (action === "share" && this.isResult) {
      this.#host.redrawAfter(this.#share());
    } else return false;
    return true;
  }

  async #share(): Promise<void> {
    const results = dailyResults(this.#host.data.documents);
    this.news = await shareDaily(this.#host, results, this.#day);
  }
}
