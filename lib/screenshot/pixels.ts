import { clamp } from "../base/clamp.ts";

/** A picture as four bytes a pixel, red, green, blue and alpha, row by row. */
export type Pixels = Readonly<{
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}>;

/** A rectangle. In a picture its unit is the pixel, and it may be fractional. */
export type Box = Readonly<{
  left: number;
  top: number;
  width: number;
  height: number;
}>;

/** Red, green and blue, or any other list of levels from 0 to 255. */
export type Levels = ArrayLike<number>;

/** Stretches a part of a picture to a new size, by averaging over areas. */
export function resample(
  source: Pixels,
  box: Box,
  width: number,
  height: number,
): Pixels {
  const data = new Uint8ClampedArray(width * height * 4);
  const [stepX, stepY] = [box.width / width, box.height / height];
  const from = source.data;
  for (let row = 0, to = 0; row < height; row++) {
    const top = clamp(box.top + row * stepY, 0, source.height - stepY);
    for (let column = 0; column < width; column++, to += 4) {
      const left = clamp(box.left + column * stepX, 0, source.width - stepX);
      let red = 0, green = 0, blue = 0;
      for (let y = Math.floor(top); y < top + stepY - 1e-6; y++) {
        const tall = Math.min(y + 1, top + stepY) - Math.max(y, top);
        for (let x = Math.floor(left); x < left + stepX - 1e-6; x++) {
          const wide = Math.min(x + 1, left + stepX) - Math.max(x, left);
          const share = wide * tall / (stepX * stepY);
          const at = (y * source.width + x) * 4;
          red += share * from[at];
          green += share * from[at + 1];
          blue += share * from[at + 2];
        }
      }
      data[to] = red;
      data[to + 1] = green;
      data[to + 2] = blue;
    }
  }
  return { width, height, data };
}

export function brightness(data: Levels, at = 0): number {
  return 0.3 * data[at] + 0.59 * data[at + 1] + 0.11 * data[at + 2];
}

/** The root of the mean squared difference between two lists of levels. */
export function distance(a: Levels, b: Levels): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += (a[i] - b[i]) ** 2;
  return Math.sqrt(sum / a.length);
}

export function median(values: Levels): number {
  return Float32Array.from(values).sort()[values.length >> 1];
}

export function meanColour(
  { data }: Pixels,
  pixels: readonly number[],
): number[] {
  return [0, 1, 2].map((channel) =>
    pixels.reduce((sum, at) => sum + data[at * 4 + channel], 0) / pixels.length
  );
}
