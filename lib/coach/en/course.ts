import { catalogue } from "../../base/message.ts";
import { percent } from "../percent.ts";

export const KIND_LABELS = catalogue("kind", {
  "one-clue": "One clue at a time",
  "1-1": "The 1-1 pattern",
  "1-2": "The 1-2 pattern",
  "1-2-1": "The 1-2-1 pattern",
  "1-2-2-1": "The 1-2-2-1 pattern",
  "two-clues": "Two clues together",
  "many-clues": "Three clues or more",
  "mine-count": "Counting the mines",
});

export const KIND_IDEAS = catalogue("idea", {
  "one-clue": "Once a clue has its mines, the rest is safe.",
  "1-1": "One mine serves both, so the rest is safe.",
  "1-2": "The cell that only the 2 touches is a mine.",
  "1-2-1": "The mines face the 1s.",
  "1-2-2-1": "The mines face the 2s.",
  "two-clues": "Ask how many mines the shared cells hold.",
  "many-clues": "Suppose a mine, and see which clue breaks.",
  "mine-count": "If a clue needs the last mine, the rest is safe.",
});

/** The drills and the lesson. */
export const COURSE_WORDS = catalogue("drill", {
  barrenSeed: (seed: string) =>
    `Cannot make a drill from seed "${seed}": try another`,
  findSafeCell: "Find a safe cell.",
  flagsAreRight: "The flags are right.",
  mineTotal: (mines: number) => `The board has ${mines} mines in all.`,
  answerIsSafe: "That cell is safe.",
  answerIsOpen: "That cell is already open.",
  answerIsMine: "The marked cell is a mine.",
  answerIsRisky: (risk: number) =>
    `The marked cell could be a mine: its risk is ${percent(risk)}.`,

  lessonGoal: "Three of these cells hide mines. Open all the others to win; " +
    "open a mine and you lose. Start by opening the marked cell.",
  lessonClue: "Each number is a clue: it counts the mines around it, " +
    "diagonals too. The highlighted 1 touches only one covered cell, so " +
    "that is a mine. Put a flag on the marked cell.",
  lessonSafeCell: "The highlighted 1 touches the mine you flagged, and a 1 " +
    "touches no more than that. So the marked cell is safe. Open it.",
  lessonSecondMine: "The highlighted 1 has only one covered cell left " +
    "beside it. That is another mine: flag the marked cell.",
  lessonChord: "The highlighted 2 has both its mines flagged. Open the 2 " +
    "itself, and all its other neighbours open at once. That shortcut is " +
    "called a chord.",
  lessonWin: "The highlighted 1 already touches a flagged mine, so no other " +
    "cell around it can be one. Open what is marked to win, or chord the 1.",
  lessonClosing: "Every safe cell is open: a mine needs no flag. Those are " +
    "all the rules. When you are stuck in a game, ask for a hint.",
  notThatMove: "Not that move.",
  unprovedFlag: "Nothing shows that to be a mine.",
  thatIsMine: "That is a mine.",
  thatCouldBeMine: "That could be a mine.",
});
