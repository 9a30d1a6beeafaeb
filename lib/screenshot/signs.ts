import { clamp } from "../base/clamp.ts";
import { FLAGGED, QUESTIONED } from "../engine/position.ts";
import { boundsOf, likeness, type MarkShape, shapeOf } from "./shape.ts";

/** What a mark may show, as a cell of a position, and how like it it is. */
export type SignMatch = Readonly<{ shown: number; likeness: number }>;

/** Signs that no cell of a position shows. */
export const [MINE, POINTER] = [QUESTIONED + 1, QUESTIONED + 2];

/**
 * The ways to write each sign, as a pen would. Commas part the strokes, and a
 * point on a stroke is two digits: x and y from 0 to 8, from the top left.
 */
const STROKES: readonly (readonly [shown: number, ...ways: string[]])[] = [
  [0, "30 50 82 86 58 38 06 02 30"],
  [1, "40 48", "22 60 68", "30 60 68", "11 40 48, 08 88", "13 40 48, 08 88"],
  [
    2,
    "01 30 60 81 83 08 88",
    "01 10 70 81 83 06 08 88",
    "00 80 84 04 08 88",
    "02 01 30 70 82 84 16 08 88",
  ],
  [
    3,
    "01 20 60 81 82 54 85 87 68 28 07, 34 54",
    "11 30 50 71 72 54 75 86 77 58 28 07, 34 54",
    "00 70 81 83 74 85 87 78 08, 34 74",
    "00 80 43 85 87 68 28 07",
    "00 70 33 74 77 48 08",
  ],
  [
    4,
    "68 60 06 86",
    "68 60 50 05 85, 48 88",
    "20 04 84, 60 68",
    "00 05 85, 70 78",
    "40 05 06 86, 63 68",
  ],
  [
    5,
    "70 10 14 33 53 74 86 77 58 28 07",
    "70 20 13 43 74 76 48 08",
    "80 00 04 74 85 87 78 08",
    "80 00 03 63 84 87 68 28 07",
  ],
  [
    6,
    "70 40 11 03 06 28 68 86 85 63 33 05",
    "60 30 04 06 28 68 86 64 04",
    "70 10 01 07 18 78 87 85 74 04",
  ],
  [7, "00 80 38", "00 80 82 48"],
  [8, "24 02 01 20 60 81 82 64 24 05 07 28 68 87 85 64"],
  [QUESTIONED, "01 20 60 81 82 44 45, 48 48"],
  [
    FLAGGED,
    "08 00 82 04, 02 62",
    "08 00 80 85 05, 02 82, 03 83",
    "28 20 82 24, 22 62, 08 58",
    "08 00 40 41 81 85 45 44 04, 01 41, 02 82, 03 83, 44 84",
    "08 00 80 62 84 04, 01 61, 02 62, 03 63",
    "08 00 83 05, 01 33, 02 53, 04 53",
    "88 80 02 84, 22 82, 51 53",
  ],
  [
    MINE,
    "40 48, 04 84, 11 77, 17 71, 22 62 66 26 22, 23 63, 25 65",
    "30 50 71 83 85 77 58 38 17 05 03 11 30, 22 62, 13 73, 14 74, 15 75, 26 66",
    "23 43 64 66 48 28 06 04 23, 14 54, 15 55, 16 56, 27 47, 53 71 80",
  ],
  [POINTER, "00 07 35 58 67 55 85 00", "00 07 35 58 55 85 00, 11 15 55 11"],
];

const CANVAS = 24;
/** How wide a pen is, and how far apart the points are across. */
const HANDS = [[1.6, 1.2], [2.4, 1.2], [3.4, 1.2], [4.6, 1.2], [2.2, 0.7]];

let models: Readonly<{ shown: number; shapes: MarkShape[] }>[] | undefined;

/** Returns every sign that a shape may be, the likeliest first. */
export function guessesFor(shape: MarkShape): SignMatch[] {
  models ??= STROKES.map(([shown, ...ways]) => ({
    shown,
    shapes: ways.flatMap((way) => HANDS.map((hand) => write(way, hand))),
  }));
  return models.map(({ shown, shapes }) => ({
    shown,
    likeness: shapes.reduce(
      (most, it) => Math.max(most, likeness(it, shape)),
      -1,
    ),
  })).sort((a, b) => b.likeness - a.likeness);
}

function write(way: string, [penWidth, spread]: number[]): MarkShape {
  const data = new Uint8ClampedArray(CANVAS * CANVAS * 4);
  const dab = (x: number, y: number): void => {
    for (let row = Math.floor(y - 3); row < y + 3; row++) {
      for (let column = Math.floor(x - 3); column < x + 3; column++) {
        const away = Math.sqrt((column - x) ** 2 + (row - y) ** 2);
        const at = (row * CANVAS + column) * 4;
        const ink = 255 * clamp(penWidth / 2 + 0.5 - away, 0, 1);
        data[at] = Math.max(data[at], ink);
      }
    }
  };
  for (const stroke of way.split(",")) {
    const digits = stroke.match(/\d/g)!.map(Number);
    for (let i = 0; i + 3 < digits.length; i += 2) {
      const [x, y, toX, toY] = digits.slice(i);
      for (let part = 0; part <= 1; part += 1 / 16) {
        dab(
          7 + spread * (x + (toX - x) * part),
          4 + 1.8 * (y + (toY - y) * part),
        );
      }
    }
  }
  const ink = { width: CANVAS, height: CANVAS, data };
  return shapeOf(ink, boundsOf(ink));
}
