import { clamp } from "../../base/clamp.ts";
import { DAY_MS } from "../../base/durations.ts";
import type { Draft, Message, Phrase } from "../../base/message.ts";
import { clockText } from "../../base/wording.ts";
import { common } from "../../controller/en.ts";
import type { Host } from "../../controller/host.ts";
import { control } from "../../controller/panel.ts";
import { followHistory, READING } from "../../controller/parts/stored_games.ts";
import type { Chart, SheetItem } from "../../controller/sheet.ts";
import { namesIn } from "../../storage/claims.ts";
import { isOwn, isRanked } from "../../storage/counting.ts";
import { groupOf, paceOf, type Result } from "../../storage/results.ts";
import { groupsOf } from "../../storage/statistics.ts";
import { say } from "./en.ts";
import { labels } from "./entry.ts";

/** Fewer games than this show no trend. */
const LEAST_GAMES = 5;
const MOST_POINTS = 400;
const MOST_LINE_POINTS = 80;
const LONGEST_RUN = 100;
const Y_STEPS = 3;
/** The axis leaves out this share of the highest values, so one slip flattens nothing. */
const OUTLIERS = 0.02;

/** Something that can be plotted over time. */
type Trend = Readonly<{
  title: Message;
  counts: (result: Result) => boolean;
  valueOf: (result: Result) => number;
  /** What the line shows of each run of games. */
  average: (values: number[]) => number;
  summary: (run: number, first: number, last: number) => Message;
  tickLabel: (tick: number) => Phrase;
  /** Single games have no place on it, and its axis is fixed. */
  isRate?: boolean;
  /** It waits for the player to ask for such figures. */
  isAdvanced?: boolean;
}>;

function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

export const TRENDS: readonly Trend[] = [{
  title: common.time,
  counts: isRanked,
  valueOf: ({ ms }) => ms / 1000,
  average: median,
  summary: say.timeTrend,
  tickLabel: say.secondsTick,
}, {
  title: common.pace,
  counts: (result) => isRanked(result) && result.ms > 0,
  valueOf: (result) => paceOf(result)!,
  average: median,
  summary: say.paceTrend,
  tickLabel: String,
  isAdvanced: true,
}, {
  title: say.winRate,
  counts: ({ isImported }) => !isImported,
  valueOf: ({ won }) => won ? 100 : 0,
  average: (values) => values.reduce((a, b) => a + b) / values.length,
  summary: say.rateTrend,
  tickLabel: say.percentTick,
  isRate: true,
}];

/** Returns at most `most` indices, evenly spread from the first to the last. */
function spread(length: number, most: number): number[] {
  const count = Math.min(length, most);
  return Array.from(
    { length: count },
    (_, at) => Math.round(at * (length - 1) / (count - 1)),
  );
}

/** Returns evenly spaced round numbers that reach from `least` to `most`. */
function ticksFor(least: number, most: number): number[] {
  const rough = (most - least || most || 1) / Y_STEPS;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 5, 10].find((it) => it * power >= rough)!;
  const first = Math.floor(least / step);
  const steps = Math.max(1, Math.ceil(most / step) - first);
  return Array.from(
    { length: steps + 1 },
    (_, at) => Number(((first + at) * step).toPrecision(6)),
  );
}

/** Labels a span of time by months, days or minutes, as its length calls for. */
function timeLabels(from: number, span: number): string[] {
  const length = span > 90 * DAY_MS ? 7 : span > 2 * DAY_MS ? 10 : 16;
  return (length === 16 ? [0, 1] : [0, 0.5, 1])
    .map((share) => clockText(from + span * share).slice(0, length));
}

/** Plots results, which it takes latest first, if there are enough of them. */
export function chartOf(
  trend: Trend,
  results: readonly Result[],
): Draft<Chart> | undefined {
  const games = results.filter(trend.counts).reverse();
  const { length } = games;
  if (length < LEAST_GAMES) return;
  const values = games.map(trend.valueOf);
  const run = clamp(Math.round(Math.sqrt(length) * 2), 3, LONGEST_RUN);
  const averageAround = (at: number): number => {
    const start = clamp(at - Math.floor(run / 2), 0, length - run);
    return trend.average(values.slice(start, start + run));
  };
  const shown = trend.isRate ? [] : spread(length, MOST_POINTS);
  const sorted = shown.map((at) => values[at]).sort((a, b) => a - b);
  const ticks = trend.isRate ? ticksFor(0, 100) : ticksFor(
    sorted[0],
    sorted.at(-1 - Math.floor(sorted.length * OUTLIERS))!,
  );
  const from = games[0].finishedAt;
  const span = games[length - 1].finishedAt - from;
  const place = (at: number, value: number): [number, number] => [
    span ? (games[at].finishedAt - from) / span : at / (length - 1),
    clamp((value - ticks[0]) / (ticks.at(-1)! - ticks[0]), 0, 1),
  ];
  return {
    title: trend.title,
    summary: trend.summary(run, averageAround(0), averageAround(length)),
    points: shown.map((at) => place(at, values[at])),
    line: spread(length, MOST_LINE_POINTS)
      .map((at) => place(at, averageAround(at))),
    xLabels: timeLabels(from, span),
    yLabels: ticks.map((tick) => trend.tickLabel(tick)),
  };
}

/** The games of several people make no trend. */
function plottedOf(results: readonly Result[]): readonly Result[] {
  const own = results.filter(isOwn);
  return own.length === 0 && namesIn(results).length === 1 ? results : own;
}

/** Plots the results of one level and mode, which it takes latest first. */
export function chartsOf(
  results: readonly Result[],
  isAdvanced: boolean,
): Draft<Chart>[] {
  const plotted = plottedOf(results);
  return TRENDS.filter((trend) => isAdvanced || !trend.isAdvanced)
    .flatMap((trend) => chartOf(trend, plotted) ?? []);
}

/** Shows the plots of a level and mode, by default those of the last game. */
export function openTrends(host: Host, group?: string): void {
  let games: Result[] = [];
  let charts: Draft<Chart>[] = [];
  let chosen = 0;
  const controls = { chart: (at: string): void => void (chosen = +at) };
  const refresh = followHistory(host, (results) => {
    games = groupsOf(results).find(([it]) => !group || groupOf(it) === group) ??
      [];
    charts = chartsOf(games, host.settings().advancedFigures);
  });
  const items = (): Draft<SheetItem>[] => {
    if (!refresh()) return [READING];
    const chart = charts[chosen] ?? charts[0];
    if (!chart) return [{ kind: "text", text: say.tooFewToPlot(LEAST_GAMES) }];
    const options = charts.map(({ title }, at) => ({
      label: title,
      command: control(controls, "chart", `${at}`),
    }));
    const label = say.group(games[0]);
    return [
      options.length > 1
        ? { kind: "choice", label, options, chosen }
        : { kind: "heading", text: label },
      { kind: "chart", chart },
    ];
  };
  host.showPanel({ name: "trends", title: labels.trends, controls, items });
}
