import type { Draft, Phrase } from "../../base/message.ts";
import { type Figure, secondsText } from "../../base/wording.ts";
import { common } from "../../controller/en.ts";
import type { Host } from "../../controller/host.ts";
import { namedControl, type Panel } from "../../controller/panel.ts";
import { followHistory, READING } from "../../controller/parts/stored_games.ts";
import { show } from "../../controller/screens.ts";
import type { Chart, Offer, SheetItem } from "../../controller/sheet.ts";
import { type Best, bestAfter } from "../../storage/bests.ts";
import { namesIn } from "../../storage/claims.ts";
import { isOwn } from "../../storage/counting.ts";
import { historyOf } from "../../storage/history.ts";
import { groupOf, type Result } from "../../storage/results.ts";
import {
  bestPacedOf,
  groupsOf,
  quickestOf,
  type Records,
  resultText,
  type Standing,
  titleOf,
} from "../../storage/statistics.ts";
import { INSIGHTS } from "../insights/entry.ts";
import { reminderFor } from "./backup_reminder.ts";
import { BACKUP_LINK, HISTORY } from "./entry.ts";
import { originOf, paceText, whenText } from "./result_row.ts";
import { chartOf, TRENDS } from "./trends.ts";

/** The other levels and modes are offered on request. */
const FIRST_GROUPS = 5;

/** What is shown of one level and mode. */
export type Summary = Readonly<{
  title: string;
  figures: readonly Draft<Figure>[];
  /** Rows of records, each of which opens its game. */
  bests:
    readonly (readonly [label: string, records: readonly Draft<Offer>[]])[];
  /** What the records do not tell apart, if there are any. */
  pooling?: Phrase;
  charts: readonly Chart[];
}>;

function figuresOf(
  results: readonly Result[],
  standing: Standing,
): Draft<Figure>[] {
  const { played, won, streak, bestStreak } = standing;
  const imported = results.length - played;
  const { score } = results.reduce<Best>((best, it) => bestAfter(it, best), {
    score: 0,
  });
  const own: Draft<Figure>[] = [
    ["Played", `${played}`],
    ["Won", `${won} (${Math.round(won / played * 100)}%)`],
    ["Streak", `${streak}`],
    ["Best streak", `${bestStreak}`],
  ];
  return [
    ...played > 0 ? own : [],
    ...results.some(isOwn) ? [["Best score", `${score}`] as const] : [],
    ...imported > 0 ? [["Imported", `${imported}`] as const] : [],
  ];
}

function bestsOf(results: readonly Result[]): Draft<Offer>[] {
  const offer = (label: string, result: Result): Draft<Offer> => ({
    label: isOwn(result) ? label : `${label} ${originOf(result)}`,
    help: whenText(result),
    command: show(HISTORY, "game", result.id),
  });
  const paced = bestPacedOf(results);
  return [
    ...quickestOf(results).map((it) => offer(secondsText(it.ms), it)),
    ...paced ? [offer(paceText(paced), paced)] : [],
  ];
}

/** Takes the results of one level and mode, latest first. */
export function summaryOf(
  results: readonly Result[],
  standing: Standing,
): Summary {
  const own = results.filter(isOwn);
  const bests = ([
    ["Best", bestsOf(own)],
    ["Best without flags", bestsOf(own.filter((it) => it.style === "nf"))],
    ["Best by others", bestsOf(results.filter((it) => !isOwn(it)))],
  ] as const).filter(([, records]) => records.length > 0);
  // The games of several people make no trend.
  const plotted = own.length === 0 && namesIn(results).length === 1
    ? results
    : own;
  return {
    title: titleOf(results[0]),
    figures: figuresOf(results, standing),
    bests,
    pooling: bests.length > 0 ? common.pooled(standing.mode) : undefined,
    charts: TRENDS.flatMap((trend) => chartOf(trend, plotted) ?? []),
  };
}

