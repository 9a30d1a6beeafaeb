import { MINE, type Minefield, type Spot, UNKNOWN } from "./field.ts";
import { riskLostAnyway } from "./likely_tosses.ts";
import { type FieldOdds, oddsOf, settleProved } from "./odds.ts";
import type { Budget } from "./sweep.ts";

// A guess's score estimates the logarithm of the chance of winning, less a
// constant. The weights were fitted to games played on from rival guesses.
const SAFETY = 0.45;
/** Safety counts for more when the guess settles few cells. */
const SAFETY_PER_UNSETTLED = 0.04;
const MAX_SETTLED = 10;
const LOST_ANYWAY = 0.56;
const KNOWN_MINE_NEAR = 0.003;
const NEXT_RISK = 1.08;
const FREE_RISK = 0.056;
/** A cell with more unknown neighbours shows a number that says less. */
const RISK_PER_NEIGHBOUR = 0.01;
const OUTSIDE_NEIGHBOURS = 4;
/** A safe cell's chance of leading nowhere, by its unknown neighbours. */
const STALL = [1, 0.22, 0.29, 0.36, 0.43, 0.5, 0.57, 0.64, 0.71];

/** How safe a guess must be, as a share of the safest, to be looked into. */
const CUT_OFF = 0.85;
const OUTSIDE_CUT_OFF = 0.95;
/** Numbers that are together less likely than this are not looked into. */
const MIN_CHANCE = 0.002;
/** Values that are closer than this differ only by rounding. */
const TIE = 1e-9;
const STEPS = 2e6;

/** Ranks the nearly safest cells by what each number they may show leads to. */
export function bestByLookahead(
  field: Minefield,
  odds: FieldOdds,
  unknown: readonly Spot[],
  risks: Float64Array,
): Spot {
  const lost = riskLostAnyway(field, odds, unknown, risks, { steps: STEPS });
  const guesses = candidates(
    field,
    odds,
    unknown,
    (spot) => Math.min(1, 1 - risks[spot] + (lost.get(spot) ?? 0)),
  );
  const budget = { steps: STEPS };
  let best = guesses[0].spot;
  let top = -Infinity;
  for (const { spot, promise } of guesses) {
    const safety = 1 - risks[spot];
    const ceiling = SAFETY * Math.log(safety) +
      LOST_ANYWAY * (promise - safety) / safety +
      KNOWN_MINE_NEAR * field.minesNear[spot];
    const limit = ceiling - top - TIE;
    const cost = costAfter(field, odds, spot, risks, limit, budget);
    if (budget.steps < 0) break;
    if (cost < limit) [best, top] = [spot, ceiling - cost];
  }
  return best;
}

/** Lists the guesses that are worth a look, the most promising first. */
function candidates(
  { state, around, unknownNear }: Minefield,
  { regions }: FieldOdds,
  unknown: readonly Spot[],
  promiseOf: (spot: Spot) => number,
): { spot: Spot; promise: number }[] {
  const isOutside = state.map((value) => Number(value === UNKNOWN));
  const outsideNear = unknownNear.slice();
  for (const { region } of regions) {
    for (const { spots } of region.groups) {
      for (const spot of spots) {
        isOutside[spot] = 0;
        for (const by of around) outsideNear[spot + by]--;
      }
    }
  }
  const isTelling = (spot: Spot): boolean =>
    unknownNear[spot] > 0 &&
    (!isOutside[spot] || outsideNear[spot] <= OUTSIDE_NEIGHBOURS);
  const telling = unknown.filter(isTelling);
  const guesses = (telling.length > 0 ? telling : unknown)
    .map((spot) => ({ spot, promise: promiseOf(spot) }))
    .sort((a, b) => b.promise - a.promise);
  return guesses.filter(({ spot, promise }) =>
    promise >=
      guesses[0].promise * (isOutside[spot] ? OUTSIDE_CUT_OFF : CUT_OFF)
  );
}

/** The mean cost of what a guess leaves. It stops early once past `limit`. */
function costAfter(
  field: Minefield,
  odds: FieldOdds,
  spot: Spot,
  risks: Float64Array,
  limit: number,
  budget: Budget,
): number {
  const { length } = field.trail;
  const safety = 1 - risks[spot];
  let cost = 0;
  let unseen = 1;
  for (const number of likeliestFirst(field, spot, risks)) {
    if (cost >= limit || unseen < MIN_CHANCE) break;
    field.reveal(spot, number);
    const after = oddsOf(field, budget, odds);
    if (after) {
      const chance = Math.exp(after.logLayouts - odds.logLayouts) / safety;
      settleProved(field, after);
      // A cell that can show only one number teaches nothing.
      cost += chance > 1 - TIE
        ? Infinity
        : chance * costOf(field, after, length, safety);
      unseen -= chance;
    }
    field.undo(length);
  }
  return cost;
}

/** The numbers that a spot could show, those nearest to their mean first. */
function likeliestFirst(
  { around, minesNear, unknownNear }: Minefield,
  spot: Spot,
  risks: Float64Array,
): number[] {
  const mean = around.reduce((sum, by) => sum + risks[spot + by], 0);
  const numbers: number[] = [];
  let low = minesNear[spot];
  let high = low + unknownNear[spot];
  while (low <= high) numbers.push(mean - low > high - mean ? low++ : high--);
  return numbers.reverse();
}

/** What an outcome lacks, judged by the cells settled since `moment`. */
function costOf(
  field: Minefield,
  odds: FieldOdds,
  moment: number,
  safety: number,
): number {
  const { trail, state, shown, unknownNear } = field;
  let stall = field.unknowns > 0 ? 1 : 0;
  let unsettled = MAX_SETTLED * stall;
  for (let i = moment; i < trail.length; i++) {
    const spot = trail[i];
    if (spot < 0 || shown[spot]) continue;
    if (state[spot] !== MINE) stall *= STALL[unknownNear[spot]];
    if (state[spot] === MINE || unknownNear[spot] > 0) unsettled--;
  }
  return NEXT_RISK * stall * Math.max(0, nextRisk(field, odds) - FREE_RISK) -
    SAFETY_PER_UNSETTLED * Math.max(0, unsettled) * Math.log(safety);
}

/** The mean of the two best guesses, as the very best may turn out poor. */
function nextRisk({ unknownNear }: Minefield, odds: FieldOdds): number {
  const hasOutside = odds.outside > 0 && odds.outsideRisk > 0;
  let lowest = hasOutside
    ? odds.outsideRisk + RISK_PER_NEIGHBOUR * OUTSIDE_NEIGHBOURS
    : 0.5;
  let second = lowest;
  odds.regions.forEach(({ region }, r) =>
    region.groups.forEach(({ spots }, g) => {
      const risk = odds.risks[r][g];
      if (risk === 0 || risk > second) return;
      for (const spot of spots) {
        if (unknownNear[spot] === 0) continue;
        const rating = risk + RISK_PER_NEIGHBOUR * unknownNear[spot];
        second = Math.min(second, Math.max(rating, lowest));
        lowest = Math.min(lowest, rating);
      }
    })
  );
  return (lowest + second) / 2;
}
