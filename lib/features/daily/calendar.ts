import type { Draft, Phrase } from "../../base/message.ts";
import { counted, dayOf, durationText } from "../../base/wording.ts";
import type { Host } from "../../controller/host.ts";
import { namedControl, type Panel } from "../../controller/panel.ts";
import { show } from "../../controller/screens.ts";
import type { Offer, Row, SheetItem } from "../../controller/sheet.ts";
import {
  type DailyResults,
  dailyResults,
  dayAfter,
  streaksOf,
} from "../../storage/daily_results.ts";
import { REPLAY } from "../replay/entry.ts";
import { checkDailyDate, playDaily } from "./day.ts";
import {
  msToNextMinute,
  nextDayText,
  outcomeText,
  shareDaily,
} from "./summary.ts";

const WEEKDAYS = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];

/** Returns the month, as YYYY-MM, that lies some months after another. */
function monthAfter(month: string, months: number): string {
  const date = new Date(month);
  return dayOf(date.setUTCMonth(date.getUTCMonth() + months)).slice(0, 7);
}

function dateText(date: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString("en-GB", {
    ...parts,
    timeZone: "UTC",
  });
}

export function streakItem(
  results: DailyResults,
  today: string,
): Draft<SheetItem> {
  const { streak, bestStreak } = streaksOf(results, today);
  const days = Object.values(results);
  return {
    kind: "figures",
    figures: [
      ["Streak", counted(streak, "day")],
      ["Best streak", counted(bestStreak, "day")],
      ["Won", `${days.filter(({ won }) => won).length} of ${days.length}`],
    ],
  };
}

/** One day's result, the streak, and a month of days to play or look back on. */
class Calendar implements Panel {
  readonly name = "calendar";
  readonly title = "Daily board";
  #host: Host;
  #day: string;
  #month: string;
  #results: DailyResults = {};
  #shared?: Phrase;

  constructor(host: Host, day: string) {
    this.#host = host;

    this.#day = day;
    this.#month = day.slice(0, 7);
  }

  /** It counts down to the next board by the minute. */
  get refreshMs(): number {
    return msToNextMinute(this.#host.date());
  }

  items(): Draft<SheetItem>[] {
    // Another window may finish a day, and the document is small.
    this.#results = dailyResults(this.#host.data.documents);
    const months: Draft<Offer>[] = [
      { label: "Earlier month", command: namedControl("month", "-1") },
      ...this.#today.startsWith(this.#month)
        ? []
        : [{ label: "Later month", command: namedControl("month", "1") }],
    ];
    return [
      ...this.#dayItems(),
      streakItem(this.#results, this.#today),
      {
        kind: "heading",
        text: dateText(this.#month, { month: "long", year: "numeric" }),
      },
      { kind: "grid", columns: WEEKDAYS, cells: this.#cells() },
      { kind: "buttons", buttons: months },
    ];
  }

  control(name: string, value = ""): void {
    this.#shared = undefined;
    if (name === "month") this.#month = monthAfter(this.#month, Number(value));
    if (name === "day") this.#day = value;
    if (name === "play") playDaily(this.#host, this.#day);
    if (name === "share") this.#host.redrawAfter(this.#share());
  }

  get #today(): string {
    return dayOf(this.#host.date());
  }

  async #share(): Promise<void> {
    this.#shared = await shareDaily(this.#host, this.#results, this.#day);
  }

  #dayItems(): Draft<SheetItem>[] {
    const day = this.#day;
    const result = this.#results[day];
    const isToday = day === this.#today;
    const play = namedControl("play");
    const buttons: Draft<Offer>[] = result
      ? [
        { label: "Share", command: namedControl("share"), isPrimary: true },
        { label: "Review", command: show(REPLAY, "review-game", result.id) },
        { label: "Practise", command: play },
      ]
      : [{ label: "Play", command: play, isPrimary: true }];
    const name = dateText(day, {
      weekday: "long",
      day: "numeric",
      month: "long",
    });
    return [
      { kind: "heading", text: isToday ? "Today" : name },
      { kind: "text", text: this.#shared ?? this.#describe(day, isToday) },
      { kind: "buttons", buttons },
    ];
  }

  #describe(day: string, isToday: boolean): string {
    const result = this.#results[day];
    const next = nextDayText(this.#host.date());
    if (!result) {
      return isToday
        ? `Everyone gets the same board, and it needs no guess. Your first attempt counts. ${next}`
        : "You can still play this board. It mends no streak, unless you began it on its day.";
    }
    const outcome = `${outcomeText(day, result)}.`;
    return isToday ? `${outcome} ${next}` : outcome;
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
    const command = namedControl("day", day);
    const result = this.#results[day];
    if (!result) {
      return {
        text,
        command,
        tone: day === this.#today ? "current" : undefined,
      };
    }
    return result.won
      ? { text, command, tone: "good", detail: durationText(result.ms) }
      : { text, command, tone: "bad", detail: "lost" };
  }
}

export function openCalendar(host: Host, day = dayOf(host.date())): void {
  host.showPanel(new Calendar(host, checkDailyDate(day, host.date())));
}
