import { areaOf, checkSize, type Size } from "../engine/grid.ts";
import { LEVELS } from "../engine/levels.ts";
import { readBitmap } from "./bitmap.ts";
import type { Contents } from "./contents.ts";
import { refuse } from "./refusal.ts";

const WHAT = "the board link";
const SIZE = /(?:^|[?&;])b=(\d+)(?![^&#])/i;
const MINES = /(?:^|[?&;])m=([\da-v]+)(?![^&#])/i;
const DIGIT_BITS = 5;

export function looksLikeBoardLink(word: string): boolean {
  return SIZE.test(word);
}

/** Reads the `?b=&m=` links of LlamaSweeper. */
export function readBoardLink(word: string): Contents {
  const size = sizeOf(SIZE.exec(word)![1]);
  const length = Math.ceil(areaOf(size) / DIGIT_BITS);
  const digits = MINES.exec(word)?.[1];
  if (digits?.length !== length) {
    refuse(WHAT, `its m= needs ${length} characters, each 0 to 9 or a to v`);
  }
  const values = Array.from(digits, (digit) => parseInt(digit, 32));
  return { layout: readBitmap(size, values, DIGIT_BITS) };
}

function sizeOf(code: string): Size {
  const { beginner, intermediate, expert } = LEVELS;
  const split = code.length >> 1;
  return checkSize(
    [beginner, intermediate, expert][Number(code) - 1] ??
      {
        width: Number(code.slice(0, split)),
        height: Number(code.slice(split)),
      },
  );
}
