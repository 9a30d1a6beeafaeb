import { catalogue } from "../../base/message.ts";
import {
  capitalised,
  counted,
  listed,
  plural,
  secondsText,
} from "../../base/wording.ts";
import type { Gamble } from "../judge.ts";
import type { NamedCells, NamedClues } from "../note.ts";
import { percent } from "../percent.ts";
import { GAMBLE_NAMES, riskOf, theClues, theMarked } from "./nouns.ts";

/** What the coach says of a move, of a game and of many games. */
export const REVIEW_WORDS = catalogue("review", {
  firstClick: "That was the first click.",
  unluckyFirstClick: "A mine on the first click is bad luck.",
  noCluesYet: "With nothing open, there were no clues to go on.",
  safeMove: "That move was safe.",
  needlessGuess: (risk: number, exact: boolean) =>
    `That guess, at ${riskOf(risk, exact)} risk, was needless.`,
  couldBeMine: (risk: number, exact: boolean) =>
    `The marked cell could be a mine: its risk was ${riskOf(risk, exact)}.`,
  provablyMine: "That cell was provably a mine.",
  doomedChord: "That chord was sure to hit a mine.",
  notAllSafe: (cells: NamedCells) =>
    `${capitalised(theMarked(cells))} could not all be safe.`,
  hadSafeCell: "A safe cell was available.",

  hadToGuess: "There was no safe move, so you had to guess.",
  safestGuess: (risk: number) =>
    `That was a forced guess at ${percent(risk)} risk, and nothing was safer.`,
  nearlySafestGuess: (risk: number) =>
    `That was a forced guess at ${percent(risk)} risk, ` +
    "but another cell had slightly less.",
  riskierGuess: (risk: number, lowest: number) =>
    `That was a forced guess at ${percent(risk)} risk, ` +
    `but another cell had only ${percent(lowest)}.`,
  safestCell: (risk: number) =>
    `The marked cell had the lowest risk on the board: ${percent(risk)}.`,
  poorGuess: (risk: number, best: number) =>
    `That guess was poorly chosen: it had ${percent(risk)} risk, ` +
    `and the best had only ${percent(best)}.`,
  bestGuess: (risk: number) =>
    `The best guess was the marked cell, with ${percent(risk)} risk. ` +
    "When you must guess, compare the odds first.",
  coinToss: "That was a forced guess: a 50/50 that nothing could settle.",
  nothingCouldSettle: "There was a safe move, but nothing left on the board " +
    "could settle the marked cell. It had to be guessed sooner or later.",
  uncountedGuess: (estimate: number) =>
    `That guess, at about ${percent(estimate)} risk, is too hard to judge.`,
  unfinishedSearch: "A search found no safe move, but could not finish. " +
    "So the guess may or may not have been forced.",

  trustedWrongFlag: "The chord trusted a wrong flag.",
  chordTrustsFlags: (clue: NamedClues) =>
    `A chord trusts the flags around ${theClues(clue)} ` +
    "and opens its other neighbours.",
  flagsWereWrong: (flags: NamedCells) =>
    `${capitalised(theMarked(flags, "flag"))} ` +
    `${plural(flags.count, "was", "were")} wrong, so it hit a mine.`,
  someFlagWasWrong: (flags: NamedCells) =>
    `At least one of ${theMarked(flags, "flag")} was wrong, so it hit a mine.`,

  // The summary of a game.
  nothingOpened: "Nothing was opened.",
  won: (moves: number) => `Won in ${counted(moves, "move")}.`,
  unfinished: (moves: number) => `Unfinished after ${counted(moves, "move")}.`,
  lostAtOnce: "Lost on the first click.",
  lost: (gamble: Gamble, move: number) =>
    `Lost to a ${GAMBLE_NAMES[gamble][0]} on move ${move}.`,
  accuracy: (share: number, gambles: { gamble: Gamble; count: number }[]) => {
    const all = gambles.map((it) =>
      counted(it.count, ...GAMBLE_NAMES[it.gamble])
    );
    return `Accuracy ${percent(share)}, with ${listed(all) || "no guesses"}.`;
  },
  luck: (chance: number) =>
    `The chance of getting that far was ${percent(chance)}.`,

  // Insights. "It" is a kind of deduction.
  noLosses: "None of these games was lost.",
  oneLoss: (wasAvoidable: boolean) =>
    `The one loss was ${wasAvoidable ? "avoidable" : "not avoidable"}.`,
  avoidableLosses: (avoidable: number, losses: number, share?: number) =>
    `A better move would have avoided ${avoidable} of ` +
    counted(losses, "loss", "losses") +
    (share === undefined ? "." : `, or ${percent(share)}.`),
  overlooked: (times: number, gamesLost: number) =>
    `You overlooked it ${times} times` +
    (gamesLost > 0 ? `, which lost ${counted(gamesLost, "game")}.` : "."),
  slow: (ms: number, oneClueMs: number) =>
    `It takes you ${secondsText(ms)}, ` +
    `against ${secondsText(oneClueMs)} for one clue.`,
});
