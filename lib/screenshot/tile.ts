import { clamp } from "../base/clamp.ts";
import type { Box } from "./box.ts";
import { depthsIn, type Mark, markOn } from "./mark.ts";
import {
  brightness,
  greysOf,
  type Levels,
  meanColour,
  type Pixels,
  resample,
} from "./pixels.ts";

/** How one cell of a lattice looks. */
export type CellPatch = Readonly<{
  /** The colour behind its mark. */
  face: Levels;
  /** The face, and how much lighter each side is: a bevel, a line or a gap. */
  look: Levels;
  mark?: Mark;
}>;

export function tileAt(picture: Pixels, box: Box): CellPatch {
  const size = clamp(Math.round(box.height), 20, 32);
  const pixels = resample(picture, box, size, size);
  const greys = greysOf(pixels);
  const face = faceOf(pixels, greys);
  const [red, green, blue] = face;
  const rim = rimOf(greys, size).map((it) => it - brightness(red, green, blue));
  return { face, look: [...face, ...face, ...rim], mark: markOn(pixels, face) };
}

/**
 * Finds the colour that lies flat both in the middle of a tile and near its
 * sides. Ink keeps to the middle, and a border to the sides.
 */
function faceOf(tile: Pixels, levels: Uint8Array): number[] {
  const size = tile.width;
  const depths = depthsIn(size);
  const [inner, outer] = [new Float32Array(34), new Float32Array(34)];
  const binOf = (at: number): number => (levels[at] >> 3) + 1;
  const inside: number[] = [];
  for (let at = 0; at < levels.length; at++) {
    if (depths[at] < 0.04) continue;
    inside.push(at);
    const slope = Math.abs(levels[at + 1] - levels[at - 1]) +
      Math.abs(levels[at + size] - levels[at - size]);
    const weight = 1 / (1 + slope / 50);
    if (depths[at] > 0.2) inner[binOf(at)] += weight;
    else if (depths[at] < 0.17) outer[binOf(at)] += weight;
  }
  const near = (sums: Float32Array, bin: number): number =>
    sums[bin - 1] + 1.5 * sums[bin] + sums[bin + 1];
  let best = 0, most = 0;
  for (let bin = 1; bin <= 32; bin++) {
    const score = near(inner, bin) * (near(outer, bin) + 1);
    if (score > most) [best, most] = [bin, score];
  }
  return meanColour(
    tile,
    inside.filter((at) => Math.abs(binOf(at) - best) <= 1),
  );
}

/** The mean brightness of a band along the top, left, bottom and right. */
function rimOf(greys: Uint8Array, size: number): number[] {
  const sums = [0, 0, 0, 0];
  let count = 0;
  for (let near = 0; near < size / 8; near++) {
    const far = size - 1 - near;
    for (let along = size >> 2; along < size * 0.75; along++, count++) {
      sums[0] += greys[near * size + along];
      sums[1] += greys[along * size + near];
      sums[2] += greys[far * size + along];
      sums[3] += greys[along * size + far];
    }
  }
  return sums.map((sum) => sum / count);
}
