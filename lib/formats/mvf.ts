import { ByteReader, decodeLatin } from "./bytes.ts";
import { unmarkedName } from "./code_pages.ts";
import type { Conditions } from "./conditions.ts";
import type { Contents } from "./contents.ts";
import { localDate } from "./dates.ts";
import { readBoardBlock } from "./mbf.ts";
import { type MouseLog, type ReplayMouseEvent, replayOf } from "./mouse.ts";

/** The pointer, and a bit for each button that is held. */
type Sample = Readonly<{ ms: number; x: number; y: number; buttons: number }>;

/** Which bit of a sample stands for each button. */
type ButtonBits = readonly [left: number, right: number, middle: number];

const WHAT = "the MVF replay";
/** The last digit of the copyright year, which tells the versions apart. */
const YEAR_OFFSET = 27;
const DATA_OFFSETS: Record<string, number> = { 5: 74, 8: 74, 6: 71, 7: 71 };
const UNSIGNED_DATA_OFFSET = 7;
const MODES: Record<number, Conditions> = {
  3: { isKnown: true },
  4: { isAssisted: true },
};
/** From 2006 on, positions count from this far outside the board. */
const MARGIN = 32;
const AT_REST: Sample = { ms: 0, x: 0, y: 0, buttons: 0 };
const BUTTON_ACTIONS = ["lc", "rc", "mc", "lr", "rr", "mr"] as const;
const OLD_SAMPLE_SIZE = 8;
const OLD_NAME_SIZE = 100;
/** An old file whose samples stop this long before its time is damaged. */
const LONGEST_LAST_PRESS_MS = 5000;

export function looksLikeMvf(bytes: Uint8Array): boolean {
  return bytes[0] === 0x11 && bytes[1] === 0x4d;
}

/** Reads a replay of Minesweeper Clone. */
export function readMvf(bytes: Uint8Array): Contents {
  const reader = new ByteReader(WHAT, bytes);
  const isOld = !looksLikeMvf(bytes) && (bytes[0] || bytes[1]);
  // Clone's clock starts with the recording, up to 0.01 s before the first open.
  const log = isOld ? readOld(reader) : readShuffled(reader);
  return replayOf(WHAT, { ...log, startMs: 0 });
}

/** Reads versions 0.97, 2006 and 2007. */
function readShuffled(reader: ByteReader): MouseLog {
  const year = decodeLatin(reader.bytes.subarray(YEAR_OFFSET, YEAR_OFFSET + 1));
  const offset = looksLikeMvf(reader.bytes)
    ? DATA_OFFSETS[year] ?? reader.refuse("it is cut short or of a new version")
    : UNSIGNED_DATA_OFFSET;
  const isWide = offset === DATA_OFFSETS[6];
  reader.skip(offset);
  const date = readDate(reader);
  reader.skip(1); // The level.
  const conditions = MODES[reader.uint()];
  reader.skip(isWide ? 3 : 13); // The time and, in 0.97, five counts.
  const marks = reader.uint() > 0;
  const layout = readBoardBlock(reader, 1);
  const player = unmarkedName(reader.take(reader.uint()));
  const size = isWide ? 6 : 5;
  const order = bitOrder(reader.uint(2), size);
  const data = reader.take(reader.uint(3) * size);
  const field = (at: number, from: number, length: number): number => {
    let value = 0;
    for (let bit = from + length; bit-- > from;) {
      value = value << 1 | data[at + (order[bit] >> 3)] >> (order[bit] & 7) & 1;
    }
    return value;
  };
  const events: ReplayMouseEvent[] = [];
  for (let at = 0, last = AT_REST; at < data.length; at += size) {
    const buttons = field(at, 0, 3);
    const sample = isWide
      ? {
        ms: field(at, 25, 22),
        x: field(at, 14, 11) - MARGIN,
        y: field(at, 3, 11) - MARGIN,
        buttons,
      }
      : {
        ms: field(at, 21, 7) * 10 + field(at, 28, 10) * 1000,
        x: field(at, 12, 9),
        y: field(at, 3, 9),
        buttons,
      };
    addChanges(events, last, sample, [4, 1, 2]);
    last = sample;
  }
  return { layout, marks, player, date, conditions, events };
}

/** Where the day is stored as 0, the date is only a year and a month. */
function readDate(reader: ByteReader): string | undefined {
  const [month, day, year] = [reader.uint(), reader.uint(), reader.uint(2)];
  const date = localDate([year, month, day || 1, ...reader.take(3)]);
  return day ? date : date?.slice(0, "YYYY-MM".length);
}

/** Returns where each bit of a sample is stored under a file's key. */
function bitOrder(key: number, sampleSize: number): number[] {
  const { sqrt, sin, cos } = Math;
  const [a, b] = [sqrt(key), sqrt(key + 1000)];
  const [c, d] = [sqrt(a + 1000), sqrt(b + 1000)];
  const digits = [
    cos(c + 1000),
    sin(sqrt(b)),
    cos(c),
    sin(sqrt(a) + 1000),
    cos(d),
    sin(d),
  ].map((value) => `${Math.round(Math.abs(value) * 1e8)}`.padStart(8, "0"))
    .join("");
  return Array.from({ length: 8 * sampleSize }, (_, bit) => bit)
    .sort((i, j) => Number(digits[i]) - Number(digits[j]));
}

/** Reads versions up to 0.96, which have no signature and no count of samples. */
function readOld(reader: ByteReader): MouseLog {
  const layout = readBoardBlock(reader);
  const marks = reader.take(2)[0] > 0;
  const samples = reader.section(reader.left - trailerSize(reader.bytes));
  const endMs = reader.uint(2) * 1000 + reader.uint() * 10;
  const hasName = reader.left > OLD_NAME_SIZE;
  const player = hasName ? unmarkedName(reader.take(OLD_NAME_SIZE)) : "";
  const bits = [1, 4, 2] as const;
  const events: ReplayMouseEvent[] = [];
  let last = AT_REST;
  while (samples.left >= OLD_SAMPLE_SIZE) {
    const ms = samples.uint() * 1000 + samples.uint() * 10;
    if (ms < last.ms || ms > endMs) break;
    const buttons = samples.uint();
    const sample = { ms, buttons, x: samples.uint(2), y: samples.uint(2) };
    samples.skip(1);
    addChanges(events, last, sample, bits);
    last = sample;
  }
  if (endMs - last.ms > LONGEST_LAST_PRESS_MS) {
    reader.refuse("it is cut short or damaged");
  }
  // The release that ends the game is not stored.
  addChanges(events, last, { ...last, ms: endMs, buttons: 0 }, bits);
  return { layout, marks, player, events, result: "over" };
}

/** The time, perhaps a name, and a checksum, which up to 0.76 is ten digits. */
function trailerSize(bytes: Uint8Array): number {
  const ending = decodeLatin(bytes.subarray(-13));
  if (!/\d{10}$/.test(ending)) return 125;
  return ending.startsWith("   ") ? 113 : 13;
}

/** Adds the motion, the presses and then the releases that lead to a sample. */
function addChanges(
  events: ReplayMouseEvent[],
  last: Sample,
  { ms, x, y, buttons }: Sample,
  bits: ButtonBits,
): void {
  if (x !== last.x || y !== last.y) events.push({ action: "mv", ms, x, y });
  if (buttons === last.buttons) return;
  BUTTON_ACTIONS.forEach((action, at) => {
    const changed = at < 3 ? buttons & ~last.buttons : last.buttons & ~buttons;
    if (changed & bits[at % 3]) events.push({ action, ms, x, y });
  });
}
