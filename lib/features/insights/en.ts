import { catalogue } from "../../base/message.ts";
import { counted, secondsText } from "../../base/wording.ts";

export const say = catalogue("insights", {
  noGames:
    "There is no game to learn from here yet. Finish one without help, or import some replays.",
  chooseGames: "Choose the games",
  gamesReviewed: "Games reviewed",
  from: (games: number): string =>
    `From ${counted(games, "game")} played without help.`,
  notOwn: "These games were imported under names that you have not claimed.",
  worthPractising: "Most worth practising",
  noAdvice: "Nothing stands out yet. More games may show something.",
  ranked: (rank: number, kind: string): string => `${rank}. ${kind}`,
  drill: "Drill",
  example: "Example",
  eachKind: "Each kind of deduction",
  moves: (moves: number): string => counted(moves, "move"),
  median: (ms: number): string => `median ${secondsText(ms)}`,
  tooFew: "too few to time",
  mistakes: (mistakes: number): string => counted(mistakes, "mistake"),
});
