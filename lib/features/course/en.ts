import { catalogue } from "../../base/message.ts";
import { counted, dayOf } from "../../base/wording.ts";

export const say = catalogue("course", {
  course: "Course",
  practise: (due: number): string =>
    due > 0 ? `Practise (${due} from your games)` : "Practise",
  sprint: (best: number): string =>
    best > 0 ? `Sprint (best ${best})` : "Sprint",
  aboutSprint: "As many boards as you can in three minutes",
  learnRules: "Learn the rules",
  mastered: "Mastered",
  masteredKind: (kind: string): string => `${kind}: mastered`,
  currentKind: (kind: string, streak: number, needed: number): string =>
    `${kind}: current, ${streak} of ${needed} in a row`,
  laterKind: (kind: string, streak: number, needed: number): string =>
    `${kind}: to come${streak ? `, ${streak} of ${needed} in a row` : ""}`,

  lessonTitle: (step: number, steps: number): string =>
    `Lesson, step ${step} of ${steps}`,
  playGame: "Play a game",
  flagModeIsOn:
    "Flag mode is on, so that tried to flag. Turn it off to open cells.",

  drillTitle: (kind: string): string => `Drill: ${kind}`,
  nextDrill: "Next drill",
  right: "Right!",
  wrong: "Wrong.",
  solved: "Solved",
  streak: "Streak",
  unflagFirst: "A flagged cell opens only once you take its flag off.",
  hintedAnswer: "After a hint, an answer does not count either way.",
  justMastered: "Mastered!",
  youMastered: (kind: string): string => `You have mastered "${kind}".`,
  nextKind: (kind: string): string => `Next is "${kind}".`,
  courseComplete: "That completes the course.",

  ladder: (rating?: number): string =>
    rating === undefined ? "Ladder" : `Ladder (rating ${rating})`,
  aboutLadder:
    "Small boards that follow your skill. A guess or a hint is a miss",
  ladderRules:
    "Clear it by logic alone: a guess loses, and help counts as a miss.",
  nextPuzzle: "Next puzzle",
  helpIsMiss: "With help, that counts as a miss.",
  ratingMoved: (from: number, to: number): string =>
    from === to
      ? `Your rating stays at ${to}.`
      : `Your rating ${to > from ? "rises" : "falls"} from ${from} to ${to}.`,
  movedPast: (rating: number): string =>
    `The ladder has moved past this puzzle, so your rating stays at ${rating}.`,
  ladderRating: "Your rating on the ladder",
  ratingSummary: (rating: number, played: number): string =>
    `It is ${rating} after ${counted(played, "puzzle")}.`,

  mistakes: "Mistakes from your games",
  origin: (game: string, date: number): string => `${game}, ${dayOf(date)}`,
  overlooked: (kind: string): string => `${kind}.`,
  poorGuess: "Choosing a guess.",
  mistakeTitle: "Drill: From your own game",
  lostHere: (origin: string): string => `You lost a game here (${origin}).`,
  makeGuess: "No cell is safe: make a good guess.",
  ownFlags: "The flags are yours, and may be wrong.",
  dueNow: "This position is due now.",
  dueSoon: "This position comes back soon.",
  dueIn: (days: number): string =>
    `This position comes back in ${counted(days, "day")}.`,
  known: "You know this position now, so it will not come back.",
  noMistake: "Cannot find that mistake any more",

  sprintTitle: (kind: string): string => `Sprint: ${kind}`,
  sprintRules: "Find a safe cell on as many boards as you can in three " +
    "minutes. They get harder, and a wrong answer costs ten seconds. " +
    "The clock starts with your first answer.",
  penalty: (isMine: boolean): string =>
    `The marked cell ${
      isMine ? "is" : "could be"
    } a mine, and that cost ten seconds. ` +
    "The safe cells are shown.",
  goOn: "Open any cell to go on.",
  timeUp: "Time is up!",
  youSolved: (boards: number): string =>
    `You solved ${counted(boards, "board")}.`,
  newBest: "That is a new best.",
  sprintAgain: "Sprint again",
});
