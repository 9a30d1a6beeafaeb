import type { Box } from "./box.ts";
import { type Pixels, resample } from "./pixels.ts";

/**
 * A mark's ink on a small grid, whatever its size and colour. It has a mean of
 * 0 and a length of 1, so that a dot product is a correlation.
 */
export type MarkShape = Float32Array;

const COLUMNS = 8;
const ROWS = 10;
/** A narrow mark is widened no further, or a 1 would fill the grid. */
const NARROWEST = 0.5;

/** Takes the shape within `box` of a picture whose red level is ink. */
export function shapeOf(ink: Pixels, box: Box): MarkShape {
  const width = Math.max(box.width, NARROWEST * box.height);
  const left = box.left - (width - box.width) / 2;
  const { data } = resample(ink, { ...box, left, width }, COLUMNS, ROWS);
  return normalised(
    new Float32Array(COLUMNS * ROWS).map((_, at) => data[at * 4]),
  );
}

/** Changes the levels in place. */
export function normalised(levels: Float32Array): MarkShape {
  let sum = 0;
  for (const level of levels) sum += level;
  for (let i = 0; i < levels.length; i++) levels[i] -= sum / levels.length;
  const length = Math.sqrt(likeness(levels, levels)) || 1;
  for (let i = 0; i < levels.length; i++) levels[i] /= length;
  return levels;
}

/** From -1 to 1, where 1 is the same shape. */
export function likeness(a: MarkShape, b: MarkShape): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

/** Returns the box around the ink, to a fraction of a pixel. */
export function boundsOf({ width, height, data }: Pixels): Box {
  const columns = new Float32Array(width);
  const rows = new Float32Array(height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const level = data[(y * width + x) * 4] / 255;
      columns[x] = Math.max(columns[x], level);
      rows[y] = Math.max(rows[y], level);
    }
  }
  const [[left, right], [top, bottom]] = [columns, rows].map((levels) => {
    const first = levels.findIndex((level) => level > 0.3);
    const last = levels.findLastIndex((level) => level > 0.3);
    return [first + 1 - levels[first], last + levels[last]];
  });
  return { left, top, width: right - left, height: bottom - top };
}
