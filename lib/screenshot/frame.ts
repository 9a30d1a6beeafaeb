import { RangeRefusal } from "../base/refusal.ts";
import { MAX_SIDE, type Size } from "../engine/grid.ts";
import type { Box } from "./box.ts";

/** The player's word on where a board lies in a picture. */
export type BoardFrame = Readonly<{
  /** A rough rectangle round the cells, in the picture's pixels. */
  area: Box;
  columns: number;
  /** Without it, cells are taken to be about square. */
  rows?: number;
}>;

const SMALLEST_CELL = 4;

/** Returns how many cells a frame holds, and refuses one that makes no sense. */
export function sizeOfFrame(frame: BoardFrame, picture: Size): Size {
  const { area: { left, top, width, height }, columns } = frame;
  const refuse = (reason: string): never => {
    throw new RangeRefusal(`Cannot use the frame: ${reason}`);
  };
  const checkCount = (count: number, what: string): void => {
    if (Number.isInteger(count) && count >= 1 && count <= MAX_SIDE) return;
    refuse(`a board has from 1 to ${MAX_SIDE} ${what}, not ${count}`);
  };
  if (!(width > 0 && height > 0)) refuse("it has no width or no height");
  checkCount(columns, "columns");
  const rows = frame.rows ?? Math.max(1, Math.round(height / width * columns));
  checkCount(rows, "rows");
  const [across, down] = [width / columns, height / rows];
  const isInside = left >= -across / 2 && top >= -down / 2 &&
    left + width <= picture.width + across / 2 &&
    top + height <= picture.height + down / 2;
  if (!isInside) {
    refuse(`it reaches outside the ${picture.width}x${picture.height} picture`);
  }
  if (Math.min(across, down) < SMALLEST_CELL) {
    refuse(`its cells would be under ${SMALLEST_CELL} pixels across`);
  }
  return { width: columns, height: rows };
}
