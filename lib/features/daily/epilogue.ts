import {
  type Draft,
  type Message,
  type Phrase,
  sentences,
} from "../../base/message.ts";
import { dayOf } from "../../base/wording.ts";
import type { Action } from "../../controller/actions.ts";
import type { Epilogue } from "../../controller/activity.ts";
import { common } from "../../controller/en.ts";
import type { Host } from "../../controller/host.ts";
import { Errand } from "../../controller/parts/errand.ts";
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
import { say } from "./en.ts";
import { DAILY } from "./entry.ts";
import { msToNextMinute, nextBoard, shareDaily } from "./summary.ts";

const SHARE: Draft<Button> = {
  action: "share",
  label: common.share,
  isPrimary: true,
};

/** What the end of a daily board adds to the end of any game. */
export class DailyEpilogue implements Epilogue {
  /** This attempt is the day's result, and not practice. */
  #isResult: boolean;
  #host: Host;
  #day: string;
  #results: DailyResults;
  #sharing: Errand;

  constructor(host: Host, attempt: Attempt, day: string) {
    this.#host = host;
    this.#day = day;
    this.#sharing = new Errand(host);
    const { documents } = host.data;
    const result = resultOf(attempt);
    const results = this.#results = dailyResults(documents);
    this.#isResult = results[day]?.id === result.id;
    if (!this.#isResult) return;
    host.work(REPLAY_JOBS.review, [attempt.recording], ({ accuracy }) => {
      recordDaily(documents, day, result, accuracy);
    });
  }

  /** What came of sharing, until the next action. */
  get news(): Phrase | undefined {
    return this.#sharing.outcome;
  }

  get remark(): Message {
    if (!this.#isResult) return say.wasPractice;
    const [day, results, date] = [this.#day, this.#results, this.#host.date()];
    const outcome = say.isResult(results[day].isAssisted);
    if (isLate(day, results[day])) return sentences(outcome, say.mendsNoStreak);
    const { streak } = streaksOf(results, dayOf(date));
    return sentences(
      outcome,
      streak > 0 && say.yourStreak(streak),
      dayOf(date) in results ? nextBoard(date) : say.boardIsReady,
    );
  }

  /** The remark counts down by the minute. */
  get refreshMs(): number | undefined {
    return this.#isResult ? msToNextMinute(this.#host.date()) : undefined;
  }

  get buttons(): Draft<Button>[] {
    return [
      ...this.#isResult ? [SHARE] : [],
      { action: "calendar", label: say.calendar },
    ];
  }

  handle(action: Action): boolean {
    this.#sharing.outcome = undefined;
    if (action === "calendar") {
      this.#host.send(show(DAILY, "calendar", this.#day));
    } else if (action === "share" && this.#isResult) {
      this.#sharing.run(() => shareDaily(this.#host, this.#day));
    } else return false;
    return true;
  }
}
