import { counted } from "../../base/wording.ts";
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
export function narrate(game: Game, cell: Cell, play: () => boolean): string {
  const { score, minesLeft } = game;
  const wasOpen = isOpen(game.position.cells[cell]);
  if (!play()) return "Nothing changed.";
  if (game.status === "lost") return "That was a mine.";
  const shown = game.position.cells[cell];
  const opened = game.score - score;
  if (opened > 0) {
    const number = wasOpen ? "" : ` This one is ${shown}.`;
    return `Opened ${counted(opened, "cell")}.${number}`;
  }
  const left = `${counted(game.minesLeft, "mine")} left.`;
  if (shown === FLAGGED) return `Flagged. ${left}`;
  if (shown === QUESTIONED) return `Question mark. ${left}`;
  if (!isOpen(shown)) return `Unmarked. ${left}`;
  return `Flagged ${counted(minesLeft - game.minesLeft, "cell")}. ${left}`;
}
