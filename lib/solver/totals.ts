import type { Random } from "../engine/random.ts";

/** The logarithm of a part's number of layouts, by mine count from `least`. */
export type Counts = Readonly<{ least: number; logWays: readonly number[] }>;

/** A distribution of mine counts from `least`, for one part or for two halves. */
type MineCounts = Readonly<{
  least: number;
  shares: readonly number[];
  /** The logarithm of what the shares were divided by. */
  logScale: number;
  /** Whether a share that was not 0 has been dropped as negligible. */
  lossy: boolean;
  halves: readonly [MineCounts, MineCounts] | undefined;
}>;

/** How the mines can be shared out among independent parts. */
export type Totals = Readonly<{
  /** For each part, the chance of each count: 0 only if it is impossible. */
  chances: readonly number[][];
  logLayouts: number;
  exact: boolean;
  tree: MineCounts;
}>;

/** Stands in for a chance that is too small for a float but is not 0. */
export const TINY = 1e-150;
const NEGLIGIBLE = 1e-50;

/** Shares `mines` among the parts. Returns undefined if they provably can't. */
export function shareMines(
  parts: readonly Counts[],
  mines: number,
): Totals | undefined {
  const { least, most } = rangeOf(parts);
  if (mines < least || mines > most) return undefined;
  let tilt = 0;
  let tree = treeOf(parts, 0, parts.length, tilt);
  if (tree.lossy) {
    tilt = tiltFor(parts, mines);
    tree = treeOf(parts, 0, parts.length, tilt);
  }
  const share = tree.shares[mines - tree.least] ?? 0;
  if (share === 0 && !tree.lossy) return undefined;
  const chances: number[][] = [];
  const weights = tree.shares.map((_, k) => tree.least + k === mines ? 1 : 0);
  spread(tree, weights, chances);
  const logLayouts = tree.logScale + Math.log(share) - tilt * mines;
  const exact = !tree.lossy ||
    restoreTails(parts, chances, mines - least, most - mines) &&
      share > Math.sqrt(NEGLIGIBLE);
  return { chances, logLayouts, exact, tree };
}

/** The chance of each count of a part whose cells are mines at this rate. */
export function chancesAtDensity(part: Counts, density: number): number[] {
  return leafOf(part, Math.log(density / (1 - density))).shares.map((
    share,
    k,
  ) => part.logWays[k] > -Infinity ? Math.max(share, TINY) : 0);
}

/** The fewest and the most mines that the parts can hold. */
export function rangeOf(
  parts: readonly Counts[],
): { least: number; most: number } {
  let least = 0;
  let most = 0;
  for (const part of parts) {
    least += part.least;
    most += part.least + part.logWays.length - 1;
  }
  return { least, most };
}

/** Multiplies the counts together in a balanced tree. */
function treeOf(
  parts: readonly Counts[],
  from: number,
  to: number,
  tilt: number,
): MineCounts {
  if (to - from === 1) return leafOf(parts[from], tilt);
  const middle = (from + to) >> 1;
  const a = treeOf(parts, from, middle, tilt);
  const b = treeOf(parts, middle, to, tilt);
  const sums: number[] = [];
  for (let k = 0; k < a.shares.length + b.shares.length - 1; k++) {
    let sum = 0;
    const last = Math.min(k, a.shares.length - 1);
    for (let i = Math.max(0, k - b.shares.length + 1); i <= last; i++) {
      sum += a.shares[i] * b.shares[k - i];
    }
    sums.push(sum);
  }
  // Without its tails a tally grows as the square root of its parts.
  let lossy = a.lossy || b.lossy;
  for (const sum of sums) lossy ||= sum > 0 && sum < NEGLIGIBLE;
  const matters = (sum: number): boolean => sum >= NEGLIGIBLE;
  const first = lossy ? sums.findIndex(matters) : 0;
  return {
    least: a.least + b.least + first,
    shares: lossy ? sums.slice(first, sums.findLastIndex(matters) + 1) : sums,
    logScale: a.logScale + b.logScale,
    lossy,
    halves: [a, b],
  };
}

