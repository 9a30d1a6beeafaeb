import { isOpen } from "../engine/position.ts";
import {
  brightness,
  distance,
  type Levels,
  meanColour,
  type Pixels,
} from "./pixels.ts";
import { boundsOf, type Shape, shapeOf } from "./shape.ts";
import { type Guess, guessesFor } from "./signs.ts";

/** What is drawn on a tile: a digit, a flag or something else. */
export type Mark = Readonly<{
  shape: Shape;
  guesses: readonly Guess[];
  /** The mean colour of its ink. */
  colour: Levels;
  /** Whether its top and its foot differ in colour, as on a flag with a pole. */
  isTwoTone: boolean;
  /** How far the ink stands out from the face. */
  contrast: number;
  /** As a share of the tile's. */
  height: number;
  isCentred: boolean;
}>;

const FAINTEST = 12;
/** The share of a tile, from each side, that belongs to its border. */
const BORDER = 0.06;
/** Ink that stays this near the sides is part of the border too. */
const OUTSKIRTS = 0.3;

const depths: number[][] = [];

/** By pixel of a tile, how far it is from the nearest side, from 0 to 0.5. */
export function depthsIn(size: number): readonly number[] {
  return depths[size] ??= Array.from({ length: size * size }, (_, at) => {
    const [x, y] = [at % size + 0.5, Math.floor(at / size) + 0.5];
    return Math.min(x, y, size - x, size - y) / size;
  });
}

export function markOn(tile: Pixels, face: Levels): Mark | undefined {
  const { width: size, data } = tile;
  const levels = inkLevels(tile, face);
  const middle: number[] = [];
  let contrast = 0;
  depthsIn(size).forEach((depth, at) => {
    if (depth < OUTSKIRTS) return;
    middle.push(at);
    contrast = Math.max(contrast, levels[at]);
  });
  if (contrast < FAINTEST) return undefined;

  const isInk = (at: number): boolean => levels[at] > 0.35 * contrast;
  const inked = new Set(middle.filter(isInk));
  const ink = { ...tile, data: new Uint8ClampedArray(data.length) };
  const around = [-size, 0, size].flatMap((row) => [row - 1, row, row + 1]);
  for (const at of inked) {
    for (const next of around.map((step) => at + step)) {
      ink.data[next * 4] = 255 * levels[next] / (0.85 * contrast);
      if (isInk(next)) inked.add(next);
    }
  }
  const bounds = boundsOf(ink);
  if (bounds.height < size / 5) return undefined;
  const shape = shapeOf(ink, bounds);
  const inOrder = [...inked].sort((a, b) => a - b);
  const third = Math.ceil(inOrder.length / 3);
  const [upper, lower] = [inOrder.slice(0, third), inOrder.slice(-third)]
    .map((part) => meanColour(tile, part));
  return {
    shape,
    isTwoTone: distance(upper, lower) > 0.4 * contrast,
    guesses: guessesFor(shape),
    colour: meanColour(tile, inOrder),
    contrast,
    height: bounds.height / size,
    isCentred: [bounds.left + bounds.width / 2, bounds.top + bounds.height / 2]
      .every((centre) => Math.abs(centre / size - 0.5) < 0.15),
  };
}

/** Whether a mark is a digit beyond reasonable doubt. Which one may be less clear. */
export function isDigit(mark: Mark | undefined): boolean {
  if (!mark || mark.isTwoTone || !mark.isCentred) return false;
  const [{ shown, likeness }] = mark.guesses;
  return isOpen(shown) && likeness > 0.72;
}

/** By pixel, how unlike the face it is, leaving out lines that cross the tile. */
function inkLevels({ width: size, data }: Pixels, face: Levels): Float32Array {
  const levels = new Float32Array(size * size);
  const rows = new Float32Array(size).fill(255);
  const columns = rows.slice();
  const border = Math.round(BORDER * size);
  for (let y = border; y < size - border; y++) {
    for (let x = border; x < size - border; x++) {
      const level = inkAt(data, (y * size + x) * 4, face);
      levels[y * size + x] = level;
      rows[y] = Math.min(rows[y], level);
      columns[x] = Math.min(columns[x], level);
    }
  }
  return levels.map((level, at) =>
    Math.max(
      0,
      level - Math.max(rows[Math.floor(at / size)], columns[at % size]),
    )
  );
}

/** Hue counts for less than brightness, because JPEG smears it. */
function inkAt(data: Levels, at: number, face: Levels): number {
  const lighter = brightness(data, at) - brightness(face);
  const redder = data[at] - face[0] - lighter;
  const bluer = data[at + 2] - face[2] - lighter;
  return Math.sqrt(lighter ** 2 + (redder ** 2 + bluer ** 2) / 10);
}
