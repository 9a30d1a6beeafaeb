import { areaOf, cellAt, checkSize, isOnBoard } from "../engine/grid.ts";
import { readBitmap } from "./bitmap.ts";
import { hexBytes } from "./bytes.ts";
import type { Contents } from "./contents.ts";
import { refuse } from "./refusal.ts";
import { sha1After } from "./sha1.ts";

const WHAT = "the Tatham ID";
const ID = /(?:^|#)(\d+)(?:x(\d+))?(?:n\d+)?a?([:#].+)/i;
const DESCRIPTION = /^:(?:(\d+),(\d+),)?([mu]?)([\da-f]*)$/i;
const TIME_OF_DAY = /^\d+:[\d:.]{2,8}$/;

/** Whether a word is an ID of Simon Tatham's Mines, or a link that ends in one. */
export function looksLikeTatham(word: string): boolean {
  return ID.test(word) && !TIME_OF_DAY.test(word);
}

export function readTatham(word: string): Contents {
  const [, width, height = width, description] = ID.exec(word)!;
  if (/^(#|:r)/i.test(description)) {
    refuse(WHAT, "it holds no mines; copy the game ID after the first click");
  }
  const size = checkSize({ width: Number(width), height: Number(height) });
  const [, x, y, mask, digits] = DESCRIPTION.exec(description) ??
    refuse(WHAT, "it must end in X,Y, then m or u, then hex digits");
  const length = Math.ceil(areaOf(size) / 4);
  if (digits.length !== length) {
    refuse(WHAT, `it has ${digits.length} hex digits, but needs ${length}`);
  }
  const bitmap = hexBytes(length % 2 ? `${digits}0` : digits);
  if (/m/i.test(mask)) unmask(bitmap, areaOf(size));
  const layout = readBitmap(size, bitmap);
  if (!x) return { layout };
  const start = cellAt(size, Number(x), Number(y));
  if (!isOnBoard(size, Number(x), Number(y)) || layout.mined[start]) {
    refuse(WHAT, "its first cell is a mine or off the board");
  }
  return { layout, start };
}

function unmask(bitmap: Uint8Array, area: number): void {
  const front = bitmap.subarray(0, bitmap.length >> 1);
  const back = bitmap.subarray(front.length);
  xorStream(back, front);
  back[back.length - 1] &= 0xff << bitmap.length * 8 - area;
  xorStream(front, back);
}

/** XORs `target` with the hashes of `seed` followed by "0", "1" and so on. */
function xorStream(target: Uint8Array, seed: Uint8Array): void {
  const hash = sha1After(seed);
  for (let counter = 0, at = 0; at < target.length; counter++) {
    for (const byte of hash(new TextEncoder().encode(`${counter}`))) {
      target[at++] ^= byte;
    }
  }
}
