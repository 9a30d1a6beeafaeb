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

/** A board, and the least number of hard steps that it is dealt with. */
export type LevelSpec = BoardSpec & Readonly<{ hardSteps?: number }>;

/** They are no `Level`, as that type has been promised to stay as it is. */
export const PUZZLES = {
  puzzle: { width: 8, height: 8, mines: 20, hardSteps: 4 },
  evil: { width: 30, height: 20, mines: 130, hardSteps: 10 },
} as const satisfies Record<string, LevelSpec>;

export const LEVEL_NAMES = Object.keys(LEVELS) as readonly Level[];

function numbersOf({ width, height, mines, hardSteps }: LevelSpec): string {
  return `${width}x${height}x${mines}${hardSteps ? `h${hardSteps}` : ""}`;
}

const NAMES = new Map(
  Object.entries({ ...LEVELS, ...PUZZLES })
    .map(([name, spec]) => [numbersOf(spec), name]),
);

/** Names a board by its level, or else as `WxHxM`, and `hN` for any hard steps. */
export function levelOf(board: LevelSpec): string {
  return NAMES.get(numbersOf(board)) ?? numbersOf(board);
}

/** These go by their size. Small is larger than Beginner, so its name would mislead. */
const SIZE_LABELS: Readonly<Record<string, string>> = {
  "8x8x10": "8x8",
  "small": "10x10",
};

/** Names a board, or a name that `levelOf` gave, for the player. */
export function levelLabel(board: LevelSpec | string): string {
  const level = typeof board === "string" ? board : levelOf(board);
  return SIZE_LABELS[level] ?? capitalised(level);
}
