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
