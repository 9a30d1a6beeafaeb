import { areaOf, type BoardSpec } from "./grid.ts";

/** In a position, a covered cell with no mark. */
export const COVERED = 9;
/** In a position, a covered cell with a flag. */
export const FLAGGED = 10;
/** In a position, a covered cell with a question mark. */
export const QUESTIONED = 11;

/**
 * What the player can see. `cells[cell]` is an open cell's number from 0 to 8,
 * or {@linkcode COVERED}, {@linkcode FLAGGED} or {@linkcode QUESTIONED}.
 */
export type Position = BoardSpec & Readonly<{ cells: Uint8Array }>;

export function isOpen(shown: number): boolean {
  return shown < COVERED;
}

export function flagsIn({ cells }: Pick<Position, "cells">): number {
  return cells.reduce((flags, shown) => flags + Number(shown === FLAGGED), 0);
}

export function coveredPosition(spec: BoardSpec): Position {
  const { width, height, mines } = spec;
  const cells = new Uint8Array(areaOf(spec)).fill(COVERED);
  return { width, height, mines, cells };
}

export function copyPosition(position: Position): Position {
  return { ...position, cells: position.cells.slice() };
}
