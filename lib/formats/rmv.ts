import { utcDate } from "../base/wording.ts";
import { CELL_PIXELS } from "../engine/pointer_path.ts";
import { ByteReader, decodeLatin } from "./bytes.ts";
import { codePageName, unmarkedName, utf8Name } from "./code_pages.ts";
import { conditionsOfNumber } from "./conditions.ts";
import type { Contents } from "./contents.ts";
import { readBoardBlock } from "./mbf.ts";
import {
  CODED_ACTIONS,
  type MouseLog,
  type ReplayMouseEvent,
  replayOf,
} from "./mouse.ts";

const WHAT = "the RMV replay";
const SIGNATURE = "*rmv";
/** Version 1 measures from the window's corner, so far from the board's. */
const WINDOW = { x: 12, y: 56 };
/** How version 1 writes names, by its UTF-8 flag, which early files lack. */
const OLD_NAMES = [codePageName, utf8Name];
const CLOCK_CHANGE = 0;
const LAST_MOUSE_CODE = 7;
const LOST = 15;
const WON = 16;
const ABANDONED = 17;
const SMALL_MOTION = 28;

export function looksLikeRmv(bytes: Uint8Array): boolean {
  return decodeLatin(bytes.subarray(0, SIGNATURE.length)) === SIGNATURE;
}

/** Reads a replay of Viennasweeper. */
export function readRmv(bytes: Uint8Array): Contents {
  const reader = new ByteReader(WHAT, bytes);
  if (!looksLikeRmv(bytes)) {
    reader.refuse(`it does not start with ${SIGNATURE}`);
  }
  reader.skip(SIGNATURE.length);
  const version = reader.uint(2);
  const isOld = version === 1;
  if (!isOld && version !== 2) reader.refuse(`version ${version} is unknown`);
  const [, names, board, flags, properties, , events] = sections(reader, isOld);
  const date = utcDate(board.uint(4) * 1000);
  const layout = readBoardBlock(board);
  const [marks, , mode, , utf8Flag, , size] = properties.take(
    Math.max(properties.left, isOld ? 4 : 7),
  );
  const nameOf = isOld ? OLD_NAMES[utf8Flag] ?? unmarkedName : utf8Name;
  const player = names.uint(2) ? nameOf(names.take(names.uint())) : "";
  const conditions = conditionsOfNumber(WHAT, mode);
  const cellPixels = isOld ? CELL_PIXELS : size;
  const log = readEvents(events, isOld, readFlags(flags, cellPixels));
  return replayOf(WHAT, {
    layout,
    player,
    date,
    conditions,
    marks: marks > 0,
    cellPixels,
    ...log,
  });
}

/** Returns the program, player, board, flags, properties, extensions and events. */
function sections(reader: ByteReader, isOld: boolean): ByteReader[] {
  // Version 2 names its program here. Real files misstate the size that follows.
  reader.skip(isOld ? 4 : 6);
  const resultSize = reader.uint(isOld ? 2 : 0);
  const sizes = [2, 2, 2, 2, 2, isOld ? 0 : 2, 4, 2]
    .map((length) => reader.uint(length));
  reader.skip(resultSize);
  return sizes.map((size) => reader.section(size));
}

function readFlags(reader: ByteReader, cellPixels: number): ReplayMouseEvent[] {
  return Array.from({ length: reader.left && reader.uint(2) }, () => ({
    action: "pf",
    ms: 0,
    x: reader.uint() * cellPixels,
    y: reader.uint() * cellPixels,
  }));
}

/** Adds the mouse events to `events`. */
function readEvents(
  reader: ByteReader,
  isOld: boolean,
  events: ReplayMouseEvent[],
): Pick<MouseLog, "events" | "result"> {
  let hasClicked = false;
  for (let ms = 0, x = 0, y = 0;;) {
    const code = reader.uint();
    if (code === ABANDONED) return { events };
    if (code === WON) return { events, result: "won" };
    if (code === LOST) return { events, result: "lost" };
    if (code === CLOCK_CHANGE) reader.skip(4);
    else if (code > SMALL_MOTION) reader.refuse("an event is unknown");
    else if (code === SMALL_MOTION) {
      ms += reader.uint();
      // Each half of this byte is a number from -8 to 7.
      const step = reader.uint();
      x += step << 24 >> 28;
      y += step << 28 >> 28;
      events.push({ action: "mv", ms, x, y });
    } else if (code > LAST_MOUSE_CODE) reader.skip(2); // A cell's change.
    else {
      const action = CODED_ACTIONS[code - 1];
      ms = reader.uint(3);
      reader.skip(1); // The buttons held.
      x = reader.int16() - (isOld ? WINDOW.x : 0);
      y = reader.int16() - (isOld ? WINDOW.y : 0);
      // The recording starts after the press of its first click.
      if (action === "lr" && !hasClicked) {
        events.push({ action: "lc", ms, x, y });
      }
      hasClicked ||= action !== "mv";
      events.push({ action, ms, x, y });
    }
  }
}
