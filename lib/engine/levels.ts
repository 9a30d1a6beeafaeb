import { capitalised } from "../base/wording.ts";
import type { BoardSpec } from "./grid.ts";

/** The name of a ready-made board. */
export type Level =
  | "classic"
  | "small"
  | "beginner"
  | "intermediate"
  | "expert";

/** The ready-made boards. */
export const LEVELS: Readonly<Record<Level, BoardSpec>> = {
  classic: { width: 20, height: 10, mines: 40 },
  small: { width: 10, height: 10, mines: 10 },
  beginner: { width: 9, height: 9, mines: 10 },
  intermediate: { width: 16, height: 16, mines: 40 },
  expert: { width: 30, height: 16, mines: 99 },
};

export const LEVEL_NAMES = Object.keys(LEVELS) as readonly Level[];

/** Names a board by its level, or as `WxHxM` if it has none. */
export function levelOf({ width, height, mines }: BoardSpec): string {
  return LEVEL_NAMES.find((name) => {
    const level = LEVELS[name];
    return level.width === width && level.height === height &&
      level.mines === mines;
  }) ?? `${width}x${height}x${mines}`;
}

/**
 * The boards on offer: the three that everyone knows, and then the others, each
 * by size. Ranking sites play Beginner on 8×8. Its results are filed under
 * `8x8x10`, like those of the same board set up as a custom one.
 */
export const PRESETS: Readonly<Record<Level | "ranked", BoardSpec>> = {
  beginner: LEVELS.beginner,
  intermediate: LEVELS.intermediate,
  expert: LEVELS.expert,
  ranked: { width: 8, height: 8, mines: 10 },
  small: LEVELS.small,
  classic: LEVELS.classic,
};

export const PRESET_NAMES = Object.keys(PRESETS) as (keyof typeof PRESETS)[];

/** These go by their size. Small is larger than Beginner, so its name would mislead. */
const SIZE_LABELS: Readonly<Record<string, string>> = {
  "8x8x10": "8x8",
  "small": "10x10",
};

/** Names a board, or a name that `levelOf` gave, for the player. */
export function levelLabel(board: BoardSpec | string): string {
  const level = typeof board === "string" ? board : levelOf(board);
  return SIZE_LABELS[level] ?? capitalised(level);
}

/** Returns the board that the player means by a level's name, its label or `WxHxM`. */
export function levelNamed(text: string): BoardSpec | undefined {
  const name = text.toLowerCase().replaceAll("×", "x");
  const [, ...numbers] = /^(\d+)x(\d+)x(\d+)$/.exec(name) ?? [];
  const [width, height, mines] = numbers.map(Number);
  if (numbers.length > 0) return { width, height, mines };
  return Object.entries(PRESETS).find(([preset, it]) =>
    name === preset || name === `${it.width}x${it.height}`
  )?.[1];
}
