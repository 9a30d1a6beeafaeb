import { catalogue } from "../../base/message.ts";
import { clockText, counted, durationText } from "../../base/wording.ts";
import type { Mode } from "../../generator/deal.ts";

export const say = catalogue("play", {
  dailyTitle: (day: string): string => `Daily ${day}`,
  mode: (mode: Mode): string => mode,
  race: "race",
  practice: "practice",
  assisted: "assisted",

  tryingSettings: "Trying the settings",
  moveUndone: "Move undone.",
  flagsNeeded: "Every safe cell is open. Flag the remaining mines to win.",
  aboutOdds: "The figures give the chance of a mine, in percent.",
  tooEarlyToReview: "A game is reviewed once it ends.",

  resumed: "Welcome back. The clock goes on from your next input.",
  setAside: "Undo brings back the game that you left, which is kept for now.",
  kept: "The game that you left is kept, under Unfinished games.",
  moved: "Another window went on with this game. This is how it stands now.",
  movedWithHelp:
    "Another window went on with this game, and took help, so it is now assisted.",
  helped: "Another window took help in this game, so it is now assisted.",
  restored: "The backup had more of this game. This is how it stands now.",
  removed:
    "That game is no longer among your unfinished games, so here is a new one.",
  ended: "That game ended in another window, so here is a new one.",
  cannotResume: "Cannot go on with that game here",
  noBoard: "Cannot open a source with no board",

  youLose: "You lose!",
  retryMove: "Retry move",
  sameBoard: "Same board",
  assistedWin: "An assisted game sets no record.",
  practiceWin: "A practice game sets no record.",
  knownWin: "A board known in advance sets no best time.",
  newBest: "A new best time.",
  bestTime: (time: string): string => `Your best time is ${time}.`,
  onlyForcedSpared: "Fair mode spares only a forced guess.",
  tooTangledToSpare:
    "Fair mode cannot spare a guess in a position too tangled to count.",

  unfinishedGames: "Unfinished games",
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
