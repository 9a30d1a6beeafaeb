import {
  checkShape,
  type Guard,
  isCount,
  isFlag,
  oneOf,
  type Shape,
} from "../base/shape.ts";
import {
  type BoardSettings,
  checkBoard,
  DEFAULT_BOARD,
} from "../generator/board_settings.ts";
import { THEME_NAMES, type ThemeName } from "./themes.ts";

/**
 * The settings that change how a game looks and feels, and never its board.
 * A new one is optional here, so that callers' complete `Settings` stay so.
 */
export type Preferences = Readonly<{
  questionMarks: boolean;
  zeros: boolean;
  theme: ThemeName | "auto";
  /** On the page, a click or tap flags, and a right click or hold opens. */
  flagMode?: boolean;
  /** How long a finger stays on a cell to make a hold, from 150 to 1000. */
  holdMs?: number;
  /** The side of a cell on the page in pixels, or 0 to fit the board to the window. */
  cellSize?: number;
}>;

/** Everything that the player can choose. */
export type Settings = BoardSettings & Preferences;

export const DEFAULT_SETTINGS: Required<Settings> = {
  ...DEFAULT_BOARD,
  questionMarks: false,
  zeros: false,
  theme: "auto",
  flagMode: false,
  holdMs: 350,
  cellSize: 0,
};

export const THEME_CHOICES: readonly Settings["theme"][] = [
  "auto",
  ...THEME_NAMES,
];

function countFrom(least: number, most: number): Guard<number> {
  return (value): value is number =>
    isCount(value) && value >= least && value <= most;
}

const PREFERENCES: Shape<Required<Preferences>> = {
  questionMarks: isFlag,
  zeros: isFlag,
  theme: oneOf(THEME_CHOICES),
  flagMode: isFlag,
  holdMs: countFrom(150, 1000),
  cellSize: countFrom(0, 80),
};

export function checkSettings(
  value: unknown,
  maxSide?: number,
): Required<Settings> {
  return { ...checkBoard(value, maxSide), ...checkShape(value, PREFERENCES) };
}

/** Says whether `settings` has every value that `part` has. */
export function includes(
  settings: Partial<Settings>,
  part: Partial<Settings>,
): boolean {
  return Object.entries(part).every(([name, value]) =>
    settings[name as keyof Settings] === value
  );
}

export function changesBoard(change: Partial<Settings>): boolean {
  return Object.keys(change).some((name) => name in DEFAULT_BOARD);
}
