import type { Cell, Size } from "./grid.ts";
import { LEVELS } from "./levels.ts";
import type { Position } from "./position.ts";

export const EDGES = ["top", "right", "bottom", "left"] as const;

/** A side of a position. */
export type Edge = typeof EDGES[number];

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
    /** The cells that may have been misread, in reading order. */
    unsure?: readonly Cell[];
  }>;

export function isCut({ cut = [] }: PartialPosition): boolean {
  return cut.length > 0;
}

/** Whether a position shows a whole board and has its total. */
export function isWhole(position: PartialPosition): position is Position {
  return position.mines !== null && !isCut(position);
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
