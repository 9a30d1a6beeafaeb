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
 * The boards on offer. Ranking sites play Beginner on 8×8. Its results are
 * filed under `8x8x10`, like those of the same board set up as a custom one.
 */
export const PRESETS: Readonly<Record<Level | "ranked", BoardSpec>> = {
  ...LEVELS,
  ranked: { width: 8, height: 8, mines: 10 },
};

export const PRESET_NAMES = Object.keys(PRESETS) as (keyof typeof PRESETS)[];

/** Names a board, or a name that `levelOf` gave, for the player. */
export function levelLabel(board: BoardSpec | string): string {
  const level = typeof board === "string" ? board : levelOf(board);
  return level === levelOf(PRESETS.ranked) ? "8x8" : capitalised(level);
}