function recentItems({ recent }: Records): Draft<SheetItem>[] {
  if (recent.length === 0) return [];
  return [{ kind: "heading", text: "Recent games" }, {
    kind: "list",
    rows: recent.map((result) => ({
      text: resultText(result),
      detail: whenText(result),
      command: { type: "watch", id: result.id },
    })),
  }];
}

/** The records and trends of one level and mode at a time. */
class StatisticsPanel implements Panel {
  readonly name = "stats";
  readonly title = "Statistics";
  #refresh: () => void;
  #records?: Records;
  #groups: Result[][] = [];
  #reminder = (): Draft<SheetItem>[] => [];
  #showsAllGroups = false;
  #group?: string;
  #summary?: Summary;
  #chart?: string;
  #emptyText = "";

  constructor(host: Host) {
    this.#refresh = followHistory(host, (results) => {
      this.#groups = groupsOf(results);
      this.#records = historyOf(host.data).summarise(results, host.date());
      this.#emptyText = results.length > 0
        ? "Practice games are in no statistic."
        : historyOf(host.data).emptyText;
      this.#reminder = reminderFor(host, results);
      this.#choose(this.#group);
    });
  }

  get view(): Panel["view"] {
    return { panel: "stats", records: this.#records };
  }

  items(): Draft<SheetItem>[] {
    this.#refresh();
    if (!this.#records) return [READING];
    const links: Draft<Offer>[] = this.#summary
      ? [{ label: "History", command: show(HISTORY, "history") }, {
        label: "Insights",
        command: show(INSIGHTS, "insights"),
      }]
      : [BACKUP_LINK];
    return [
      ...this.#summary
        ? this.#summaryItems(this.#summary)
        : [{ kind: "text", text: this.#emptyText } as const],
      ...recentItems(this.#records),
      { kind: "buttons", buttons: links },
      ...this.#reminder(),
    ];
  }

  control(name: string, value?: string): void {
    if (name === "group") this.#choose(value);
    if (name === "chart") this.#chart = value;
    if (name === "more") this.#showsAllGroups = true;
  }

  #choose(wanted?: string): void {
    const found = this.#groups.findIndex(([it]) => groupOf(it) === wanted);
    const at = Math.max(0, found);
    const results = this.#groups.at(at);
    this.#group = results && groupOf(results[0]);
    this.#summary = results && summaryOf(results, this.#records!.standings[at]);
  }

  #summaryItems(
    { title, figures, bests, pooling, charts }: Summary,
  ): Draft<SheetItem>[] {
    return [
      this.#groups.length > 1
        ? this.#groupChoice()
        : { kind: "heading", text: title },
      { kind: "figures", figures },
      ...bests.flatMap(([text, buttons]): Draft<SheetItem>[] => [
        { kind: "heading", text },
        { kind: "buttons", buttons },
      ]),
      ...pooling
        ? [{ kind: "text", text: pooling, isQuiet: true } as const]
        : [],
      ...this.#chartItems(charts),
    ];
  }

  #groupChoice(): Draft<SheetItem> {
    const groups = this.#groups.map(([latest]) => latest);
    const isCut = !this.#showsAllGroups && groups.length > FIRST_GROUPS + 1;
    const options = groups.slice(0, isCut ? FIRST_GROUPS : undefined).map((
      it,
    ) => ({ label: titleOf(it), command: namedControl("group", groupOf(it)) }));
    if (isCut) options.push({ label: "Others", command: namedControl("more") });
    const chosen = groups.findIndex((it) => groupOf(it) === this.#group);
    return { kind: "choice", label: "Level", options, chosen };
  }

  #chartItems(charts: readonly Chart[]): Draft<SheetItem>[] {
    if (charts.length === 0) return [];
    const titles = charts.map(({ title }) => title);
    const chosen = Math.max(0, titles.indexOf(this.#chart ?? ""));
    const options = titles
      .map((label) => ({ label, command: namedControl("chart", label) }));
    return [
      { kind: "choice", label: "Trend", options, chosen },
      { kind: "chart", chart: charts[chosen] },
    ];
  }
}

export function openStatistics(host: Host): void {
  host.showPanel(new StatisticsPanel(host));
}
