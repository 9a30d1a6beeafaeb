import {
  type BoardSpec,
  type Cell,
  checkCell,
  checkSpec,
} from "../engine/grid.ts";
import type { Layout } from "../engine/layout.ts";
import { seededRandom } from "../engine/random.ts";
import { type Logic, noGuessBoard } from "./no_guess.ts";
import { type FirstClick, randomBoard, sparedCells } from "./random_board.ts";

export { type Logic, LOGICS } from "./no_guess.ts";

export const MODES = ["random", "no-guess", "fair"] as const;

/** Whether a board may need a guess, never does, or forgives a forced one. */
export type Mode = (typeof MODES)[number];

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

/** Lays the mines for a game that starts at `start`, or throws a RangeError. */
export function deal(request: Deal): Layout {
  const { mode, firstClick, logic, seed } = request;
  const spec = checkSpec(request);
  const start = checkCell(spec, request.start);
  const random = seededRandom(seed);
  if (mode !== "no-guess") {
    return randomBoard(spec, sparedCells(spec, start, firstClick), random);
  }
  const layout = noGuessBoard(spec, start, firstClick, logic, random);
  if (layout) return layout;
  throw new RangeError(
    `Cannot make a no-guess ${spec.width}x${spec.height} board with ${spec.mines} mines: change the mines or the size`,
  );
}
