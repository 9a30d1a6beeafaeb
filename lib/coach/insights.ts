import {
  type Draft,
  type Message,
  sentences,
  worded,
} from "../base/message.ts";
import type { PartTime } from "./best_tenth.ts";
import { DRILL_KINDS, type DrillKind } from "./drill_kinds.ts";
import { REVIEW_WORDS as SAY } from "./en/review.ts";
import type {
  Example,
  InsightsTally,
  KindTally,
  TimeCounts,
} from "./insights_tally.ts";

/** How the player does at one kind of deduction. */
export type KindInsight = Readonly<{
  kind: DrillKind;
  /** The safe moves that it proves. */
  moves: number;
  /** Their median time, or `null` if they are too few to tell. */
  medianMs: number | null;
  /** The needless guesses and blunders that overlooked it. */
  mistakes: number;
  /** Those of them that were guesses made within a second. */
  quickGuesses: number;
}>;

/** A kind that is worth practising. */
export type Advice = Readonly<{
  kind: DrillKind;
  reason: string;
  example: Example;
  /** The time that it has cost in all. */
  costMs: number;
}>;

export type Insights = Readonly<{
  kinds: readonly KindInsight[];
  /** A sentence on how many losses were avoidable. */
  losses: string;
  /** The dearest first. */
  advice: readonly Advice[];
}>;

/** The fewest cases from which a median or a share is given. */
const LEAST_SAMPLE = 10;
/** One or two mistakes can be slips of the hand. */
const LEAST_MISTAKES = 3;
/** A difference this small is not worth a drill, however sure it is. */
const LEAST_SLOWDOWN = 1.2;
/** Anyone overlooks a kind now and then. */
const LEAST_OVERLOOKED = 0.1;
export const MOST_ADVICE = 3;

/** The median of a sample, and its 95% confidence interval. */
type Median = Readonly<
  { count: number; ms: number; low: number; high: number }
>;

/** `parts` can show that a kind is slow only because the hand travels further to it. */
export function draftInsights(
  tally: InsightsTally,
  parts: readonly PartTime[] = [],
): Draft<Insights> {
  const baseline = medianOf(tally.kinds["one-clue"]?.times);
  const pauses = new Map(
    parts.map((it) => [it.part, it.usualMs / it.usualCount]),
  );
  const baselineFor = (kind: DrillKind): Median | undefined => {
    const [pause, plain] = [pauses.get(kind), pauses.get("one-clue")];
    const isTravel = baseline && pause !== undefined && plain !== undefined &&
      pause - plain < (LEAST_SLOWDOWN - 1) * baseline.ms;
    return isTravel ? undefined : baseline;
  };
  return {
    kinds: DRILL_KINDS.map((kind) => {
      const { times = {}, mistakes = 0, quickGuesses = 0 } =
        tally.kinds[kind] ?? {};
      const medianMs = medianOf(times)?.ms ?? null;
      return { kind, moves: countOf(times), medianMs, mistakes, quickGuesses };
    }),
    losses: tellLosses(tally),
    advice: DRILL_KINDS
      .flatMap((kind) =>
        adviceOn(kind, tally.kinds[kind], baselineFor(kind)) ?? []
      )
      .sort((a, b) => b.costMs - a.costMs)
      .slice(0, MOST_ADVICE),
  };
}

/**
 * Finds the kinds that a fast player stops at and still overlooks, the commonest
 * first. A single clue is not one: such a player was looking elsewhere, or slipped.
 */
export function blindSpotsOf(
  { kinds }: InsightsTally,
): { kind: DrillKind; times: number; example: Example }[] {
  return DRILL_KINDS.flatMap((kind) => {
    const tally = kinds[kind];
    if (!tally || kind === "one-clue") return [];
    const times = tally.mistakes - tally.quickGuesses;
    const isOften = times >= LEAST_MISTAKES &&
      times >= LEAST_OVERLOOKED * (times + countOf(tally.times));
    return isOften ? { kind, times, example: tally.lastOversight! } : [];
  }).sort((a, b) => b.times - a.times);
}

function tellLosses({ losses, avoidableLosses }: InsightsTally): Message {
  if (losses === 0) return SAY.noLosses;
  if (losses === 1) return SAY.oneLoss(avoidableLosses > 0);
  const share = losses < LEAST_SAMPLE ? undefined : avoidableLosses / losses;
  return SAY.avoidableLosses(avoidableLosses, losses, share);
}

/** `baseline` is the time of a move that takes one clue: mostly the hand's. */
function adviceOn(
  kind: DrillKind,
  tally?: KindTally,
  baseline?: Median,
): Draft<Advice> | undefined {
  if (!tally) return;
  const median = medianOf(tally.times);
  const faults: Omit<Draft<Advice>, "kind">[] = [];
  if (tally.mistakes >= LEAST_MISTAKES) {
    faults.push({
      reason: SAY.overlooked(tally.mistakes, tally.losses),
      example: tally.lastMistake!,
      costMs: tally.riskedMs,
    });
  }
  if (median && baseline && isSlower(median, baseline)) {
    faults.push({
      reason: SAY.slow(median.ms, baseline.ms),
      example: tally.slowMove!,
      costMs: median.count * (median.ms - baseline.ms),
    });
  }
  if (faults.length === 0) return;
  faults.sort((a, b) => b.costMs - a.costMs);
  return {
    kind,
    reason: sentences(...faults.map(({ reason }) => reason)),
    example: faults[0].example,
    costMs: faults.reduce((sum, { costMs }) => sum + costMs, 0),
  };
}

function isSlower(median: Median, than: Median): boolean {
  return median.low > than.high && median.ms >= than.ms * LEAST_SLOWDOWN;
}

function countOf(times: TimeCounts): number {
  return Object.values(times).reduce((sum, count) => sum + count, 0);
}

function medianOf(times: TimeCounts = {}): Median | undefined {
  const count = countOf(times);
  if (count < LEAST_SAMPLE) return;
  const timeAt = (rank: number): number => {
    let seen = 0;
    // Whole-number keys come in ascending order.
    const [ms] = Object.entries(times).find(([, n]) => (seen += n) > rank)!;
    return Number(ms);
  };
  const middle = (count - 1) / 2;
  // How many lie below the true median is binomial, with deviation √count / 2.
  const margin = 1.96 * Math.sqrt(count) / 2;
  return {
    count,
    ms: (timeAt(Math.floor(middle)) + timeAt(Math.ceil(middle))) / 2,
    low: timeAt(Math.floor(middle - margin)),
    high: timeAt(Math.ceil(middle + margin)),
  };
}

export function insightsOf(tally: InsightsTally): Insights {
  return worded<Insights>(draftInsights(tally));
}
