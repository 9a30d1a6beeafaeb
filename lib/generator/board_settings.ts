import {
  checkShape,
  ensure,
  isCount,
  isFlag,
  isObject,
  oneOf,
} from "../base/shape.ts";
import { type Rules, STANDARD_RULES, WIN_RULES } from "../engine/game.ts";
import { areaOf, type BoardSpec, checkSpec } from "../engine/grid.ts";
import { levelOf, LEVELS, PUZZLES } from "../engine/levels.ts";
import { type Deal, type Logic, LOGICS, type Mode, MODES } from "./modes.ts";
import { FIRST_CLICKS, type FirstClick } from "./random_board.ts";

/** The settings that make a game what it is. */
export type BoardSettings =
  & BoardSpec
  & Rules
  & Readonly<
    {
      mode: Mode;
      logic: Logic | "any";
      firstClick: FirstClick;
      /** Above 0, a no-guess board with at least so many, and its opening given. */
      hardSteps?: number;
      /** A guess that was not forced loses. */
      strict?: boolean;
    }
  >;

export const DEFAULT_BOARD: Required<BoardSettings> = {
  ...LEVELS.classic,
  ...STANDARD_RULES,
  mode: "random",
  logic: "any",
  firstClick: "opening",
  hardSteps: 0,
  strict: false,
};

/** Returns the board settings among `value`, checked. */
export function checkBoard(
  value: unknown,
  maxSide?: number,
): Required<BoardSettings> {
  ensure(isObject(value));
  const { hardSteps = 0, strict = false } = value;
  return {
    ...checkSpec(value as BoardSpec, maxSide),
    ...checkShape<Omit<Required<BoardSettings>, keyof BoardSpec>>({
      ...value,
      hardSteps,
      strict,
    }, {
      flood: isFlag,
      win: oneOf(WIN_RULES),
      mode: oneOf(MODES),
      logic: oneOf(["any", ...LOGICS]),
      firstClick: oneOf(FIRST_CLICKS),
      hardSteps: isCount,
      strict: isFlag,
    }),
  };
}

/** Returns the settings with one value for all those that deal the same board. */
export function effectiveBoard(board: BoardSettings): BoardSettings {
  const { mode, logic, firstClick, hardSteps } = board;
  if (hardSteps) {
    return {
      ...checkBoard(board),
      mode: "no-guess",
      logic: "any",
      firstClick: "opening",
    };
  }
  return {
    ...checkBoard(board),
    logic: mode === "no-guess" ? logic : "any",
    firstClick: mode !== "random" && firstClick === "any" ? "safe" : firstClick,
  };
}

/** Returns what the generator needs to know, less the seed and first cell. */
export function dealOptions(
  board: BoardSettings,
): Omit<Deal, "seed" | "start"> {
  const { width, height, mines, mode, firstClick, hardSteps } = board;
  const { logic } = effectiveBoard(board);
  const needed = logic === "any" ? undefined : logic;
  return { width, height, mines, mode, firstClick, logic: needed, hardSteps };
}

/** Roomy boards can always be made, unless they ask for a logic that is rare on them. */
export function isSurelyDealable(board: BoardSettings): boolean {
  const { width, height, mines, mode, logic } = board;
  if (board.hardSteps) return levelOf(board) in PUZZLES;
  if (mode !== "no-guess") return true;
  const density = mines / areaOf(board);
  const isHard = logic === "pairs" || logic === "deep";
  return Math.min(width, height) >= 8 &&
    (isHard ? density >= 0.1 && density <= 0.25 : density <= 0.5);
}
