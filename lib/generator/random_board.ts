import {
  areaOf,
  type BoardSpec,
  type Cell,
  neighbours,
} from "../engine/grid.ts";
import type { Layout } from "../engine/layout.ts";
import { type Random, randomBelow } from "../engine/random.ts";

export const FIRST_CLICKS: readonly FirstClick[] = ["opening", "safe", "any"];

/** What the first open is sure to find: a zero, a safe cell, or no promise. */
export type FirstClick = "opening" | "safe" | "any";

/** Returns the cells that must stay free of mines. */
export function sparedCells(
  spec: BoardSpec,
  start: Cell,
  firstClick: FirstClick,
): Cell[] {
  if (firstClick === "any") return [];
  const block = [start, ...neighbours(spec, start)];
  const hasRoom = spec.mines + block.length <= areaOf(spec);
  return firstClick === "opening" && hasRoom ? block : [start];
}

/** Draws uniformly among the layouts that leave `spared` free. */
export function randomBoard(
  { width, height, mines }: BoardSpec,
  spared: readonly Cell[],
  random: Random,
): Layout {
  const area = width * height;
  const free = area - spared.length;
  // Drawing the rarer kind of cell keeps at least half of the draws useful.
  const drawn = mines * 2 <= free ? 1 : 0;
  const mined = new Uint8Array(area).fill(1 - drawn);
  for (const cell of spared) mined[cell] = drawn;
  for (let left = drawn ? mines : free - mines; left > 0;) {
    const cell = randomBelow(random, area);
    if (mined[cell] === drawn) continue;
    mined[cell] = drawn;
    left--;
  }
  for (const cell of spared) mined[cell] = 0;
  return { width, height, mines, mined };
}
