import { RangeRefusal } from "../base/refusal.ts";
import { isCount } from "../base/shape.ts";
import { type Cell, checkCell, checkLength, type Size } from "./grid.ts";
import { LEVELS } from "./levels.ts";
import { COVERED, isOpen, type Position, QUESTIONED } from "./position.ts";

export const EDGES: readonly Edge[] = ["top", "right", "bottom", "left"];

/** A side of a position. */
export type Edge = "top" | "right" | "bottom" | "left";

/**
 * A position from a picture or from loose text, of which less may be known.
 * Every {@linkcode Position} is one too.
 */
export type PartialPosition =
  & Size
  & Readonly<{
    cells: Uint8Array;
    /** The whole board's total, flagged mines included, or null if unknown. */
    mines: number | null;
    /** The edges past which the board may go on. */
    cut?: readonly Edge[];
    /** The cells that may have been misread, in reading order. They prove nothing. */
    unsure?: readonly Cell[];
  }>;

/** Refuses a caller's position that has the wrong cells or no sound total. */
export function checkPosition(position: PartialPosition): void {
  const { width, height, cells, mines } = position;
  if (![width, height].every((side) => isCount(side) && side > 0)) {
    throw new RangeRefusal(`Cannot use a ${width}x${height} position`);
  }
  checkLength(position, cells, "cells");
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] >= 0 && cells[cell] <= QUESTIONED) continue;
    throw new RangeRefusal(
      `Cannot use ${cells[cell]} for cell ${cell} of a position: ` +
        "use 0 to 8, COVERED, FLAGGED or QUESTIONED",
    );
  }
  position.unsure?.forEach((cell) => checkCell(position, cell));
  if (mines !== null && !Number.isInteger(mines)) {
    throw new RangeRefusal(`Cannot use ${mines} as a total of mines`);
  }
}

export function isCut({ cut = [] }: PartialPosition): boolean {
  return cut.length > 0;
}

/** Whether a position shows a whole board, has its total and is in no doubt. */
export function isWhole(position: PartialPosition): position is Position {
  return position.mines !== null && !isCut(position) &&
    !position.unsure?.length;
}

/** Returns the cells with no doubtful flag, and `unseen` for a doubtful number, which may even be a mine. */
export function sureCells(
  { cells, unsure = [] }: PartialPosition,
  unseen: number,
): Uint8Array {
  const sure = cells.slice();
  for (const cell of unsure) {
    sure[cell] = isOpen(cells[cell]) ? unseen : COVERED;
  }
  return sure;
}

/** Returns the total of the level that has this size, if there is one. */
export function suggestedTotal(position: PartialPosition): number | undefined {
  if (isCut(position)) return undefined;
  // Phones turn a board on its side.
  const sides = ({ width, height }: Size): string =>
    `${Math.min(width, height)}x${Math.max(width, height)}`;
  return Object.values(LEVELS).find((level) => sides(level) === sides(position))
    ?.mines;
}
