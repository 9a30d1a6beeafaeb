import { catalogue } from "../../base/message.ts";
import { counted } from "../../base/wording.ts";
import type { Mode } from "../../generator/deal.ts";

/** What a game says before any other code has loaded. */
export const say = catalogue("play", {
  dailyTitle: (day: string): string => `Daily ${day}`,
  mode: (mode: Mode): string => mode,
  ladderTitle: (rating: number): string => `Ladder, rated ${rating}`,
  hardSteps: (steps: number): string => counted(steps, "hard step"),
  strict: "strict",
  race: "race",
  practice: "practice",
  assisted: "assisted",

  tryingSettings: "Trying the settings",
  notMade: "The puzzle was not made. Open any cell to make one.",
  moveUndone: "Move undone.",
  flagsNeeded: "Every safe cell is open. Flag the remaining mines to win.",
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

  youLose: "You lose!",

  unfinishedGames: "Unfinished games",
});
