import { catalogue } from "../../base/message.ts";
import { counted, secondsText } from "../../base/wording.ts";
import { percent } from "../../coach/percent.ts";

const mean = (count: number): string => count.toFixed(count < 10 ? 1 : 0);

export const PART_LABELS = catalogue("insights/part", {
  "moving": "Moving and clicking",
  "one-clue": "Pauses at 1 clue",
  "1-1": "Pauses at a 1-1",
  "1-2": "Pauses at a 1-2",
  "1-2-1": "Pauses at a 1-2-1",
  "1-2-2-1": "Pauses at a 1-2-2-1",
  "two-clues": "Pauses at 2 clues",
  "many-clues": "Pauses at 3 clues or more",
  "mine-count": "Pauses to count mines",
  "guess": "Pauses before a guess",
  "wasted-clicks": "Wasted clicks",
  "unused-flags": "Unused flags",
  "going-back": "Going back",
});

export const say = catalogue("insights", {
  noGames:
    "There is no game to learn from here yet. Finish one without help, or import some replays.",
  noMatch: "No game played without help fits these filters.",
  chooseGames: "Choose the games",
  gamesReviewed: "Games reviewed",
  from: (games: number): string =>
    `From ${counted(games, "game")} played without help.`,
  notOwn: "These games were imported under names that you have not claimed.",
  unclaimed: (games: number): string =>
    `This leaves out ${
      counted(games, "game")
    } imported under names that you have not claimed.`,
  worthPractising: "Most worth practising",
  noAdvice: "Nothing stands out yet. More games may show something.",
  ranked: (rank: number, kind: string): string => `${rank}. ${kind}`,
  drill: "Drill",
  example: "Example",
  typed: (what: string, command: string): string => `${what}: ${command}`,
  eachKind: "Each kind of deduction",
  moves: (moves: number): string => counted(moves, "move"),
  median: (ms: number): string => `median ${secondsText(ms)}`,
  tooFew: "too few to time",
  mistakes: (mistakes: number): string => counted(mistakes, "mistake"),

  // Advice to a fast player.
  costing: (part: string, ms: number): string =>
    `${part}: ${secondsText(ms)} a game`,
  gap: (usualMs: number, bestMs: number): string =>
    `This takes ${secondsText(usualMs)} of a usual win, and only ${
      secondsText(bestMs)
    } in your best tenth.`,
  "wasted-clicks": (count: number): string =>
    `A usual win has ${mean(count)} clicks that change nothing.`,
  "unused-flags": (count: number): string =>
    `A usual win spends ${mean(count)} clicks on flags that no chord uses.`,
  "going-back": (count: number): string =>
    `A usual win has ${
      mean(count)
    } trips back to a safe cell that you had passed.`,
  slowerThanOneOne: (ms: number, peerMs: number): string =>
    `You stop for ${secondsText(ms)} each time, against ${
      secondsText(peerMs)
    } at a 1-1.`,
  slowerThanOthers: (ms: number, peerMs: number): string =>
    `You stop for ${secondsText(ms)} each time, against ${
      secondsText(peerMs)
    } at other patterns.`,
  clicksShown: (ms: number, move: number): string =>
    `In the example, such clicks take ${secondsText(ms)} before move ${move}.`,
  tripShown: (ms: number, move: number): string =>
    `In the example, move ${move} is far back at a cell that you had passed, and getting there costs ${
      secondsText(ms)
    } extra.`,
  pauseShown: (ms: number, move: number): string =>
    `In the example, move ${move} takes ${
      secondsText(ms)
    } longer than your hand needs.`,
  guessShown: (move: number): string =>
    `In the example, move ${move} takes a risk while another cell is safe.`,
  blindSpot: (times: number): string =>
    `You stopped for a second or more and still missed it ${times} times.`,
  guessCost: (share: number): string =>
    `Quick guesses: about ${percent(share)} of your chance to win`,
  guessesMade: (count: number, wins: number, board: string): string =>
    `In ${
      counted(wins, "win")
    } (${board}) you made ${count} quick guesses that safe moves would have settled, not counting a game's first tenth.`,
  guessRange: (least: number, most: number): string =>
    `Their cost is probably between ${percent(least)} and ${percent(most)}.`,
  lateGuesses: (share: number): string =>
    `Those in a game's second half cost about ${percent(share)} on their own.`,
  hiddenCost: "A list of wins hides this, as the lost games are not in it.",

  avoidable: "Avoidable time, whether or not it is a weakness",
  whereTimeGoes: "Where the time goes",
  tooFewWins: (least: number): string =>
    `With ${least} wins on one board in one style, this will show where their time goes.`,
  latestWins: (wins: number, board: string): string =>
    `From the last ${wins} wins (${board}).`,
  "no-guess": "no-guess",
  fair: "fair",
  nf: "no flags",
  fl: "flags",
  totals: (usualMs: number, bestMs: number): string =>
    `A usual one takes ${secondsText(usualMs)}, and the best tenth ${
      secondsText(bestMs)
    } at similar 3BV.`,
  mostlyMoving: (ms: number): string =>
    `Moving and clicking make up ${
      secondsText(ms)
    }, which is most of the difference.`,
  noWeakness:
    "No weakness was found in your pauses or surplus clicks. Moving is not tested for one.",
  usualAndBest: (usualMs: number, bestMs: number): string =>
    `${secondsText(usualMs)}, best tenth ${secondsText(bestMs)}.`,
});
