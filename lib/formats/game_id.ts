import {
  areaOf,
  type BoardSpec,
  type Cell,
  checkCell,
  checkSpec,
} from "../engine/grid.ts";
import { checkLayout, type Layout } from "../engine/layout.ts";
import { quote } from "./plain_text.ts";
import { refuse } from "./refusal.ts";

// IDs that players have shared rest on every constant here: see docs/reference/formats.md.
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
  const { width, height, mines, mined } = checkLayout(layout);
  const cellBits = bitLength(mined.length);
  const lowBits = lowBitsOf(layout);
  // The gaps never take more bits than there are cells.
  const codes = new Uint8Array(mined.length / DIGIT_BITS + 12);
  let [length, pending, pendingBits] = [0, 0, 0];
  const put = (value: number, bits: number): void => {
    pending = pending << bits | value;
    for (pendingBits += bits; pendingBits >= DIGIT_BITS;) {
      pendingBits -= DIGIT_BITS;
      codes[length++] = DIGITS.charCodeAt(pending >> pendingBits & 63);
    }
  };
  put(width - 1, SIDE_BITS);
  put(height - 1, SIDE_BITS);
  put(mines, cellBits);
  put(start === undefined ? 0 : checkCell(layout, start) + 1, cellBits);
  const step = 1 << lowBits;
  for (let cell = 0, last = -1; cell < mined.length; cell++) {
    if (!mined[cell]) continue;
    let gap = cell - last - 1;
    for (; gap >= step; gap -= step) put(0, 1);
    put(step | gap, lowBits + 1);
    last = cell;
  }
  put(0, DIGIT_BITS - 1); // Fills any unfinished digit.
  const body = PREFIX + new TextDecoder().decode(codes.subarray(0, length));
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
  let [at, pending, pendingBits] = [0, 0, 0];
  const take = (bits: number): number => {
    for (; pendingBits < bits; pendingBits += DIGIT_BITS) {
      if (at === digits.length) mistyped();
      pending = pending << DIGIT_BITS | digits[at++];
    }
    pendingBits -= bits;
    return pending >> pendingBits & (1 << bits) - 1;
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
  const hasMore = at < digits.length || take(pendingBits) > 0;
  if (hasMore || Math.max(cell, start) >= area) mistyped();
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
  const digits = new TextEncoder().encode(text);
  for (let i = 0; i < digits.length; i++) digits[i] = values[digits[i]];
  return digits;
}

/** In base 32, because chat programs drop a final `-` or `_` from a link. */
function checksumOf(digits: Uint8Array): string {
  let sum = 0;
  for (let i = 0; i < digits.length; i++) {
    sum = (sum << DIGIT_BITS | digits[i]) % CHECK_MODULUS;
  }
  return sum.toString(32).padStart(CHECK_LENGTH, "0");
}

/** The Rice parameter: how many bits of each gap are written in binary. */
function lowBitsOf(spec: BoardSpec): number {
  const meanGap = Math.floor(areaOf(spec) / spec.mines) - 1;
  return bitLength(meanGap >> 1);
}

function bitLength(value: number): number {
  return 32 - Math.clz32(value);
}
