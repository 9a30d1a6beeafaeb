import { totalOf } from "./clicks.ts";
import type { Clicks } from "./recording.ts";

/** A game by its time and its 3BV. */
export type Run = Readonly<{ ms: number; bbbv: number; solvedBbbv: number }>;

/** A game by its clicks as well. */
export type Effort =
  & Run
  & Readonly<{ clicks: Clicks; effectiveClicks: Clicks }>;

/** The figures that ranking sites work out. One that would divide by 0 is null. */
export type Rates = Readonly<
  Record<"stnb" | "rqp" | "throughput" | "correctness", number | null>
>;

/** What makes STNB alike across the three ranked boards. A daily is Intermediate. */
const STNB_FACTORS = new Map([
  ["8x8x10", 36],
  ["intermediate", 162],
  ["daily", 162],
  ["expert", 435],
]);

function ratio(amount: number, per: number): number | null {
  return per > 0 ? amount / per : null;
}

/** `level` is as in a result. Only the ranked boards have an STNB. */
export function stnbOf(
  { ms, bbbv, solvedBbbv }: Run,
  level: string,
): number | null {
  const factor = STNB_FACTORS.get(level);
  if (!factor) return null;
  const work = factor * solvedBbbv * Math.sqrt(solvedBbbv / bbbv);
  return ratio(work, (ms / 1000) ** 1.7);
}

export function ratesOf(effort: Effort, level: string): Rates {
  const { ms, solvedBbbv, clicks, effectiveClicks } = effort;
  return {
    stnb: stnbOf(effort, level),
    rqp: ratio((ms / 1000) ** 2, solvedBbbv),
    throughput: ratio(solvedBbbv, totalOf(effectiveClicks)),
    correctness: ratio(totalOf(effectiveClicks), totalOf(clicks)),
  };
}
