import { checkShape, ensure, isFlag, isObject, oneOf } from "../base/shape.ts";
import { type Rules, STANDARD_RULES, WIN_RULES } from "../engine/game.ts";
import { areaOf, type BoardSpec, checkSpec } from "../engine/grid.ts";
import { LEVELS } from "../engine/levels.ts";
import { type Deal, type Logic, LOGICS, type Mode, MODES } from "./modes.ts";
import { FIRST_CLICKS, type FirstClick } from "./random_board.ts";

/** The settings that make a game what it is. */
export type BoardSettings =
  & BoardSpec
  & Rules
  & Readonly<{ mode: Mode; logic: Logic | "any"; firstClick: FirstClick }>;

export const DEFAULT_BOARD: BoardSettings = {
  ...LEVELS.classic,
  ...STANDARD_RULES,
  mode: "random",
  logic: "any",
  firstClick: "opening",
};

/** Returns the board settings among `value`, checked. */
export function checkBoard(value: unknown, maxSide?: number): BoardSettings {
  ensure(isObject(value));
  return {
    ...checkSpec(value as BoardSpec, maxSide),
    ...checkShape<Omit<BoardSettings, keyof BoardSpec>>(value, {
      flood: isFlag,
      win: oneOf(WIN_RULES),
      mode: oneOf(MODES),
      logic: oneOf(["any", ...LOGICS]),
      firstClick: oneOf(FIRST_CLICKS),
    }),
  };
}

/** Returns the settings with one value for all those that deal the same board. */
export function effectiveBoard(board: BoardSettings): BoardSettings {
  const { mode, logic, firstClick } = board;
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
  const { width, height, mines, mode, firstClick } = board;
  const { logic } = effectiveBoard(board);
  const needed = logic === "any" ? undefined : logic;
  return { width, height, mines, mode, firstClick, logic: needed };
}

/** Roomy boards can always be made, unless they ask for a logic that is rare on them. */
export function isSurelyDealable(board: BoardSettings): boolean {
  const { width, height, mines, mode, logic } = board;
  if (mode !== "no-guess") return true;
  const density = mines / areaOf(board);
  const isHard = logic === "pairs" || logic === "deep";
  return Math.min(width, height) >= 8 &&
    (isHard ? density >= 0.1 && density <= 0.25 : density <= 0.5);
}
