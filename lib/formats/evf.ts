import { RangeRefusal } from "../base/refusal.ts";
import { areaOf } from "../engine/grid.ts";
import type { Recording } from "../engine/recording.ts";
import { readBitmap, writeBitmap } from "./bitmap.ts";
import { bigEndian, ByteReader } from "./bytes.ts";
import type { Contents } from "./contents.ts";
import { decodeName } from "./decode_text.ts";
import type { Facts } from "./facts.ts";
import { checkByteSides } from "./mbf.ts";
import {
  CELL_PIXELS,
  checkMode,
  CODED_ACTIONS,
  type MouseEvent,
  replayOf,
} from "./mouse.ts";
import { mouseScript, PROGRAM } from "./mouse_script.ts";

const WHAT = "the EVF replay";
const LATEST = 4;
const WON_BIT = 0x80;
const TRANSCODED_BIT = 0x08;
const UNUSED_BITS = 0x07;
const MARKS_BIT = 0x80;
const END = 0;
const END_WITHOUT_CHECKSUM = 255;
const OLD_CHECKSUM_SIZE = 32;
const WAIT = 255;
const NUMBER_METRIC = 200;
const TEXT_METRIC = 201;
const GAME_STATES = [81, 82, 83, 99];
const CELL_CHANGES = { first: 100, last: 121 };
/** The country, and the times of the start and the end. */
const STAMP_SIZE = 18;
const MAX_MS = 2 ** 32 - 1;

export function looksLikeEvf(bytes: Uint8Array): boolean {
  const [height, width] = bytes.subarray(bytes[0] < 3 ? 2 : 3, 5);
  return bytes[0] <= LATEST && !(bytes[1] & UNUSED_BITS) && height * width > 1;
}

/** Reads a replay of Metasweeper, in versions 0 to 4. */
export function readEvf(bytes: Uint8Array): Contents {
  const reader = new ByteReader(WHAT, bytes);
  const version = reader.uint();
  if (version > LATEST) reader.refuse(`version ${version} is unknown`);
  const isOld = version < LATEST;
  const summary = reader.uint();
  const settings = version < 3 ? 0 : reader.uint();
  const size = { height: reader.uint(), width: reader.uint() };
  const mines = reader.uint(2);
  const cellPixels = reader.uint();
  const mode = reader.uint(2);
  reader.skip(isOld ? 5 : 6); // The 3BV and the time, which the events also give.
  const player = readPlayer(reader, version, summary);
  const layout = readBitmap(size, reader.take(Math.ceil(areaOf(size) / 8)));
  if (layout.mines !== mines) reader.refuse("its count of mines is wrong");
  const events = isOld ? readOldEvents(reader) : readEvents(reader);
  reader.end();
  checkMode(WHAT, mode);
  const marks = (settings & MARKS_BIT) > 0;
  const result = summary & WON_BIT ? "won" : undefined;
  return replayOf(WHAT, { layout, events, player, marks, cellPixels, result });
}

/** Writes version 4, with question marks off. */
export function writeEvf(
  recording: Recording,
  { width, height, mines, bbbv, result, seconds, clicks }: Required<Facts>,
  player: string,
): Uint8Array {
  checkByteSides(recording.layout, "EVF");
  const ms = Math.round(seconds * 1000);
  if (ms > MAX_MS) {
    throw new RangeRefusal(
      "Cannot write this game as EVF: its limit is 49 days",
    );
  }
  const text = (text: string): Uint8Array => new TextEncoder().encode(text);
  // deno-fmt-ignore
  return Uint8Array.from([
    LATEST, result === "won" ? WON_BIT : 0, 0, // No settings.
    height, width, ...bigEndian(mines, 2), CELL_PIXELS, 0, 0, // Standard mode.
    ...bigEndian(bbbv, 2), ...bigEndian(ms, 4),
    ...text("XX".padEnd(STAMP_SIZE, "\0")),
    ...text(`${PROGRAM}\0${player}\0\0\0`), 0, 0, // No device.
    ...writeBitmap(recording.layout), 0, 0, // No metrics.
    ...writeEvents(mouseScript("EVF", recording, clicks, false)),
    END, 0, 0, // No checksum.
  ]);
}

/** Reads the texts between the header and the mines, and returns the name. */
function readPlayer(
  reader: ByteReader,
  version: number,
  summary: number,
): string {
  const isOld = version < LATEST;
  if (!isOld) reader.skip(STAMP_SIZE);
  skipTexts(reader, !isOld && summary & TRANSCODED_BIT ? 3 : 1);
  const player = decodeName(reader.zeroEnded());
  skipTexts(reader, version < 2 ? 5 : isOld ? 6 : 2);
  if (!isOld) reader.skip(reader.uint(2)); // The device.
  return player;
}

function skipTexts(reader: ByteReader, count: number): void {
  while (count-- > 0) reader.zeroEnded();
}

function readOldEvents(reader: ByteReader): MouseEvent[] {
  const events: MouseEvent[] = [];
  for (let code; (code = reader.uint()) !== END_WITHOUT_CHECKSUM;) {
    if (code === END) {
      reader.skip(OLD_CHECKSUM_SIZE);
      break;
    }
    const action = CODED_ACTIONS[code - 1] ??
      reader.refuse("an event is unknown");
    const [ms, x, y] = [reader.uint(3), reader.uint(2), reader.uint(2)];
    if (action !== "mv") events.push({ action, ms, x, y });
  }
  return events;
}

function readEvents(reader: ByteReader): MouseEvent[] {
  skipTexts(reader, reader.uint(2)); // The names of metrics.
  const events: MouseEvent[] = [];
  for (let code, ms = 0, x = 0, y = 0; (code = reader.uint()) !== END;) {
    ms += reader.uint(code === WAIT ? 2 : 1);
    if (code > CODED_ACTIONS.length) {
      skipRecord(reader, code);
      continue;
    }
    const action = CODED_ACTIONS[code - 1];
    x += reader.int16();
    y += reader.int16();
    if (action !== "mv") events.push({ action, ms, x, y });
  }
  reader.skip(reader.uint(2)); // The checksum.
  return events;
}

/** Skips what follows the time in a record that is not a mouse event. */
function skipRecord(reader: ByteReader, code: number): void {
  if (code >= CELL_CHANGES.first && code <= CELL_CHANGES.last) reader.skip(2);
  else if (code === NUMBER_METRIC) reader.skip(10);
  else if (code === TEXT_METRIC) {
    reader.skip(2);
    reader.zeroEnded();
  } else if (code !== WAIT && !GAME_STATES.includes(code)) {
    reader.refuse("an event is unknown");
  }
}

function writeEvents(events: readonly MouseEvent[]): number[] {
  const bytes: number[] = [];
  let last = { ms: 0, x: 0, y: 0 };
  // The reference reader fails unless a motion or a press comes first, at 0.
  const motion = { ...last, ...events[0], action: "mv", ms: 0 } as const;
  for (const event of [motion, ...events]) {
    let gap = event.ms - last.ms;
    while (gap > 0xff) {
      const wait = Math.min(gap, 0xffff);
      gap -= wait;
      bytes.push(WAIT, ...bigEndian(wait, 2));
    }
    bytes.push(
      CODED_ACTIONS.findIndex((action) => action === event.action) + 1,
      gap,
      ...bigEndian(event.x - last.x, 2),
      ...bigEndian(event.y - last.y, 2),
    );
    last = event;
  }
  return bytes;
}
