import { utcDate } from "../base/wording.ts";
import { RangeRefusal } from "../base/refusal.ts";
import { areaOf } from "../engine/grid.ts";
import { CELL_PIXELS } from "../engine/pointer_path.ts";
import { readBitmap, writeBitmap } from "./bitmap.ts";
import { bigEndian, ByteReader, decodeLatin } from "./bytes.ts";
import { unmarkedName, utf8Name } from "./code_pages.ts";
import { conditionsOfNumber, fileModeOf } from "./conditions.ts";
import type { Contents } from "./contents.ts";
import { checkByteSides } from "./mbf.ts";
import {
  CODED_ACTIONS,
  type MouseLog,
  type ReplayMouseEvent,
  replayOf,
} from "./mouse.ts";
import { mouseScript, PROGRAM, type ReplayToWrite } from "./mouse_script.ts";

type Texts = Pick<MouseLog, "player" | "date">;

const WHAT = "the EVF replay";
const LATEST = 4;
const WON_BIT = 0x80;
const NO_FLAGS_BIT = 0x10;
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
  const { player, date } = isOld
    ? readOldTexts(reader, version)
    : readTexts(reader, summary);
  const layout = readBitmap(size, reader.take(Math.ceil(areaOf(size) / 8)));
  if (layout.mines !== mines) reader.refuse("its count of mines is wrong");
  const events = isOld ? readOldEvents(reader) : readEvents(reader);
  reader.end();
  return replayOf(WHAT, {
    layout,
    events,
    player,
    date,
    conditions: conditionsOfNumber(WHAT, mode),
    marks: (settings & MARKS_BIT) > 0,
    cellPixels,
    result: summary & WON_BIT ? "won" : undefined,
  });
}

/** Writes version 4, with question marks off. */
export function* writeEvf(replay: ReplayToWrite): Generator<ArrayLike<number>> {
  const { recording: { layout }, facts, player, date, conditions } = replay;
  checkByteSides(layout, "EVF");
  const ms = Math.round(facts.seconds * 1000);
  if (ms > MAX_MS) {
    throw new RangeRefusal(
      "Cannot write this game as EVF: its limit is 49 days",
    );
  }
  const text = (text: string): Uint8Array => new TextEncoder().encode(text);
  const start = Math.max(0, Date.parse(date ?? "") || 0);
  const end = start && start + ms;
  const summary = (facts.result === "won" ? WON_BIT : 0) |
    (facts.effectiveClicks.right === 0 ? NO_FLAGS_BIT : 0);
  // deno-fmt-ignore
  yield [
    LATEST, summary, 0, // No settings.
    layout.height, layout.width, ...bigEndian(layout.mines, 2), CELL_PIXELS,
    ...bigEndian(fileModeOf(conditions).numbers[0], 2),
    ...bigEndian(facts.bbbv, 2), ...bigEndian(ms, 4),
    ...text("XX"), ...bigEndian(start * 1000, 8), ...bigEndian(end * 1000, 8),
    ...text(`${PROGRAM}\0${player}\0\0\0`), 0, 0, // No device.
    ...writeBitmap(layout), 0, 0, // No metrics.
  ];
  yield* writeEvents(mouseScript("EVF", replay, false));
  yield [END, 0, 0]; // No checksum.
}

/** Reads what lies between the header and the mines. */
function readTexts(reader: ByteReader, summary: number): Texts {
  reader.skip(2); // The country.
  const date = utcDate(reader.uint(8) / 1000);
  reader.skip(8); // The end.
  const isTranscoded = summary & TRANSCODED_BIT;
  skipTexts(reader, isTranscoded ? 3 : 1);
  const player = (isTranscoded ? unmarkedName : utf8Name)(reader.zeroEnded());
  skipTexts(reader, 2);
  reader.skip(reader.uint(2)); // The device.
  return { player, date };
}

function readOldTexts(reader: ByteReader, version: number): Texts {
  skipTexts(reader, 1);
  const player = unmarkedName(reader.zeroEnded());
  skipTexts(reader, 2);
  const date = utcDate(Number(decodeLatin(reader.zeroEnded())) / 1000);
  skipTexts(reader, version < 2 ? 2 : 3);
  return { player, date };
}

function skipTexts(reader: ByteReader, count: number): void {
  while (count-- > 0) reader.zeroEnded();
}

function readOldEvents(reader: ByteReader): ReplayMouseEvent[] {
  const events: ReplayMouseEvent[] = [];
  for (let code; (code = reader.uint()) !== END_WITHOUT_CHECKSUM;) {
    if (code === END) {
      reader.skip(OLD_CHECKSUM_SIZE);
      break;
    }
    const action = CODED_ACTIONS[code - 1] ??
      reader.refuse("an event is unknown");
    const [ms, x, y] = [reader.uint(3), reader.uint(2), reader.uint(2)];
    events.push({ action, ms, x, y });
  }
  return events;
}

function readEvents(reader: ByteReader): ReplayMouseEvent[] {
  skipTexts(reader, reader.uint(2)); // The names of metrics.
  const events: ReplayMouseEvent[] = [];
  for (let code, ms = 0, x = 0, y = 0; (code = reader.uint()) !== END;) {
    ms += reader.uint(code === WAIT ? 2 : 1);
    if (code > CODED_ACTIONS.length) {
      skipRecord(reader, code);
      continue;
    }
    const action = CODED_ACTIONS[code - 1];
    x += reader.int16();
    y += reader.int16();
    events.push({ action, ms, x, y });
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

function* writeEvents(events: Iterable<ReplayMouseEvent>): Generator<number[]> {
  let last: ReplayMouseEvent = { action: "mv", ms: 0, x: 0, y: 0 };
  const recordOf = (
    { action, x, y }: ReplayMouseEvent,
    gap: number,
  ): number[] => [
    CODED_ACTIONS.findIndex((coded) => coded === action) + 1,
    gap,
    ...bigEndian(x - last.x, 2),
    ...bigEndian(y - last.y, 2),
  ];
  // The reference reader fails unless a motion or a press comes first, at 0.
  yield recordOf(last, 0);
  for (const event of events) {
    let gap = event.ms - last.ms;
    while (gap > 0xff) {
      const wait = Math.min(gap, 0xffff);
      gap -= wait;
      yield [WAIT, ...bigEndian(wait, 2)];
    }
    yield recordOf(event, gap);
    last = event;
  }
}
