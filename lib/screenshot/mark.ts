import { isOpen } from "../engine/position.ts";
import {
  brightness,
  distance,
  type Levels,
  meanColour,
  type Pixels,
} from "./pixels.ts";
import { boundsOf, type MarkShape, shapeOf } from "./shape.ts";
import { guessesFor, type SignMatch } from "./signs.ts";

/** What is drawn on a tile: a digit, a flag or something else. */
export type Mark = Readonly<{
  shape: MarkShape;
  guesses: readonly SignMatch[];
  /** The mean colour of its ink. */
  colour: Levels;
  /** Whether its top and its foot differ in colour, as on a flag with a pole. */
  isTwoTone: boolean;
  /** How far the ink stands out from the face. */
  contrast: number;
  /** As a share of the tile's. */
  height: number;
  /** Its width over its height. */
  aspect: number;
  /** How far it is to the right of the tile's middle and below it, as shares. */
  centre: readonly number[];
  isCentred: boolean;
}>;

const FAINTEST = 12;
/** The share of a tile, from each side, that belongs to its border. */
const BORDER = 0.06;
/** Ink that stays this near the sides is part of the border too. */
const OUTSKIRTS = 0.3;

const depths: number[][] = [];
const middles: number[][] = [];

/** By pixel of a tile, how far it is from the nearest side, from 0 to 0.5. */
export function depthsIn(size: number): readonly number[] {
  return depths[size] ??= Array.from({ length: size * size }, (_, at) => {
    const [x, y] = [at % size + 0.5, Math.floor(at / size) + 0.5];
    return Math.min(x, y, size - x, size - y) / size;
  });
}

/** Hue counts for less than brightness, because JPEG smears it. */
const HUE_WEIGHTS = [0.1, 0.4];
/** A mark that stands out less may be a glint, or have lost a stroke to noise. */
export const CLEAR = 60;

export function markOn(tile: Pixels, face: Levels): Mark | undefined {
  const size = tile.width;
  const middle = middles[size] ??= depthsIn(size)
    .flatMap((depth, at) => depth < OUTSKIRTS ? [] : at);
  const contrastIn = (levels: Float32Array): number =>
    middle.reduce((most, at) => Math.max(most, levels[at]), 0);
  let levels = inkLevels(tile, face, HUE_WEIGHTS[0]);
  let contrast = contrastIn(levels);
  if (contrast < FAINTEST) return undefined;
  if (contrast < CLEAR) {
    // Red on blue differs in little else.
    const byHue = inkLevels(tile, face, HUE_WEIGHTS[1]);
    if (contrastIn(byHue) > 1.5 * contrast) {
      [levels, contrast] = [byHue, contrastIn(byHue)];
    }
  }
  const { ink, inked } = traceInk(levels, size, middle, contrast);
  const bounds = boundsOf(ink);
  if (Math.max(bounds.width, bounds.height) < size / 10) return undefined;
  const shape = shapeOf(ink, bounds);
  const third = Math.ceil(inked.length / 3);
  const [upper, lower] = [inked.slice(0, third), inked.slice(-third)]
    .map((part) => meanColour(tile, part));
  const centre = [
    bounds.left + bounds.width / 2,
    bounds.top + bounds.height / 2,
  ]
    .map((at) => at / size - 0.5);
  return {
    shape,
    isTwoTone: distance(upper, lower) > 0.4 * contrast,
    guesses: guessesFor(shape),
    colour: meanColour(tile, inked),
    contrast,
    height: bounds.height / size,
    aspect: bounds.width / bounds.height,
    centre,
    // Some programs start every digit at one place, so that a 1 is well aside.
    isCentred: Math.abs(centre[0]) < 0.26 && Math.abs(centre[1]) < 0.19,
  };
}

/** Whether a mark is a digit beyond reasonable doubt. Which one may be less clear. */
export function isDigit(mark: Mark | undefined): boolean {
  if (!mark || mark.isTwoTone || !mark.isCentred) return false;
  const [{ shown, likeness }] = mark.guesses;
  return isOpen(shown) && likeness > 0.72;
}

/** By pixel, how unlike the face it is, without lines that cross the tile. */
function inkLevels(
  { width: size, data }: Pixels,
  face: Levels,
  hueWeight: number,
): Float32Array {
  const levels = new Float32Array(size * size);
  const rows = new Float32Array(size).fill(255);
  const columns = rows.slice();
  const border = Math.round(BORDER * size);
  const isInside = (at: number): boolean => at >= border && at < size - border;
  const isMidway = (at: number): boolean => Math.abs(at / size - 0.5) < 0.25;
  for (let y = 0, at = 0; y < size; y++) {
    for (let x = 0; x < size; x++, at++) {
      const red = data[at * 4] - face[0];
      const green = data[at * 4 + 1] - face[1];
      const blue = data[at * 4 + 2] - face[2];
      const light = brightness(red, green, blue);
      const hue = ((red - light) ** 2 + (blue - light) ** 2) * hueWeight;
      const level = levels[at] = Math.sqrt(light ** 2 + hue);
      // A bevel stops short of the border. Midway, only a tall digit does.
      if (level < rows[y] && (isInside(x) || isMidway(y))) rows[y] = level;
      if (level < columns[x] && (isInside(y) || isMidway(x))) {
        columns[x] = level;
      }
    }
  }
  for (let y = 0, at = 0; y < size; y++) {
    for (let x = 0; x < size; x++, at++) {
      levels[at] = isInside(x) && isInside(y)
        ? levels[at] - Math.max(rows[y], columns[x])
        : 0;
    }
  }
  return levels;
}

/** Follows the ink out from the middle. Returns it drawn alone, and its pixels. */
function traceInk(
  levels: Float32Array,
  size: number,
  middle: readonly number[],
  contrast: number,
): Readonly<{ ink: Pixels; inked: number[] }> {
  const isInk = (at: number): boolean => levels[at] > 0.35 * contrast;
  const around = [-size, 0, size].flatMap((row) => [row - 1, row, row + 1]);
  const data = new Uint8ClampedArray(size * size * 4);
  const inked: number[] = [];
  const draw = (at: number): void => {
    if (data[at * 4] > 0) return;
    data[at * 4] = 255 * levels[at] / (0.85 * contrast);
    if (isInk(at)) inked.push(at);
  };
  middle.filter(isInk).forEach(draw);
  const depths = depthsIn(size);
  for (const at of inked) {
    for (const step of around) {
      draw(at + step);
      // A thin stroke may be broken by a pixel.
      const past = at + 2 * step;
      if (depths[past] > 0.2 && levels[past] > 0.7 * contrast) draw(past);
    }
  }
  inked.sort((a, b) => a - b);
  return { ink: { width: size, height: size, data }, inked };
}
