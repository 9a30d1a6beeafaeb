import { isRefusal, RangeRefusal } from "../base/refusal.ts";
import { centreOf, checkCell, checkSpec } from "../engine/grid.ts";
import type { Layout } from "../engine/layout.ts";
import { seededRandom } from "../engine/random.ts";
import {
  type BoardSettings,
  dealOptions,
  isSurelyDealable,
} from "./board_settings.ts";
import {
  type Deal,
  dealAtRandom,
  type Logic,
  LOGICS,
  type Mode,
  MODES,
} from "./modes.ts";
import { noGuessBoard } from "./no_guess.ts";
import { FIRST_CLICKS } from "./random_board.ts";
import { checkSeed } from "./seeds.ts";

export type { Deal, Logic, Mode };

/**
 * Lays the mines for a game that starts at `start`, or throws a RangeError.
 *
 * Fairness is a rule of play and not of the layout, so in a plain `Game` a
 * `fair` deal plays like a random one. Give it to {@linkcode FairGame}.
 */
export function deal(request: Deal): Layout {
  const { mode, firstClick, logic } = request;
  checkChoice(mode, MODES);
  checkChoice(firstClick, FIRST_CLICKS);
  if (logic !== undefined) checkChoice(logic, LOGICS);
  const spec = checkSpec(request);
  const start = checkCell(spec, request.start);
  const seed = checkSeed(request.seed);
  return mode === "no-guess"
    ? noGuessBoard(spec, start, firstClick, logic, seededRandom(seed))
    : dealAtRandom({ ...spec, mode, firstClick, seed, start });
}

/** Refuses settings that give no board, from the centre or from a corner. */
export function checkDealable(board: BoardSettings): void {
  if (isSurelyDealable(board)) return;
  const trial = { ...dealOptions(board), seed: "trial" };
  try {
    deal({ ...trial, start: centreOf(board) });
  } catch (error) {
    if (!isRefusal(error)) throw error;
    deal({ ...trial, start: 0 });
  }
}

function checkChoice(choice: string, allowed: readonly string[]): void {
  if (allowed.includes(choice)) return;
  throw new RangeRefusal(
    `Cannot use the setting ${JSON.stringify(choice)}: use ${
      allowed.join(", ")
    }`,
  );
}
