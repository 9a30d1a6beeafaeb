import { type Plane, type StraightEdge, straightEdges } from "./edges.ts";
import type { Box } from "./pixels.ts";

/** Evenly spaced lines along one axis: line n is at `origin + n * pitch`. */
type Ruling = Readonly<{ origin: number; pitch: number }>;

/** The lines between cells, along x and along y. */
export type Lattice = readonly Ruling[];

type Trial = Readonly<{ pitch: number; strength: number }>;
/** How much edge there is at each place along an axis. */
type Weights = readonly Readonly<{ at: number; weight: number }>[];
/** The weights of falling edges and of rising ones, which repeat apart. */
type Profile = readonly Weights[];

const SMALLEST_CELL = 10;
const SHORTEST_SIDE = 0.35;
const MOST_OBLONG = 1.25;
const PEAKS = 10;
const LATTICES = 5;
const BINS = 16;

/** Returns the lattices that a picture's straight edges suggest, best first. */
export function likelyLattices(planes: readonly Plane[]): Lattice[] {
  const edges = planes.map((plane) => straightEdges(plane));
  const pitches = planes.map(({ length }, axis) =>
    peaksOf(edges[axis], length)
  );
  const lattices: Lattice[] = [];
  const pairs = [
    ...pitches.flat().map((pitch) => [pitch, pitch]),
    ...pitches[0].flatMap((x) => pitches[1].map((y) => [x, y])),
  ].flatMap(([x, y]) => {
    const oblong = Math.max(x / y, y / x);
    if (oblong > MOST_OBLONG) return [];
    const profiles = [profileOf(edges[0], x), profileOf(edges[1], y)];
    const both = strengthOf(profiles[0], x) * strengthOf(profiles[1], y);
    return {
      lattice: [rulingOf(profiles[0], x), rulingOf(profiles[1], y)],
      strength: both / oblong ** 8,
    };
  });
  for (const { lattice } of pairs.sort((a, b) => b.strength - a.strength)) {
    const isNew = (other: Lattice): boolean =>
      other.every(({ pitch }, axis) => areApart(pitch, lattice[axis].pitch));
    if (lattices.every(isNew)) lattices.push(lattice);
  }
  return lattices.slice(0, LATTICES);
}

function areApart(pitch: number, other: number): boolean {
  return Math.abs(pitch / other - 1) > 0.03;
}

/** Fits a lattice again, to the edges in and around some of its cells alone. */
export function refit(
  planes: readonly Plane[],
  lattice: Lattice,
  cells: Box,
): Lattice {
  const { left, top, width, height } = areaOfCells(lattice, cells);
  const spans = [[left, left + width], [top, top + height]];
  return lattice.map((ruling, axis) => {
    const { pitch } = ruling;
    const [from, to] = spans[axis];
    const edges = straightEdges(planes[axis], spans[1 - axis])
      .filter(({ at }) => at > from - pitch / 5 && at < to + pitch / 5);
    const profile = profileOf(edges, pitch);
    let best = { pitch, strength: strengthOf(profile, pitch) };
    for (let drift = -0.3; drift < 0.3; drift += 0.01) {
      const trial = pitch * (1 + drift * pitch / (to - from + 2 * pitch));
      const strength = strengthOf(profile, trial);
      if (strength > best.strength) best = { pitch: trial, strength };
    }
    if (best.strength === 0) return ruling;
    // The cells keep their numbers.
    const { origin } = rulingOf(profile, best.pitch);
    const middle = (from + to) / 2;
    const renumber = (middle - origin) / best.pitch -
      (middle - ruling.origin) / pitch;
    return {
      origin: origin + Math.round(renumber) * best.pitch,
      pitch: best.pitch,
    };
  });
}

/** Returns the pixels that a rectangle of cells takes up. */
export function areaOfCells([x, y]: Lattice, cells: Box): Box {
  return {
    left: x.origin + cells.left * x.pitch,
    top: y.origin + cells.top * y.pitch,
    width: cells.width * x.pitch,
    height: cells.height * y.pitch,
  };
}

/** Finds the periods at which edges repeat most strongly. */
function peaksOf(edges: readonly StraightEdge[], length: number): number[] {
  const trials: Trial[] = [];
  let profile: Profile = [];
  let profilePitch = Infinity;
  for (let cells = 2.5; cells < length / SMALLEST_CELL; cells += 1 / BINS) {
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
function profileOf(edges: readonly StraightEdge[], pitch: number): Profile {
  const sums = [new Map<number, number>(), new Map<number, number>()];
  for (const { at, length, rises } of edges) {
    if (length < SHORTEST_SIDE * pitch) continue;
    // A short edge may be the side of a rounded tile, or the stroke of a digit.
    const trust = Math.min(1, length / pitch) ** 6;
    const sum = sums[Number(rises)];
    sum.set(at, (sum.get(at) ?? 0) + trust * length);
  }
  // The root keeps a window's few long edges from outweighing a board's many.
  return sums.map((it) =>
    [...it].map(([at, sum]) => ({ at, weight: Math.sqrt(sum) }))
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
function strengthOf(profile: Profile, pitch: number): number {
  let folded = 0, apart = 0;
  for (const weights of profile) {
    for (const bin of fold(weights, pitch)) folded += bin ** 2;
    for (const { weight } of weights) apart += weight ** 2;
  }
  return folded / apart || 0;
}

/** Puts the lines amid the edges, since a gap or a bevel has several. */
function rulingOf(profile: Profile, pitch: number): Ruling {
  let cos = 0, sin = 0;
  fold(profile.flat(), pitch).forEach((weight, bin) => {
    cos += weight * Math.cos(2 * Math.PI * bin / BINS);
    sin += weight * Math.sin(2 * Math.PI * bin / BINS);
  });
  return { origin: Math.atan2(sin, cos) / (2 * Math.PI) * pitch, pitch };
}
