import type { Message } from "../../base/message.ts";
import type { Game } from "../../engine/game.ts";
import type { Cell } from "../../engine/grid.ts";
import type { Move } from "../../engine/moves.ts";
import {
  FLAGGED,
  isOpen,
  type Position,
  QUESTIONED,
} from "../../engine/position.ts";
import type { Action } from "../actions.ts";
import { common } from "../en.ts";

/** Returns the move that an action means on a cell, if it means one. */
export function moveFor(
  { cells }: Position,
  action: Action,
  cell: Cell,
  questionMarks = false,
): Move | undefined {
  const isNumber = isOpen(cells[cell]);
  if (action === "chord") return { kind: "chord", cell };
  if (action === "open") return { kind: isNumber ? "chord" : "open", cell };
  if (action !== "flag") return;
  if (isNumber) return { kind: "flag-chord", cell };
  return { kind: questionMarks ? "mark" : "flag", cell };
}

/** Calls `play`, which makes a move at `cell`, and says what that did. */
export function narrate(game: Game, cell: Cell, play: () => boolean): Message {
  const { score, minesLeft } = game;
  const wasOpen = isOpen(game.position.cells[cell]);
  if (!play()) return common.nothingChanged;
  if (game.status === "lost") return common.openedMine;
  const shown = game.position.cells[cell];
  const opened = game.score - score;
  const left = game.minesLeft;
  if (opened > 0) {
    return common.openedCells(opened, wasOpen ? undefined : shown);
  }
  if (shown === FLAGGED) return common.flagged(left);
  if (shown === QUESTIONED) return common.questioned(left);
  if (!isOpen(shown)) return common.unmarked(left);
  return common.flaggedCells(minesLeft - left, left);
}
