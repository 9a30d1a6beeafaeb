import { type Plane, type StraightEdge, straightEdges } from "./edges.ts";
import type { Box } from "./pixels.ts";

/** Evenly spaced lines along one axis: line n is at `origin + n * pitch`. */
type Ruling = Readonly<{ origin: number; pitch: number }>;

/** The lines between cells, along x and along y. */
export type Lattice = readonly Ruling[];

type Peak = Readonly<{ pitch: number; strength: number }>;
/** How much edge there is at each place along an axis. */
type Profile = readonly Readonly<{ at: number; weight: number }>[];

const SMALLEST_CELL = 10;
const SHORTEST_SIDE = 0.5;
const MOST_OBLONG = 1.25;
const PEAKS = 10;
const LATTICES = 4;
const BINS = 16;

/** Returns the lattices that a picture's straight edges suggest, best first. */
export function likelyLattices(planes: readonly Plane[]): Lattice[] {
  const edges = planes.map((plane) => straightEdges(plane));
  const [alongX, alongY] = planes.map(({ length }, axis) =>
    peaksOf(edges[axis], length)
  );
  const pairs = alongX.flatMap((x) =>
    alongY.map((y) => {
      const oblong = Math.max(x.pitch / y.pitch, y.pitch / x.pitch);
      // Half the true pitch fits sharp lines just as well, so larger is better.
      const strength = x.strength * y.strength * x.pitch / oblong ** 16;
      return { peaks: [x, y], oblong, strength };
    })
  );
  return pairs
    .filter(({ oblong }) => oblong < MOST_OBLONG)
    .sort((a, b) => b.strength - a.strength)
    .slice(0, LATTICES)
    .map(({ peaks }) =>
      peaks.map(({ pitch }, axis) =>
        rulingOf(profileOf(edges[axis], pitch), pitch)
      )
    );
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
function peaksOf(edges: readonly StraightEdge[], length: number): Peak[] {
  const trials: Peak[] = [];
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
  const peaks: Peak[] = [];
  for (const trial of trials.sort((a, b) => b.strength - a.strength)) {
    if (trial.strength === 0 || peaks.length === PEAKS) break;
    const isNew = ({ pitch }: Peak): boolean =>
      Math.abs(pitch / trial.pitch - 1) > 0.03;
    if (peaks.every(isNew)) peaks.push(trial);
  }
  return peaks;
}

/** Sums by place the edges that are long enough to be a cell's side. */
function profileOf(edges: readonly StraightEdge[], pitch: number): Profile {
  const sums = new Map<number, number>();
  for (const { at, length } of edges) {
    // A short edge may be the side of a rounded tile, or the stroke of a digit.
    const trust = Math.min(1, length / pitch) ** 4;
    if (length > SHORTEST_SIDE * pitch) {
      sums.set(at, (sums.get(at) ?? 0) + trust * length);
    }
  }
  // The root keeps a window's few long edges from outweighing a board's many.
  return [...sums].map(([at, sum]) => ({ at, weight: Math.sqrt(sum) }));
}

/** Wraps a profile around one period, and returns what rises above its mean. */
function fold(profile: Profile, pitch: number): number[] {
  const bins: number[] = new Array(BINS).fill(0);
  let mean = 0;
  for (const { at, weight } of profile) {
    const place = at / pitch * BINS;
    const bin = Math.floor(place);
    bins[bin % BINS] += weight * (bin + 1 - place);
    bins[(bin + 1) % BINS] += weight * (place - bin);
    mean += weight / BINS;
  }
  return bins.map((sum) => Math.max(0, sum - mean));
}

function strengthOf(profile: Profile, pitch: number): number {
  return fold(profile, pitch).reduce((sum, bin) => sum + bin * bin, 0);
}

/** Puts the lines amid the edges, since a gap or a bevel has several. */
function rulingOf(profile: Profile, pitch: number): Ruling {
  let cos = 0, sin = 0;
  fold(profile, pitch).forEach((weight, bin) => {
    cos += weight * Math.cos(2 * Math.PI * bin / BINS);
    sin += weight * Math.sin(2 * Math.PI * bin / BINS);
  });
  return { origin: Math.atan2(sin, cos) / (2 * Math.PI) * pitch, pitch };
}
