import type { Point, Size } from "./grid.ts";
import type { PointerPath } from "./recording.ts";

/** The side of a cell in the Windows game, in which other programs measure. */
export const CELL_PIXELS = 16;

/** Where the pointer was at a time, from the board's top left corner. */
export type PointerPlace = Readonly<{ ms: number; x: number; y: number }>;

/**
 * Makes a path of the places that the pointer had in a game, and measures it.
 * Those off the board are left out. They are in cells and on the moves' clock,
 * unless a cell has another `side` or that clock has another `startMs`.
 */
export function pathOf(
  places: readonly PointerPlace[],
  { width, height }: Size,
  { side = 1, startMs = 0 } = {},
): PointerPath | undefined {
  const most = places.length;
  const numbers = new Float64Array(3 * most);
  const [times, xs, ys] = [0, 1, 2].map((at) => numbers.subarray(at * most));
  let count = 0;
  let ms = 0;
  let cells = 0;
  for (let at = 0; at < most; at++) {
    const x = places[at].x / side;
    const y = places[at].y / side;
    if (!(x >= 0 && y >= 0 && x < width && y < height)) continue;
    const across = count && x - xs[count - 1];
    const down = count && y - ys[count - 1];
    ms = Math.max(ms, places[at].ms - startMs);
    // A click is often where and when a motion was.
    if (across === 0 && down === 0 && ms === times[count - 1]) continue;
    cells += Math.sqrt(across * across + down * down);
    times[count] = ms;
    xs[count] = x;
    ys[count++] = y;
  }
  if (count === 0) return;
  return {
    times: times.subarray(0, count),
    xs: xs.subarray(0, count),
    ys: ys.subarray(0, count),
    pixels: Math.round(cells * CELL_PIXELS * 100) / 100,
  };
}

/** Returns where the pointer is at a time, in cells. It glides from each place to the next. */
export function pointerAt({ times, xs, ys }: PointerPath, ms: number): Point {
  let [from, high] = [0, times.length - 1];
  while (from < high) {
    const middle = Math.ceil((from + high) / 2);
    if (times[middle] <= ms) from = middle;
    else high = middle - 1;
  }
  const to = ms > times[from] ? Math.min(from + 1, times.length - 1) : from;
  const share = to > from ? (ms - times[from]) / (times[to] - times[from]) : 0;
  return {
    x: xs[from] + (xs[to] - xs[from]) * share,
    y: ys[from] + (ys[to] - ys[from]) * share,
  };
}
