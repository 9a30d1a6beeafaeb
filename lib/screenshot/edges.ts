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

export function straightEdges(plane: Plane): StraightEdge[] {
  const { levels, length, breadth, step, stride } = plane;
  const edges: StraightEdge[] = [];
  for (let along = 1; along < length - 1; along++) {
    let from = 0, direction = 0;
    for (
      let to = 0, point = along * step;
      to <= breadth;
      to++, point += stride
    ) {
      const rise = to < breadth
        ? levels[point + step] - levels[point - step]
        : 0;
      const next = rise >= FAINTEST ? 1 : rise <= -FAINTEST ? -1 : 0;
      if (next === direction) continue;
      if (direction !== 0 && to - from >= SHORTEST) {
        edges.push({ at: along + 0.5, from, to, rises: direction > 0 });
      }
      from = to;
      direction = next;
    }
  }
  return edges;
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
