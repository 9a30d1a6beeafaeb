import type { StraightEdge } from "./edges.ts";

/** Evenly spaced lines along one axis: line n is at `origin + n * pitch`. */
export type RuledLines = Readonly<{ origin: number; pitch: number }>;

type Trial = Readonly<{ pitch: number; strength: number }>;
/** How much edge there is at each place along an axis. */
type Weights = readonly Readonly<{ at: number; weight: number }>[];
/** The weights of falling edges and of rising ones, which repeat apart. */
type Profile = readonly Weights[];

const SMALLEST_CELL = 10;
/** Along one axis of the picture. The work grows with its square. */
const MOST_CELLS = 400;
const SHORTEST_SIDE = 0.35;
const PEAKS = 10;
const BINS = 16;

/** Finds the periods at which edges repeat most strongly. */
export function peaksOf(
  edges: readonly StraightEdge[],
  length: number,
): number[] {
  const trials: Trial[] = [];
  let profile: Profile = [];
  let profilePitch = Infinity;
  const most = Math.min(length / SMALLEST_CELL, MOST_CELLS);
  for (let cells = 2.5; cells < most; cells += 1 / BINS) {
    const pitch = length / cells;
    if (pitch < profilePitch) {
      profilePitch = pitch / 1.1;
      profile = profileOf(edges, pitch);
    }
    trials.push({ pitch, strength: strengthOf(profile, pitch) });
  }
  const peaks: number[] = [];
  trials.sort((a, b) => b.strength - a.strength);
  for (const { pitch, strength } of trials) {
    if (strength === 0 || peaks.length === PEAKS) break;
    if (peaks.every((peak) => areApart(peak, pitch))) peaks.push(pitch);
  }
  return peaks;
}

/** Sums by place the edges that are long enough to be a cell's side. */
export function profileOf(
  edges: readonly StraightEdge[],
  pitch: number,
): Profile {
  const sums = [new Map<number, number>(), new Map<number, number>()];
  for (const { at, from, to, rises } of edges) {
    const length = to - from;
    if (length < SHORTEST_SIDE * pitch) break;
    // A short edge may be the side of a rounded tile, or the stroke of a digit.
    const trust = length < pitch ? (length / pitch) ** 6 : 1;
    const sum = sums[Number(rises)];
    sum.set(at - 0.5, (sum.get(at - 0.5) ?? 0) + trust * length);
  }
  const most = Math.max(...sums.flatMap((it) => [...it.values()]));
  // The root keeps a window's few long edges from outweighing a board's many.
  return sums.map((it) =>
    [...it].filter(([, sum]) => sum > most / 1000)
      .map(([at, sum]) => ({ at: at + 0.5, weight: Math.sqrt(sum) }))
  );
}

/** Wraps weights around one period, and returns what rises above their mean. */
function fold(weights: Weights, pitch: number): number[] {
  const bins: number[] = new Array(BINS).fill(0);
  let mean = 0;
  for (const { at, weight } of weights) {
    const place = at / pitch * BINS;
    const bin = Math.floor(place);
    bins[bin % BINS] += weight * (bin + 1 - place);
    bins[(bin + 1) % BINS] += weight * (place - bin);
    mean += weight / BINS;
  }
  return bins.map((sum) => Math.max(0, sum - mean));
}

/** How much better than by chance the edges line up at a pitch. */
export function strengthOf(profile: Profile, pitch: number): number {
  let folded = 0, apart = 0;
  for (const weights of profile) {
    for (const bin of fold(weights, pitch)) folded += bin ** 2;
    for (const { weight } of weights) apart += weight ** 2;
  }
  return folded / apart || 0;
}

/** Puts the lines amid the edges, since a gap or a bevel has several. */
export function rulingOf(profile: Profile, pitch: number): RuledLines {
  let cos = 0, sin = 0;
  fold(profile.flat(), pitch).forEach((weight, bin) => {
    cos += weight * Math.cos(2 * Math.PI * bin / BINS);
    sin += weight * Math.sin(2 * Math.PI * bin / BINS);
  });
  return { origin: Math.atan2(sin, cos) / (2 * Math.PI) * pitch, pitch };
}

/** Fits lines to the centres of some cells, by least squares. */
export function rulingThrough(
  centres: readonly Readonly<{ index: number; at: number }>[],
): RuledLines {
  const mean = (of: (index: number, at: number) => number): number =>
    centres.reduce((sum, { index, at }) => sum + of(index, at), 0) /
    centres.length;
  const middle = mean((index) => index);
  const pitch = mean((index, at) => (index - middle) * at) /
    mean((index) => (index - middle) ** 2);
  return { origin: mean((_, at) => at) - (middle + 0.5) * pitch, pitch };
}

export function areApart(pitch: number, other: number): boolean {
  return Math.abs(pitch / other - 1) > 0.03;
}
