import { type Rules, STANDARD_RULES, WIN_RULES } from "../engine/game.ts";
import { type BoardSpec, checkSpec } from "../engine/grid.ts";
import { LEVELS } from "../engine/levels.ts";
import {
  type Deal,
  type Logic,
  LOGICS,
  type Mode,
  MODES,
} from "../generator/deal.ts";
import { FIRST_CLICKS, type FirstClick } from "../generator/random_board.ts";
import {
  checkShape,
  isCount,
  isFlag,
  oneOf,
  type Shape,
} from "../storage/shape.ts";
import { THEME_NAMES, type ThemeName } from "./themes.ts";

/** The settings that make a game what it is. */
export type BoardSettings =
  & BoardSpec
  & Rules
  & Readonly<{ mode: Mode; logic: Logic | "any"; firstClick: FirstClick }>;

/** Everything that the player can choose. */
export type Settings =
  & BoardSettings
  & Readonly<{
    questionMarks: boolean;
    zeros: boolean;
    theme: ThemeName | "auto";
  }>;

export const DEFAULT_BOARD: BoardSettings = {
  ...LEVELS.classic,
  ...STANDARD_RULES,
  mode: "random",
  logic: "any",
  firstClick: "opening",
};

export const DEFAULT_SETTINGS: Settings = {
  ...DEFAULT_BOARD,
  questionMarks: false,
  zeros: false,
  theme: "auto",
};

export const THEME_CHOICES: readonly Settings["theme"][] = [
  "auto",
  ...THEME_NAMES,
];

const BOARD_SHAPE: Shape<BoardSettings> = {
  width: isCount,
  height: isCount,
  mines: isCount,
  flood: isFlag,
  win: oneOf(WIN_RULES),
  mode: oneOf(MODES),
  logic: oneOf(["any", ...LOGICS]),
  firstClick: oneOf(FIRST_CLICKS),
};

/** Returns the board settings among `value`, checked. */
export function checkBoard(value: unknown, maxSide?: number): BoardSettings {
  const board = checkShape(value, BOARD_SHAPE);
  checkSpec(board, maxSide);
  return board;
}

export function checkSettings(value: unknown, maxSide?: number): Settings {
  return {
    ...checkBoard(value, maxSide),
    ...checkShape<Omit<Settings, keyof BoardSettings>>(value, {
      questionMarks: isFlag,
      zeros: isFlag,
      theme: oneOf(THEME_CHOICES),
    }),
  };
}

/** Says whether `settings` has every value that `part` has. */
export function includes(settings: Settings, part: Partial<Settings>): boolean {
  return Object.entries(part).every(([name, value]) =>
    settings[name as keyof Settings] === value
  );
}

/** Returns what the generator needs to know, less the seed and first cell. */
export function orderFor(board: BoardSettings): Omit<Deal, "seed" | "start"> {
  const { width, height, mines, mode, firstClick } = board;
  const asksLogic = mode === "no-guess" && board.logic !== "any";
  const logic = asksLogic ? board.logic as Logic : undefined;
  return { width, height, mines, mode, firstClick, logic };
}

/** The seed of each game of a run, so that the first is the seed itself. */
export function nthSeed(seed: string, index: number): string {
  return index === 0 ? seed : `${seed}/${index + 1}`;
}

export function randomSeed(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}
