import type { BoardSpec, Cell } from "../engine/grid.ts";
import type { Layout } from "../engine/layout.ts";
import { seededRandom } from "../engine/random.ts";
import { type FirstClick, randomBoard, sparedCells } from "./random_board.ts";

// What a game needs before its first move, without the no-guess generator.

export const MODES: readonly Mode[] = ["random", "no-guess", "fair"];

/** Whether a board may need a guess, never does, or forgives a forced one. */
export type Mode = "random" | "no-guess" | "fair";

export const LOGICS: readonly Logic[] = ["basic", "pairs", "deep"];

/** The hardest step a board needs: one clue, two, or more or the mine count. */
export type Logic = "basic" | "pairs" | "deep";

/** Everything that decides a board. Only `no-guess` heeds `logic`. */
export type Deal =
  & BoardSpec
  & Readonly<{
    mode: Mode;
    firstClick: FirstClick;
    logic?: Logic;
    /**
     * The least number of times that it takes three clues or more to go on.
     * Above 0, it makes the board a no-guess one whatever the `mode`.
     */
    hardSteps?: number;
    seed: string;
    start: Cell;
  }>;

/** Lays the mines of a random or a fair game, given a request that has been checked. */
export function dealAtRandom(request: Deal): Layout {
  const { mode, firstClick, seed, start } = request;
  // The first click is a forced guess too.
  const rule = mode === "fair" && firstClick === "any" ? "safe" : firstClick;
  const spared = sparedCells(request, start, rule);
  return randomBoard(request, spared, seededRandom(seed));
}
