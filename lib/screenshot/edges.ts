import { clamp } from "../base/clamp.ts";
import { brightness, type Pixels } from "./pixels.ts";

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
export type StraightEdge = Readonly<
  { at: number; length: number; rises: boolean }
>;

/** The least change of brightness that is not taken for noise. */
const FAINTEST = 4;
const SHORTEST = 7;

/** Returns the planes along x and along y. */
export function planesOf({ width, height, data }: Pixels): Plane[] {
  const levels = new Uint8Array(width * height);
  for (let i = 0; i < levels.length; i++) {
    levels[i] = brightness(data, i * 4) + 0.5;
  }
  return [
    { levels, length: width, breadth: height, step: 1, stride: width },
    { levels, length: height, breadth: width, step: width, stride: 1 },
  ];
}

/** Finds the edges within a span across the plane. */
export function straightEdges(
  { levels, length, breadth, step, stride }: Plane,
  span: readonly number[] = [0, breadth],
): StraightEdge[] {
  const [from, to] = span.map((end) => clamp(Math.round(end), 0, breadth));
  const edges: StraightEdge[] = [];
  for (let along = 1; along < length - 1; along++) {
    let start = from, direction = 0;
    for (let across = from; across <= to; across++) {
      const point = along * step + across * stride;
      const rise = across < to
        ? levels[point + step] - levels[point - step]
        : 0;
      const next = rise >= FAINTEST ? 1 : rise <= -FAINTEST ? -1 : 0;
      if (next === direction) continue;
      if (direction !== 0 && across - start >= SHORTEST) {
        edges.push({
          at: along + 0.5,
          length: across - start,
          rises: direction > 0,
        });
      }
      start = across;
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
