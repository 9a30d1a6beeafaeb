import { type Draft, type Message, sentences } from "../../base/message.ts";
import { dayOf, durationText } from "../../base/wording.ts";
import { common } from "../../controller/en.ts";
import type { Host } from "../../controller/host.ts";
import { control, type Panel } from "../../controller/panel.ts";
import { Errand } from "../../controller/parts/errand.ts";
import { show } from "../../controller/screens.ts";
import type { Offer, Row, SheetItem } from "../../controller/sheet.ts";
import { isFirstAttempt } from "../../storage/attempt.ts";
import {
  type DailyResults,
  dailyResults,
  dayAfter,
} from "../../storage/daily_results.ts";
import { movesIn } from "../play/entry.ts";
import { REPLAY } from "../replay/entry.ts";
import { checkDailyDate, playDaily } from "./day.ts";
import { say } from "./en.ts";
import { labels } from "./entry.ts";
import {
  msToNextMinute,
  nextBoard,
  outcomeOf,
  shareDaily,
  streakItem,
} from "./summary.ts";

const WEEKDAYS = Array.from({ length: 7 }, (_, at) => say.weekday(at));

/** Returns the month, as YYYY-MM, that lies some months after another. */
function monthAfter(month: string, months: number): string {
  const date = new Date(month);
  return dayOf(date.setUTCMonth(date.getUTCMonth() + months)).slice(0, 7);
}

/** One day's result, the streak, and a month of days to play or look back on. */
class Calendar implements Panel {
  readonly name = "calendar";
  readonly title = labels.daily;
  readonly controls = {
    month: (months: string): void =>
      this.#show(this.#day, monthAfter(this.#month, Number(months))),
    day: (day: string): void => this.#show(day, this.#month),
    play: (): void => playDaily(this.#host, this.#day),
    share: (): void =>
      this.#sharing.run(() => shareDaily(this.#host, this.#day)),
  };
  #host: Host;
  #day: string;
  #month: string;
  #results: DailyResults = {};
  /** The days whose first attempt is under way. */
  #begun: ReadonlySet<string | undefined>;
  #sharing: Errand;

  constructor(host: Host, day: string) {
    this.#host = host;
    this.#sharing = new Errand(host);
    this.#day = day;
    this.#month = day.slice(0, 7);
    this.#begun = new Set(
      host.data.games.all().map(({ saved }) => saved)
        .filter((it) => isFirstAttempt(it) && movesIn(it) > 0)
        .map(({ daily }) => daily),
    );
  }

  /** It counts down to the next board by the minute. */
  get refreshMs(): number {
    return msToNextMinute(this.#host.date());
  }

  items(): Draft<SheetItem>[] {
    // Another window may finish a day, and the document is small.
    this.#results = dailyResults(this.#host.data.documents);
    const months: Draft<Offer>[] = [
      {
        label: say.earlierMonth,
        command: control(this.controls, "month", "-1"),
      },
      { label: say.laterMonth, command: control(this.controls, "month", "1") },
    ];
    if (this.#today.startsWith(this.#month)) months.pop();
    return [
      ...this.#dayItems(),
      ...Object.keys(this.#results).length > 0
        ? [streakItem(this.#results, this.#today)]
        : [],
      { kind: "heading", text: say.month(this.#month) },
      { kind: "grid", columns: WEEKDAYS, cells: this.#cells() },
      { kind: "buttons", buttons: months },
    ];
  }

  get #today(): string {
    return dayOf(this.#host.date());
  }

  #show(day: string, month: string): void {
    this.#day = day;
    this.#month = month;
    this.#sharing.outcome = undefined;
  }

  #dayItems(): Draft<SheetItem>[] {
    const day = this.#day;
    const result = this.#results[day];
    const isToday = day === this.#today;
    const play = control(this.controls, "play");
    const share = control(this.controls, "share");
    const buttons: Draft<Offer>[] = result
      ? [
        { label: common.share, command: share, isPrimary: true },
        {
          label: common.review,
          command: show(REPLAY, "review-game", result.id),
        },
        { label: say.practise, command: play },
      ]
      : [{
        label: this.#begun.has(day) ? say.goOn : say.play,
        command: play,
        isPrimary: true,
      }];
    return [
      { kind: "heading", text: isToday ? say.today : say.day(day) },
      {
        kind: "text",
        text: this.#sharing.outcome ?? this.#describe(day, isToday),
      },
      { kind: "buttons", buttons, isPinned: true },
    ];
  }

  #describe(day: string, isToday: boolean): Message {
    const result = this.#results[day];
    const unplayed = isToday ? say.aboutToday : say.aboutEarlierDay;
    const about = this.#begun.has(day) ? say.youBegan : unplayed;
    return sentences(
      result ? say.outcomeSentence(outcomeOf(day, result)) : about,
      isToday && nextBoard(this.#host.date()),
    );
  }

  #cells(): (Draft<Row> | null)[] {
    const first = `${this.#month}-01`;
    const daysFromMonday = (new Date(first).getUTCDay() + 6) % 7;
    const cells: (Draft<Row> | null)[] = Array(daysFromMonday).fill(null);
    for (let day = first; day.startsWith(this.#month); day = dayAfter(day)) {
      cells.push(this.#cell(day));
    }
    return cells;
  }

  #cell(day: string): Draft<Row> {
    const text = `${Number(day.slice(8))}`;
    if (day > this.#today) return { text, tone: "quiet" };
    const command = control(this.controls, "day", day);
    const cell = { text, command, isChosen: day === this.#day };
    const result = this.#results[day];
    if (result) {
      return result.won
        ? { ...cell, tone: "good", detail: durationText(result.ms) }
        : { ...cell, tone: "bad", detail: say.lost };
    }
    if (this.#begun.has(day)) {
      return { ...cell, tone: "begun", detail: say.begun };
    }
    return { ...cell, tone: day === this.#today ? "current" : undefined };
  }
}

export function openCalendar(host: Host, day = dayOf(host.date())): void {
  host.showPanel(new Calendar(host, checkDailyDate(day, host.date())));
}
