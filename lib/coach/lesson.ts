import type { Cell } from "../engine/grid.ts";
import type { Move } from "../engine/moves.ts";
import { FLAGGED, isOpen, type Position } from "../engine/position.ts";
import type { Note } from "./note.ts";

/** One thing to learn by doing it. Only the moves that it `allows` are played. */
export type LessonStep = Readonly<{
  note: Note;
  allows: readonly Move[];
  done: (position: Position) => boolean;
}>;

/** Asks for one kind of move on each of the `marked` cells. */
function step(
  kind: Move["kind"],
  marked: Cell[],
  clues: Cell[],
  text: string,
  changed = marked,
): LessonStep {
  return {
    note: { text, clues, marked: kind === "chord" ? [] : marked },
    allows: marked.map((cell) => ({ kind, cell })),
    done: ({ cells }) =>
      changed.every((cell) =>
        kind === "flag" ? cells[cell] === FLAGGED : isOpen(cells[cell])
      ),
  };
}

/** The rules, taught on one small board. */
export const LESSON: Readonly<
  { rows: readonly string[]; steps: readonly LessonStep[]; closing: string }
> = {
  rows: [
    ".....", // cells 0 to 4
    ".....", // 5 to 9
    "..*.*", // 10 to 14
    ".....", // 15 to 19
    "..*..", // 20 to 24
  ],
  steps: [
    step(
      "open",
      [0],
      [],
      "Three of these cells hide mines. Open all the others to win; open a mine and you lose. Start by opening the marked cell.",
    ),
    step(
      "flag",
      [12],
      [6],
      "Each number is a clue: it counts the mines around it, diagonals too. The highlighted 1 touches only one covered cell, so that is a mine. Put a flag on the marked cell.",
    ),
    step(
      "open",
      [13],
      [7],
      "The highlighted 1 touches the mine you flagged, and a 1 touches no more than that. So the marked cell is safe. Open it.",
    ),
    step(
      "flag",
      [14],
      [9],
      "The highlighted 1 has only one covered cell left beside it. That is another mine: flag the marked cell.",
    ),
    step(
      "chord",
      [13],
      [13],
      "The highlighted 2 has both its mines flagged. Open the 2 itself, and all its other neighbours open at once. That shortcut is called a chord.",
      [17, 18, 19],
    ),
    step(
      "open",
      [23, 24],
      [19],
      "The highlighted 1 already touches a flagged mine, so the two marked cells are safe. Open them to win.",
    ),
  ],
  closing:
    "You won: every safe cell is open, and the last mine needed no flag. Those are all the rules. When you are stuck in a game, ask for a hint.",
};
