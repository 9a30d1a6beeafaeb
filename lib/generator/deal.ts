import { RangeRefusal } from "../base/refusal.ts";
import {
  type BoardSpec,
  type Cell,
  checkCell,
  checkSpec,
} from "../engine/grid.ts";
import type { Layout } from "../engine/layout.ts";
import { seededRandom } from "../engine/random.ts";
import { type Logic, LOGICS } from "./logic.ts";
import { noGuessBoard } from "./no_guess.ts";
import {
  FIRST_CLICKS,
  type FirstClick,
  randomBoard,
  sparedCells,
} from "./random_board.ts";
import { checkSeed } from "./seeds.ts";

export { type Logic, LOGICS };

export const MODES: readonly Mode[] = ["random", "no-guess", "fair"];

/** Whether a board may need a guess, never does, or forgives a forced one. */
export type Mode = "random" | "no-guess" | "fair";

/** Everything that decides a board. Only `no-guess` heeds `logic`. */
export type Deal =
  & BoardSpec
  & Readonly<{
    mode: Mode;
    firstClick: FirstClick;
    logic?: Logic;
    seed: string;
    start: Cell;
  }>;

/**
 * Lays the mines for a game that starts at `start`, or throws a RangeError.
 *
 * Fairness is a rule of play and not of the layout, so in a plain `Game` a
 * `fair` deal plays like a random one. Give it to {@linkcode FairGame}.
 */
export function deal(request: Deal): Layout {
  const { mode, firstClick, logic, seed } = request;
  checkChoice(mode, MODES);
  checkChoice(firstClick, FIRST_CLICKS);
  if (logic !== undefined) checkChoice(logic, LOGICS);
  const spec = checkSpec(request);
  const start = checkCell(spec, request.start);
  const random = seededRandom(checkSeed(seed));
  if (mode === "no-guess") {
    return noGuessBoard(spec, start, firstClick, logic, random);
  }
  // The first click is a forced guess too.
  const rule = mode === "fair" && firstClick === "any" ? "safe" : firstClick;
  return randomBoard(spec, sparedCells(spec, start, rule), random);
}

function checkChoice(choice: string, allowed: readonly string[]): void {
  if (allowed.includes(choice)) return;
  throw new RangeRefusal(
    `Cannot use the setting ${JSON.stringify(choice)}: use ${
      allowed.join(", ")
    }`,
  );
}
