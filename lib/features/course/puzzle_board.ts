import type { Draft } from "../../base/message.ts";
import { nearest } from "../../coach/deduction.ts";
import type { Note } from "../../coach/note.ts";
import type { Action } from "../../controller/actions.ts";
import { CLOSE } from "../../controller/activity.ts";
import { positionView } from "../../controller/parts/board_view.ts";
import type { Button, Scene } from "../../controller/view.ts";
import { type Cell, centreOf } from "../../engine/grid.ts";
import {
  copyPosition,
  COVERED,
  FLAGGED,
  flagsIn,
  isOpen,
  type Position,
} from "../../engine/position.ts";
import { say } from "./en.ts";

/** The ways out of a drill, a sprint or the lesson. */
export const LEAVING: readonly Draft<Button>[] = [
  { action: "course", label: say.course },
  CLOSE,
];

/** A position in which the player picks a cell, and may flag while thinking. */
export class PuzzleBoard {
  readonly position: Position;
  /** An open cell, on which one key press too many is no answer. */
  readonly start: Cell;

  constructor(position: Position, focus = centreOf(position)) {
    const { cells } = this.position = copyPosition(position);
    const open = [...cells.keys()].filter((cell) => isOpen(cells[cell]));
    this.start = open.length > 0 ? nearest(position, open, focus) : focus;
  }

  /** Toggles a flag if `action` asks for that, and says whether it is an answer. */
  take(action: Action, cell: Cell): boolean {
    const { cells } = this.position;
    if (isOpen(cells[cell])) return false;
    const isFlagged = cells[cell] === FLAGGED;
    if (action === "flag") cells[cell] = isFlagged ? COVERED : FLAGGED;
    return action === "open" && !isFlagged;
  }

  scene(
    note?: Draft<Note>,
  ): Pick<Scene, "screen" | "board" | "status" | "minesLeft"> {
    return {
      screen: "train",
      board: positionView(this.position, { note }),
      status: "playing",
      minesLeft: this.position.mines - flagsIn(this.position),
    };
  }
}
