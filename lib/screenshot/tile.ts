import { clamp } from "../base/clamp.ts";
import { depthsIn, type Mark, markOn } from "./mark.ts";
import {
  type Box,
  brightness,
  type Levels,
  meanColour,
  type Pixels,
  resample,
} from "./pixels.ts";

/** How one cell of a lattice looks. */
export type Tile = Readonly<{
  /** The colour behind its mark. */
  face: Levels;
  /** The face, and how much lighter each side is: a bevel, a line or a gap. */
  look: Levels;
  mark?: Mark;
}>;

export function tileAt(picture: Pixels, box: Box): Tile {
  const size = clamp(Math.round(box.height), 20, 32);
  const pixels = resample(picture, box, size, size);
  const face = faceOf(pixels);
  const rim = rimOf(pixels).map((level) => level - brightness(face));
  return { face, look: [...face, ...face, ...rim], mark: markOn(pixels, face) };
}

/**
 * Finds the colour that is common both in the middle of a tile and near its
 * sides. Ink keeps to the middle, and a border to the sides.
 */
function faceOf(tile: Pixels): number[] {
  const { width: size, data } = tile;
  const [inner, outer] = [new Float32Array(34), new Float32Array(34)];
  const depths = depthsIn(size);
  const binOf = (at: number): number => (brightness(data, at * 4) >> 3) + 1;
  const bins = depths.map((_, at) => binOf(at));
  depths.forEach((depth, at) => {
    if (depth > 0.2) inner[bins[at]]++;
    else if (depth > 0.04 && depth < 0.15) outer[bins[at]]++;
  });
  const near = (counts: Float32Array, bin: number): number =>
    counts[bin - 1] + 1.5 * counts[bin] + counts[bin + 1];
  let best = 0, most = 0;
  for (let bin = 1; bin <= 32; bin++) {
    const score = near(inner, bin) * (near(outer, bin) + 1);
    if (score > most) [best, most] = [bin, score];
  }
  return meanColour(
    tile,
    [...bins.keys()].filter((at) =>
      depths[at] > 0.04 && Math.abs(bins[at] - best) <= 1
    ),
  );
}

/** The mean brightness of a band along each side. */
function rimOf({ width: size, data }: Pixels): number[] {
  const sums = [0, 0, 0, 0];
  let count = 0;
  for (let depth = 0; depth < size / 8; depth++) {
    for (let along = size >> 2; along < size * 0.75; along++, count++) {
      onEachSide(size, depth, along).forEach((at, side) =>
        sums[side] += brightness(data, at)
      );
    }
  }
  return sums.map((sum) => sum / count);
}

/** The offsets of the pixels `depth` in from the top, left, bottom and right. */
function onEachSide(size: number, depth: number, along: number): number[] {
  const far = size - 1 - depth;
  return [
    (depth * size + along) * 4,
    (along * size + depth) * 4,
    (far * size + along) * 4,
    (along * size + far) * 4,
  ];
}
