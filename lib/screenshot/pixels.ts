import { clamp } from "../base/clamp.ts";
import { RangeRefusal } from "../base/refusal.ts";
import type { Size } from "../engine/grid.ts";
import type { Box } from "./box.ts";

/** A picture as four bytes a pixel, red, green, blue and alpha, row by row. */
export type Pixels = Readonly<{
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}>;

/** Red, green and blue, or any other list of levels from 0 to 255. */
export type Levels = readonly number[];

const MAX_PIXELS = 40_000_000;

/** Call this before decoding a picture, with the size from its header. */
export function checkPictureSize({ width, height }: Size): void {
  if (width * height <= MAX_PIXELS) return;
  throw new RangeRefusal(
    `Cannot read a ${width}x${height} picture: the limit is 40 million pixels`,
  );
}

export function checkPixels(picture: Pixels): void {
  const { width, height, data } = picture;
  checkPictureSize(picture);
  const isSize = [width, height].every((it) => Number.isInteger(it) && it > 0);
  if (isSize && data?.length === width * height * 4) return;
  throw new RangeRefusal(
    `Cannot read a ${width}x${height} picture from ${data?.length} bytes: ` +
      "give four a pixel, for red, green, blue and alpha",
  );
}

/** Stretches a part of a picture to a new size, by averaging over areas. */
export function resample(
  source: Pixels,
  box: Box,
  width: number,
  height: number,
): Pixels {
  const data = new Uint8ClampedArray(width * height * 4);
  const columns = sharesOf(box.left, box.width / width, width, source.width);
  const rows = sharesOf(box.top, box.height / height, height, source.height);
  const from = source.data;
  let to = 0;
  for (const row of rows) {
    for (const { first, shares } of columns) {
      let red = 0, green = 0, blue = 0;
      for (let y = 0; y < row.shares.length; y++) {
        let at = ((row.first + y) * source.width + first) * 4;
        for (let x = 0; x < shares.length; x++, at += 4) {
          const share = row.shares[y] * shares[x];
          red += share * from[at];
          green += share * from[at + 1];
          blue += share * from[at + 2];
        }
      }
      data[to] = red;
      data[to + 1] = green;
      data[to + 2] = blue;
      to += 4;
    }
  }
  return { width, height, data };
}

/** Averages each two by two pixels, at the same size. */
export function blurred(picture: Pixels): Pixels {
  const { width, height } = picture;
  return resample(
    picture,
    { left: 0.5, top: 0.5, width, height },
    width,
    height,
  );
}

/** For each new pixel along an axis, the old ones under it and their shares. */
function sharesOf(
  start: number,
  step: number,
  count: number,
  limit: number,
): Readonly<{ first: number; shares: number[] }>[] {
  return Array.from({ length: count }, (_, index) => {
    const from = clamp(start + index * step, 0, limit - step);
    const to = Math.min(from + step, limit);
    const shares: number[] = [];
    for (let at = Math.floor(from); at < to; at++) {
      shares.push((Math.min(at + 1, to) - Math.max(at, from)) / step);
    }
    return { first: Math.floor(from), shares };
  });
}

export function brightness(red: number, green: number, blue: number): number {
  return 0.3 * red + 0.59 * green + 0.11 * blue;
}

/** Returns the brightness of each pixel. */
export function greysOf({ data }: Pixels): Uint8Array {
  const greys = new Uint8Array(data.length / 4);
  for (let pixel = 0, at = 0; pixel < greys.length; pixel++, at += 4) {
    greys[pixel] = Math.round(brightness(data[at], data[at + 1], data[at + 2]));
  }
  return greys;
}

/** The root of the mean squared difference between two lists of levels. */
export function distance(a: Levels, b: Levels): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += (a[i] - b[i]) ** 2;
  return Math.sqrt(sum / a.length);
}

export function median(values: Levels): number {
  return new Float32Array(values).sort()[values.length >> 1];
}

export function meanColour(
  { data }: Pixels,
  pixels: readonly number[],
): number[] {
  let red = 0, green = 0, blue = 0;
  for (const pixel of pixels) {
    red += data[pixel * 4];
    green += data[pixel * 4 + 1];
    blue += data[pixel * 4 + 2];
  }
  return [red, green, blue].map((sum) => sum / pixels.length);
}
