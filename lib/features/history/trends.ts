import { clamp } from "../../base/clamp.ts";
import { DAY_MS } from "../../base/durations.ts";
import type { Draft, Message, Phrase } from "../../base/message.ts";
import { clockText } from "../../base/wording.ts";
import { common } from "../../controller/en.ts";
import type { Chart } from "../../controller/sheet.ts";
import { isRanked } from "../../storage/counting.ts";
import { paceOf, type Result } from "../../storage/results.ts";
import { say } from "./en.ts";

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
  /** It is the value of the control that chooses it. */
  name: string;
  title: Message;
  counts: (result: Result) => boolean;
  valueOf: (result: Result) => number;
  /** What the line shows of each run of games. */
  average: (values: number[]) => number;
  summary: (run: number, first: number, last: number) => Message;
  tickLabel: (tick: number) => Phrase;
  /** Single games have no place on it, and its axis is fixed. */
  isRate?: boolean;
}>;

function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

export const TRENDS: readonly Trend[] = [{
  name: "Time",
  title: common.time,
  counts: isRanked,
  valueOf: ({ ms }) => ms / 1000,
  average: median,
  summary: say.timeTrend,
  tickLabel: say.secondsTick,
}, {
  name: "3BV/s",
  title: common.pace,
  counts: (result) => isRanked(result) && result.ms > 0,
  valueOf: (result) => paceOf(result)!,
  average: median,
  summary: say.paceTrend,
  tickLabel: String,
}, {
  name: "Win rate",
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
