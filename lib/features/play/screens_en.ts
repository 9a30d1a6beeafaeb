import { catalogue } from "../../base/message.ts";
import { clockText, counted, durationText } from "../../base/wording.ts";
import type { PencilMark } from "../../storage/attempt.ts";

export const say = catalogue("play/screens", {
  aboutOdds: "The figures give the chance of a mine, in percent.",
  noBoard: "Cannot open a source with no board",

  pencilIsOn: "In pencil, opening notes a safe cell, and flagging a mine.",
  pencilIsNotSet:
    "Pencil marks are turned off. You can turn them on in Settings.",
  pencilTooEarly: "Open a cell first, as there is nothing to suppose yet.",
  cannotNote: "Only a plain covered cell takes a pencil mark.",
  noChordInPencil: "Nothing opens while the pencil is on.",
  pencilIsDown: "The pencil is off.",
  noted: (mark: PencilMark): string =>
    mark === "mine" ? "Noted as a mine." : "Noted as safe.",
  erased: (marks: number): string =>
    marks > 0
      ? `Erased ${counted(marks, "pencil mark")}.`
      : "There are no pencil marks to erase.",
  erase: "Erase marks",

  retryMove: "Retry move",
  sameBoard: "Same board",
  assistedWin: "An assisted game sets no record.",
  practiceWin: "A practice game sets no record.",
  knownWin: "A board known in advance sets no best time.",
  newBest: "A new best time.",
  bestTime: (time: string): string => `Your best time is ${time}.`,
  bestFor3bv: (bbbv: number): string =>
    `This is your best time at a 3BV of ${bbbv}.`,
  onlyForcedSpared: "Fair mode spares only a forced guess.",
  tooTangledToSpare:
    "Fair mode cannot spare a guess in a position too tangled to count.",
  strictLoss:
    "A needless guess always loses a strict game, so the mines are shown as they could have been.",
  stepsSolved: (solved: number, steps: number): string =>
    `You solved ${solved} of ${counted(steps, "hard step")} unaided.`,
  neverAgain:
    "Try fair boards, which spare a forced guess, or no-guess boards, which need none.",
  playFair: "Fair boards",
  playNoGuess: "No-guess boards",

  noUnfinishedGames: "You have no unfinished games.",
  aboutSetAside: (most: number): string =>
    `A new game sets the old one aside. The newest ${most} of those are kept, and all other games for good.`,
  showMore: (games: number): string => `Show more of the ${games}`,
  progress: (open: number, safe: number, moves: number, ms: number): string =>
    `${open} of ${safe} cells open, ${counted(moves, "move")} in ${
      durationText(ms)
    }`,
  onBoardNow: "on the board now",
  leftAt: (date: number): string => `left ${clockText(date)}`,
  setAsideAt: (date: number): string => `set aside ${clockText(date)}`,
  discard: "Discard",
  discarded: "Discarded",
  keep: "Keep",
  notDiscarded:
    "A game was not discarded, because another window went on with it",
});
