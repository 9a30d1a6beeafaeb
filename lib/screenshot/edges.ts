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
  const last = Math.min(length - 2, at + reach);
  for (
    let along = Math.max(1, Math.floor(at - reach));
    along <= last;
    along++
  ) {
    const rises: number[] = [];
    for (let across = Math.floor(from); across < to; across++) {
      const point = along * step + across * stride;
      rises.push(levels[point + step] - levels[point - step]);
    }
    const most = 0.8 * rises.length;
    if (rises.filter((rise) => rise >= FAINTEST).length > most) return true;
    if (rises.filter((rise) => rise <= -FAINTEST).length > most) return true;
  }
  return false;
}
