import { counted, secondsText } from "../base/wording.ts";
import { DRILL_KINDS, type DrillKind } from "./drill_kinds.ts";
import type {
  Example,
  KindTally,
  Tally,
  TimeCounts,
} from "./insights_tally.ts";
import { percent } from "./percent.ts";

/** How the player does at one kind of deduction. */
export type KindInsight = Readonly<{
  kind: DrillKind;
  /** The safe moves that it proves. */
  moves: number;
  /** Their median time, or `null` if they are too few to tell. */
  medianMs: number | null;
  /** The needless guesses and blunders that overlooked it. */
  mistakes: number;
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
const MOST_ADVICE = 3;

/** The median of a sample, and its 95% confidence interval. */
type Median = Readonly<
  { count: number; ms: number; low: number; high: number }
>;

export function insightsOf(tally: Tally): Insights {
  const baseline = medianOf(tally.kinds["one-clue"]?.times);
  return {
    kinds: DRILL_KINDS.map((kind) => {
      const { times = {}, mistakes = 0 } = tally.kinds[kind] ?? {};
      const medianMs = medianOf(times)?.ms ?? null;
      return { kind, moves: countOf(times), medianMs, mistakes };
    }),
    losses: lossesText(tally),
    advice: DRILL_KINDS
      .flatMap((kind) => adviceOn(kind, tally.kinds[kind], baseline) ?? [])
      .sort((a, b) => b.costMs - a.costMs)
      .slice(0, MOST_ADVICE),
  };
}

function lossesText({ losses, avoidableLosses }: Tally): string {
  if (losses === 0) return "None of these games was lost.";
  if (losses === 1) {
    const verdict = avoidableLosses ? "avoidable" : "not avoidable";
    return `The one loss was ${verdict}.`;
  }
  const count = `${avoidableLosses} of ${counted(losses, "loss", "losses")}`;
  if (losses < LEAST_SAMPLE) {
    return `A better move would have avoided ${count}.`;
  }
  const share = percent(avoidableLosses / losses);
  return `A better move would have avoided ${count}, or ${share}.`;
}

/** `baseline` is the time of a move that takes one clue: mostly the hand's. */
function adviceOn(
  kind: DrillKind,
  tally?: KindTally,
  baseline?: Median,
): Advice | undefined {
  if (!tally) return;
  const median = medianOf(tally.times);
  const faults: Omit<Advice, "kind">[] = [];
  if (tally.mistakes >= LEAST_MISTAKES) {
    faults.push({
      reason: mistakesText(tally),
      example: tally.lastMistake!,
      costMs: tally.riskedMs,
    });
  }
  if (median && baseline && isSlower(median, baseline)) {
    faults.push({
      reason: `It takes you ${secondsText(median.ms)}, against ` +
        `${secondsText(baseline.ms)} for one clue.`,
      example: tally.slowMove!,
      costMs: median.count * (median.ms - baseline.ms),
    });
  }
  if (faults.length === 0) return;
  faults.sort((a, b) => b.costMs - a.costMs);
  return {
    kind,
    reason: faults.map(({ reason }) => reason).join(" "),
    example: faults[0].example,
    costMs: faults.reduce((sum, { costMs }) => sum + costMs, 0),
  };
}

function mistakesText({ mistakes, losses }: KindTally): string {
  if (losses === 0) return `You overlooked it ${mistakes} times.`;
  const games = counted(losses, "game");
  return `You overlooked it ${mistakes} times, which lost ${games}.`;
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
