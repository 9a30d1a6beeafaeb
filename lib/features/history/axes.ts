import { DAY_MS } from "../../base/durations.ts";
import type { Message } from "../../base/message.ts";
import { clockText } from "../../base/wording.ts";
import type { Result } from "../../storage/results.ts";
import { say } from "./en.ts";

const Y_STEPS = 3;
/** A pause is a gap if it is longer than this, and than this share of the axis. */
const GAP = { ms: 30 * DAY_MS, share: 0.25 };
/** What is left of a gap, as a share of the time that is plotted. */
const GAP_WIDTH = 0.06;
/** The plot names this many gaps at most, and so cuts no more. */
const MOST_GAPS = 3;

/** Where games lie across a plot. */
export type GameAxis = Readonly<{
  /** For each game, from 0 to 1. */
  shares: readonly number[];
  /** The games that come after a gap, in order. */
  gapEnds: readonly number[];
  labels: string[];
  notes: Message[];
}>;

/** Returns evenly spaced round numbers that reach from `least` to `most`. */
export function ticksFor(least: number, most: number): number[] {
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

export function axisByNumber({ length }: readonly Result[]): GameAxis {
  return {
    shares: Array.from({ length }, (_, at) => at / (length - 1)),
    gapEnds: [],
    labels: [1, Math.round((length + 1) / 2), length].map(String),
    notes: [],
  };
}

/** Takes games oldest first, and cuts out the long times in which there are none. */
export function axisByDate(games: readonly Result[]): GameAxis {
  const times = games.map(({ finishedAt }) => finishedAt);
  const pauses = times.map((time, at) => at && time - times[at - 1]);
  const span = times.at(-1)! - times[0];
  if (span === 0) return axisByNumber(games);
  const gapEnds: number[] = [];
  let plotted = span;
  const longest = [...pauses.keys()].filter((at) => pauses[at] > GAP.ms)
    .sort((a, b) => pauses[b] - pauses[a]).slice(0, MOST_GAPS);
  for (const at of longest) {
    if (pauses[at] <= plotted * GAP.share) break;
    gapEnds.push(at);
    plotted -= pauses[at];
  }
  gapEnds.sort((a, b) => a - b);
  for (const at of gapEnds) pauses[at] = plotted * GAP_WIDTH || 1;
  let width = 0;
  const offsets = pauses.map((pause) => width += pause);
  const timeAt = (share: number): number => {
    const next = offsets.findIndex((offset) => offset >= share * width);
    return times[next] -
      (gapEnds.includes(next) ? 0 : offsets[next] - share * width);
  };
  // Months, days or minutes, as the span calls for.
  const length = span > 90 * DAY_MS ? 7 : span > 2 * DAY_MS ? 10 : 16;
  const labelOf = (time: number): string => clockText(time).slice(0, length);
  return {
    shares: offsets.map((offset) => offset / width),
    gapEnds,
    labels: (length === 16 ? [0, 1] : [0, 0.5, 1]).map(timeAt).map(labelOf),
    notes: gapEnds.map((at) =>
      say.gapLeftOut(labelOf(times[at - 1]), labelOf(times[at]))
    ),
  };
}
