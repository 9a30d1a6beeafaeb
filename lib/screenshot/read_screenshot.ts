import { RangeRefusal } from "../base/refusal.ts";
import { type BoardFrame, readFramed } from "./frame.ts";
import { checkPixels, type Pixels } from "./pixels.ts";
import type { Screenshot } from "./read_board.ts";
import { findBoard, readBestCopy } from "./search.ts";

export type { BoardFrame, Screenshot };

/** A picture in which no board was found. A frame may still get it read. */
export class NoBoardFound extends RangeRefusal {}

/** No board fits in a picture with a shorter side. */
const SHORTEST_SIDE = 24;
/** Fewer numbers beside a board may be its counters. */
const FEWEST_IN_OTHER = 6;

/**
 * Reads the position in a screenshot of any Minesweeper, given as RGBA pixels.
 * Doubtful cells are listed in `unsure`, and every edge that the picture does
 * not show to be a wall in `cut`. With a `frame`, it reads the cells there,
 * whatever they show.
 *
 * @throws {RangeError} if the picture shows no board with open numbers, or if
 * the frame makes no sense.
 */
export function readScreenshot(
  picture: Pixels,
  frame?: BoardFrame,
): Screenshot {
  checkPixels(picture);
  const read = frame ? readFramed(picture, frame) : readUnframed(picture);
  if (read) return read;
  throw new NoBoardFound(
    "Cannot read the picture: it shows no Minesweeper board with open numbers",
  );
}

function readUnframed(picture: Pixels): Screenshot | undefined {
  if (Math.min(picture.width, picture.height) < SHORTEST_SIDE) return undefined;
  return readBestCopy(picture, (scan) => {
    const first = findBoard(scan);
    const other = first && findBoard(scan, first.read.area);
    if (!other || other.numbers < FEWEST_IN_OTHER) return first;
    const inPlay = first.read.isLost && !other.read.isLost ? other : first;
    return { ...inPlay, read: { ...inPlay.read, hasOtherBoard: true } };
  })?.read;
}
