import type { Cell } from "../engine/grid.ts";
import { type Move, targetsOf } from "../engine/moves.ts";
import { FLAGGED, isOpen, type Position } from "../engine/position.ts";
import { analyze } from "../solver/analyze.ts";
import type { Note } from "./note.ts";

/** One thing to learn by doing it. It is done once its `cells` are open or flagged. */
type Step = Readonly<{
  text: string;
  clue?: Cell;
  wants: "open" | "chord" | "flag";
  cells: readonly Cell[];
}>;

export const LESSON_ROWS = [
  ".....", // cells 0 to 4
  ".....", // 5 to 9
  "..*.*", // 10 to 14
  ".....", // 15 to 19
  "..*..", // 20 to 24
];

/** Each of these opens the same first area. */
const OPENING = [0, 1, 2, 3, 4, 5, 10, 15, 20];

export const LESSON_STEPS: readonly Step[] = [
  {
    text: "Three of these cells hide mines. Open all the others to win; " +
      "open a mine and you lose. Start by opening the marked cell.",
    wants: "open",
    cells: [0],
  },
  {
    text: "Each number is a clue: it counts the mines around it, diagonals " +
      "too. The highlighted 1 touches only one covered cell, so that is a " +
      "mine. Put a flag on the marked cell.",
    clue: 6,
    wants: "flag",
    cells: [12],
  },
  {
    text: "The highlighted 1 touches the mine you flagged, and a 1 touches " +
      "no more than that. So the marked cell is safe. Open it.",
    clue: 7,
    wants: "open",
    cells: [13],
  },
  {
    text: "The highlighted 1 has only one covered cell left beside it. " +
      "That is another mine: flag the marked cell.",
    clue: 9,
    wants: "flag",
    cells: [14],
  },
  {
    text: "The highlighted 2 has both its mines flagged. Open the 2 itself, " +
      "and all its other neighbours open at once. That shortcut is called " +
      "a chord.",
    clue: 13,
    wants: "chord",
    cells: [17, 18, 19],
  },
  {
    text: "The highlighted 1 already touches a flagged mine, so no other " +
      "cell around it can be one. Open what is marked to win, or chord the 1.",
    clue: 19,
    wants: "open",
    cells: [23, 24],
  },
];

export const LESSON_CLOSING =
  "Every safe cell is open: a mine needs no flag. Those are all the rules. " +
  "When you are stuck in a game, ask for a hint.";

/** Returns the first step that is still to do, counted from 1, and its note. */
export function lessonStepAt(
  { cells }: Position,
): { number: number; note: Note } | undefined {
  for (const [index, step] of LESSON_STEPS.entries()) {
    const left = step.cells.filter((cell) =>
      step.wants === "flag" ? cells[cell] !== FLAGGED : !isOpen(cells[cell])
    );
    if (left.length === 0) continue;
    const marked = step.wants === "chord" ? [] : left;
    const clues = step.clue === undefined ? [] : [step.clue];
    return { number: index + 1, note: { text: step.text, clues, marked } };
  }
}

/** Says why the lesson does not play a move, or nothing if the move is right. */
export function objectionTo(
  position: Position,
  move: Move,
): string | undefined {
  if (!position.cells.some(isOpen)) {
    const isStart = move.kind === "open" && OPENING.includes(move.cell);
    return isStart ? undefined : "Not that move.";
  }
  const { mineProbability: risks } = analyze(position);
  if (move.kind === "flag" && risks[move.cell] !== 1) {
    return "Nothing shows that to be a mine.";
  }
  const risk = Math.max(...targetsOf(position, move).map((at) => risks[at]!));
  if (risk === 1) return "That is a mine.";
  if (risk > 0) return "That could be a mine.";
}
