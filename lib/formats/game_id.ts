import {
  areaOf,
  type BoardSpec,
  type Cell,
  checkCell,
  checkSpec,
} from "../engine/grid.ts";
import type { Layout } from "../engine/layout.ts";
import { quote } from "./plain_text.ts";
import { refuse } from "./refusal.ts";

// IDs that players have shared rest on every constant here: see docs/formats.md.
const PREFIX = "m1";
const DIGITS =
  "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_";
const DIGIT_BITS = 6;
const SIDE_BITS = 10;
const CHECK_LENGTH = 4;
/** Being prime, it divides no difference that one slip of the hand can make. */
const CHECK_MODULUS = 1048573;

/** Returns a short, URL-safe code for a layout and its first cell. */
export function encodeGameId(layout: Layout, start?: Cell): string {
  const { width, height, mines, mined } = layout;
  const cellBits = bitLength(mined.length);
  const lowBits = lowBitsOf(layout);
  // The gaps never take more bits than there are cells.
  const digits = new Uint8Array(mined.length / DIGIT_BITS + 12);
  let at = 0;
  const put = (value: number, bits: number): void => {
    for (; bits-- > 0; at++) {
      digits[at / DIGIT_BITS | 0] |= (value >> bits & 1) << 5 - at % DIGIT_BITS;
    }
  };
  put(width - 1, SIDE_BITS);
  put(height - 1, SIDE_BITS);
  put(mines, cellBits);
  put(start === undefined ? 0 : checkCell(layout, start) + 1, cellBits);
  for (let cell = 0, gap = 0; cell < mined.length; cell++, gap++) {
    if (!mined[cell]) continue;
    at += gap >> lowBits;
    put(gap | 1 << lowBits, lowBits + 1);
    gap = -1;
  }
  const codes = digits.subarray(0, Math.ceil(at / DIGIT_BITS))
    .map((digit) => DIGITS.charCodeAt(digit));
  const body = PREFIX + new TextDecoder().decode(codes);
  return body + checksumOf(digitsOf(body));
}

/** Returns the board that an ID names, or throws a `SyntaxError`. */
export function decodeGameId(id: string): { layout: Layout; start?: Cell } {
  const what = `the game ID ${quote(id)}`;
  if (/^m[2-9]/.test(id)) {
    refuse(what, "it needs a newer version of this game, or is mistyped");
  }
  const mistyped = (): never => refuse(what, "it is mistyped or cut short");
  const digits = checkedDigits(id)?.subarray(PREFIX.length) ?? mistyped();
  let at = 0;
  const take = (bits: number): number => {
    if (at + bits > digits.length * DIGIT_BITS) mistyped();
    let value = 0;
    for (; bits-- > 0; at++) {
      value = value << 1 |
        digits[at / DIGIT_BITS | 0] >> 5 - at % DIGIT_BITS & 1;
    }
    return value;
  };
  const size = { width: take(SIDE_BITS) + 1, height: take(SIDE_BITS) + 1 };
  const area = areaOf(size);
  const spec = checkSpec({ ...size, mines: take(bitLength(area)) });
  const start = take(bitLength(area)) - 1;
  const lowBits = lowBitsOf(spec);
  const mined = new Uint8Array(area);
  let cell = -1;
  for (let left = spec.mines; left > 0; left--) {
    while (!take(1)) cell += 1 << lowBits;
    cell += take(lowBits) + 1;
    mined[cell] = 1;
  }
  const spare = digits.length * DIGIT_BITS - at;
  if (Math.max(cell, start) >= area || spare >= DIGIT_BITS || take(spare)) {
    mistyped();
  }
  const layout = { ...spec, mined };
  return start < 0 ? { layout } : { layout, start };
}

/** Whether `text` was meant as a game ID, even if it is mistyped or cut. */
export function looksLikeGameId(text: string): boolean {
  return /^m\d[^\s./\\]{3,}$/i.test(text) ||
    checkedDigits(PREFIX + text.slice(PREFIX.length)) !== undefined;
}

/** Returns the digits before the checksum, if they agree with it. */
function checkedDigits(id: string): Uint8Array | undefined {
  if (!id.startsWith(PREFIX) || !/^[\w-]{11,}$/.test(id)) return undefined;
  const digits = digitsOf(id.slice(0, -CHECK_LENGTH));
  return id.endsWith(checksumOf(digits)) ? digits : undefined;
}

function digitsOf(text: string): Uint8Array {
  const values = new Uint8Array(128);
  for (let i = 0; i < DIGITS.length; i++) values[DIGITS.charCodeAt(i)] = i;
  return new TextEncoder().encode(text).map((code) => values[code]);
}

/** In base 32, because chat programs drop a final `-` or `_` from a link. */
function checksumOf(digits: Uint8Array): string {
  return digits.reduce((sum, digit) => (sum * 64 + digit) % CHECK_MODULUS, 0)
    .toString(32).padStart(CHECK_LENGTH, "0");
}

/** The Rice parameter: how many bits of each gap are written in binary. */
function lowBitsOf(spec: BoardSpec): number {
  const meanGap = Math.floor(areaOf(spec) / spec.mines) - 1;
  return bitLength(meanGap >> 1);
}

function bitLength(value: number): number {
  return 32 - Math.clz32(value);
}
