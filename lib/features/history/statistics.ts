import {
  type Draft,
  facts,
  type Message,
  type Phrase,
} from "../../base/message.ts";
import type { Figure } from "../../base/wording.ts";
import { common } from "../../controller/en.ts";
import type { Host } from "../../controller/host.ts";
import { control, type Panel } from "../../controller/panel.ts";
import { followHistory, READING } from "../../controller/parts/stored_games.ts";
import { offerOf, show } from "../../controller/screens.ts";
import type { Chart, Offer, SheetItem } from "../../controller/sheet.ts";
import { type Best, bestAfter } from "../../storage/bests.ts";
import { namesIn } from "../../storage/claims.ts";
import { isOwn } from "../../storage/counting.ts";
import { historyOf } from "../../storage/history.ts";
import { groupOf, paceOf, type Result } from "../../storage/results.ts";
import {
  bestPacedOf,
  groupsOf,
  quickestOf,
  type Records,
  type Standing,
} from "../../storage/statistics.ts";
import { INSIGHTS } from "../insights/entry.ts";
import { reminderFor } from "./backup_reminder.ts";
import { say } from "./en.ts";
import { BACKUP_LINK, HISTORY, labels } from "./entry.ts";
import { noGamesIn, originOf, whenText } from "./result_row.ts";
import { chartOf, TRENDS } from "./trends.ts";

/** The other levels and modes are offered on request. */
const FIRST_GROUPS = 5;

/** What is shown of one level and mode. */
export type LevelSummary = Readonly<{
  title: Message;
  figures: readonly Draft<Figure>[];
  /** Rows of records, each of which opens its game. */
  bests:
    readonly (readonly [label: Message, records: readonly Draft<Offer>[]])[];
  /** What the records do not tell apart, if there are any. */
  pooling?: Phrase;
  /** By the name of their trend. */
  charts: ReadonlyMap<string, Draft<Chart>>;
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
    [say.played, `${played}`],
    [say.won, say.wins(won, played)],
    [say.streak, `${streak}`],
    [say.bestStreak, `${bestStreak}`],
  ];
  return [
    ...played > 0 ? own : [],
    ...results.some(isOwn) ? [[say.bestScore, `${score}`] as const] : [],
    ...imported > 0 ? [[say.importedCount, `${imported}`] as const] : [],
  ];
}

function bestsOf(results: readonly Result[]): Draft<Offer>[] {
  const offer = (label: Message, result: Result): Draft<Offer> => ({
    label: isOwn(result)
      ? label
      : say.othersRecord(label, facts(...originOf(result))),
    help: whenText(result),
    command: show(HISTORY, "game", result.id),
  });
  const paced = bestPacedOf(results);
  return [
    ...quickestOf(results).map((it) => offer(common.seconds(it.ms), it)),
    ...paced ? [offer(say.pace(paceOf(paced)), paced)] : [],
  ];
}

/** Takes the results of one level and mode, latest first. */
export function summaryOf(
  results: readonly Result[],
  standing: Standing,
): LevelSummary {
  const own = results.filter(isOwn);
  const bests = ([
    [common.best, bestsOf(own)],
    [say.bestWithoutFlags, bestsOf(own.filter((it) => it.style === "nf"))],
    [say.bestByOthers, bestsOf(results.filter((it) => !isOwn(it)))],
  ] as const).filter(([, records]) => records.length > 0);
  // The games of several people make no trend.
  const plotted = own.length === 0 && namesIn(results).length === 1
    ? results
    : own;
  const charts = new Map<string, Draft<Chart>>();
  for (const trend of TRENDS) {
    const chart = chartOf(trend, plotted);
    if (chart) charts.set(trend.name, chart);
  }
  return {
    title: say.group(results[0]),
    figures: figuresOf(results, standing),
    bests,
    pooling: bests.length > 0 ? common.pooled(standing.mode) : undefined,
    charts,
  };
}

function recentItems({ recent }: Records): Draft<SheetItem>[] {
  if (recent.length === 0) return [];
  return [{ kind: "heading", text: say.recentGames }, {
    kind: "list",
    rows: recent.map((result) => ({
      text: say.outcome(result),
      detail: whenText(result),
      command: { type: "watch", id: result.id },
    })),
  }];
}

/** The records and trends of one level and mode at a time. */
class StatisticsPanel implements Panel {
  readonly name = "stats";
  readonly title = labels.stats;
  readonly controls = {
    group: (group: string): void => this.#choose(group),
    chart: (name: string): void => void (this.#chart = name),
    more: (): void => void (this.#showsAllGroups = true),
  };
  #refresh: () => void;
  #records?: Records;
  #groups: Result[][] = [];
  #reminder = (): Draft<SheetItem>[] => [];
  #showsAllGroups = false;
  #group?: string;
  #summary?: LevelSummary;
  #chart = "";
  #emptyText = say.noGames;

  constructor(host: Host) {
    this.#refresh = followHistory(host, (results) => {
      this.#groups = groupsOf(results);
      this.#records = historyOf(host.data).summarise(results, host.date());
      this.#emptyText = results.length > 0
        ? say.onlyPractice
        : noGamesIn(historyOf(host.data));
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
      ? [offerOf(HISTORY, "history"), offerOf(INSIGHTS, "insights")]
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

  #choose(wanted?: string): void {
    const found = this.#groups.findIndex(([it]) => groupOf(it) === wanted);
    const at = Math.max(0, found);
    const results = this.#groups.at(at);
    this.#group = results && groupOf(results[0]);
    this.#summary = results && summaryOf(results, this.#records!.standings[at]);
  }

  #summaryItems(
    { title, figures, bests, pooling, charts }: LevelSummary,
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
    ) => ({
      label: say.group(it),
      command: control(this.controls, "group", groupOf(it)),
    }));
    if (isCut) {
      options.push({
        label: say.others,
        command: control(this.controls, "more"),
      });
    }
    const chosen = groups.findIndex((it) => groupOf(it) === this.#group);
    return { kind: "choice", label: say.level, options, chosen };
  }

  #chartItems(charts: LevelSummary["charts"]): Draft<SheetItem>[] {
    if (charts.size === 0) return [];
    const chosen = Math.max(0, [...charts.keys()].indexOf(this.#chart));
    const options = [...charts].map(([name, { title }]) => ({
      label: title,
      command: control(this.controls, "chart", name),
    }));
    return [
      { kind: "choice", label: say.trend, options, chosen },
      { kind: "chart", chart: [...charts.values()][chosen] },
    ];
  }
}

export function openStatistics(host: Host): void {
  host.showPanel(new StatisticsPanel(host));
}
