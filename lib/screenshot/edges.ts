import { greysOf, type Pixels } from "./pixels.ts";

/**
 * A picture's brightness as seen along one axis, so that the same code finds
 * upright and level edges. A point is at `along * step + across * stride`.
 */
export type Plane = Readonly<{
  levels: Uint8Array;
  length: number;
  breadth: number;
  step: number;
  stride: number;
}>;

/** A straight edge across a plane's axis. */
export type StraightEdge = Readonly<{
  at: number;
  from: number;
  to: number;
  /** Whether the far side is the brighter. */
  rises: boolean;
}>;

/** The least change of brightness that is not taken for noise. */
const FAINTEST = 4;
const SHORTEST = 7;

/** Returns the planes along x and along y. */
export function planesOf(picture: Pixels): Plane[] {
  const { width, height } = picture;
  const levels = greysOf(picture);
  return [
    { levels, length: width, breadth: height, step: 1, stride: width },
    { levels, length: height, breadth: width, step: width, stride: 1 },
  ];
}

/** Returns the straight edges across a plane's axis, the longest first. */
export function straightEdges(plane: Plane): StraightEdge[] {
  const { levels, length, breadth, step } = plane;
  const edges: StraightEdge[] = [];
  const [starts, directions] = [new Int32Array(length), new Int8Array(length)];
  const turn = (along: number, to: number, next: number): void => {
    const [from, direction] = [starts[along], directions[along]];
    if (direction !== 0 && to - from >= SHORTEST && along % (length - 1) > 0) {
      edges.push({ at: along + 0.5, from, to, rises: direction > 0 });
    }
    starts[along] = to;
    directions[along] = next;
  };
  // Row by row along either axis, as memory is slow to read in another order.
  const isUpright = step === 1;
  const width = isUpright ? length : breadth;
  for (
    let at = step, x = at % width, y = Math.floor(at / width);
    at < levels.length - step;
    at++
  ) {
    const rise = levels[at + step] - levels[at - step];
    const next = rise >= FAINTEST ? 1 : rise <= -FAINTEST ? -1 : 0;
    const along = isUpright ? x : y;
    if (next !== directions[along]) turn(along, isUpright ? y : x, next);
    if (++x === width) x = 0, y++;
  }
  for (let along = 0; along < length; along++) turn(along, breadth, 0);
  return edges.sort(longestFirst);
}

export function longestFirst(a: StraightEdge, b: StraightEdge): number {
  return (b.to - b.from) - (a.to - a.from);
}

/**
 * Whether a line, a gap or a change of colour lies within `reach` of `at`, all
 * the way across from `from` to `to`.
 */
export function hasSeam(
  { levels, length, step, stride }: Plane,
  at: number,
  reach: number,
  from: number,
  to: number,
): boolean {
  const isStep = (before: number, after: number): boolean => {
    let rising = 0, falling = 0, count = 0;
    for (let across = Math.floor(from); across < to; across++, count++) {
      const line = across * stride;
      const rise = levels[line + after * step] - levels[line + before * step];
      if (rise >= FAINTEST) rising++;
      if (rise <= -FAINTEST) falling++;
    }
    return Math.max(rising, falling) > 0.8 * count;
  };
  const first = Math.max(0, Math.floor(at - reach) - 1);
  const last = Math.min(length - 1, Math.floor(at + reach) + 1);
  for (let along = first; along + 2 <= last; along++) {
    if (isStep(along, along + 2)) return true;
  }
  // Blur spreads a faint change of colour too thinly to show in any one place.
  return first < last && isStep(first, last);
}