/** Weights each mine by e^tilt, which changes no odds as the total is fixed. */
function leafOf({ least, logWays }: Counts, tilt: number): MineCounts {
  let top = -Infinity;
  for (let k = 0; k < logWays.length; k++) {
    top = Math.max(top, logWays[k] + tilt * k);
  }
  const shares: number[] = [];
  let sum = 0;
  let lossy = false;
  for (let k = 0; k < logWays.length; k++) {
    const share = Math.exp(logWays[k] + tilt * k - top);
    lossy ||= share < NEGLIGIBLE && logWays[k] > -Infinity;
    shares.push(share);
    sum += share;
  }
  for (let k = 0; k < shares.length; k++) shares[k] /= sum;
  const logScale = top + Math.log(sum) + tilt * least;
  return { least, shares, logScale, lossy, halves: undefined };
}

/** Finds the tilt that makes `mines` the mean, far from the dropped tails. */
function tiltFor(parts: readonly Counts[], mines: number): number {
  let tilt = 0;
  for (let step = 1024; step > 1e-4; step /= 2) {
    let mean = 0;
    for (const part of parts) {
      const { least, shares } = leafOf(part, tilt);
      shares.forEach((share, k) => mean += share * (least + k));
    }
    tilt += mean < mines ? step : -step;
  }
  return tilt;
}

/** Hands down `weights`: the chance that the other parts make up the total. */
function spread(
  tally: MineCounts,
  weights: readonly number[],
  chances: number[][],
): void {
  if (!tally.halves) {
    chances.push(tally.shares.map((share, k) => share * weights[k]));
    return;
  }
  for (let side = 0; side < 2; side++) {
    const half = tally.halves[side];
    const other = tally.halves[1 - side];
    const offset = half.least + other.least - tally.least;
    const handed: number[] = [];
    for (let k = offset; k < offset + half.shares.length; k++) {
      let sum = 0;
      const end = Math.min(other.shares.length, weights.length - k);
      for (let j = Math.max(0, -k); j < end; j++) {
        sum += other.shares[j] * weights[k + j];
      }
      handed.push(sum > 0 ? sum + TINY : 0);
    }
    spread(half, handed, chances);
  }
}

/**
 * After tails were dropped a 0 proves nothing, so this revives every count that
 * the mines to `spare` and the `room` for more allow. It returns false if gaps
 * in the counts may have made some of those impossible after all.
 */
function restoreTails(
  parts: readonly Counts[],
  chances: number[][],
  spare: number,
  room: number,
): boolean {
  let revived = false;
  let gap = 0;
  let slack = 0;
  let widest = 0;
  parts.forEach(({ logWays }, part) => {
    const gaps = logWays.filter((ways) => ways === -Infinity).length;
    gap = Math.max(gap, gaps);
    const span = gaps === 0 ? logWays.length - 1 : 0;
    slack += span;
    widest = Math.max(widest, span);
    logWays.forEach((ways, k) => {
      const fits = k <= spare && logWays.length - 1 - k <= room;
      if (!fits || ways === -Infinity || chances[part][k] > TINY) return;
      revived ||= chances[part][k] === 0;
      chances[part][k] = TINY;
    });
  });
  return !revived || gap <= slack - widest;
}

/** Draws how many mines each part holds beyond its `least`. */
export function drawCounts(
  tally: MineCounts,
  mines: number,
  random: Random,
): number[] {
  if (!tally.halves) return [mines - tally.least];
  const [a, b] = tally.halves;
  const splits = a.shares.map((share, k) =>
    share * (b.shares[mines - a.least - k - b.least] ?? 0)
  );
  const inA = a.least + pickIndex(splits, random);
  return drawCounts(a, inA, random).concat(drawCounts(b, mines - inA, random));
}

/** Draws an index in proportion to its weight. */
export function pickIndex(weights: readonly number[], random: Random): number {
  let left = random() * weights.reduce((sum, weight) => sum + weight);
  const index = weights.findIndex((weight) => (left -= weight) < 0);
  return index >= 0 ? index : weights.findLastIndex((weight) => weight > 0);
}
