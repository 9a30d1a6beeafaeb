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

/**
 * The boards on offer: the three that everyone knows, and then the others, each
 * by size. Ranking sites play Beginner on 8×8. Its results are filed under
 * `8x8x10`, like those of the same board set up as a custom one.
 */
export const PRESETS: Readonly<
  Record<Level | "ranked" | keyof typeof PUZZLES, LevelSpec>
> = {
  beginner: LEVELS.beginner,
  intermediate: LEVELS.intermediate,
  expert: LEVELS.expert,
  ranked: { width: 8, height: 8, mines: 10 },
  small: LEVELS.small,
  classic: LEVELS.classic,
  ...PUZZLES,
};

export const PRESET_NAMES = Object.keys(PRESETS) as (keyof typeof PRESETS)[];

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

/** Returns the board that the player means by a level's name, its label or `WxHxM`. */
export function levelNamed(text: string): LevelSpec | undefined {
  const name = text.toLowerCase().replace(/\s*[x×]\s*/g, "x");
  const [, ...numbers] = /^(\d+)x(\d+)x(\d+)(?:h(\d+))?$/.exec(name) ?? [];
  const [width, height, mines, hardSteps] = numbers.map(Number);
  if (numbers.length > 0) {
    return { width, height, mines, ...hardSteps && { hardSteps } };
  }
  return Object.entries(PRESETS).find(([preset, it]) =>
    name === preset || name === `${it.width}x${it.height}`
  )?.[1];
}
