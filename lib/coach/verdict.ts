import { RangeRefusal } from "../base/refusal.ts";
import { plural } from "../base/wording.ts";
import { type Cell, neighbours } from "../engine/grid.ts";
import type { Layout } from "../engine/layout.ts";
import { type Move, targetsOf } from "../engine/moves.ts";
import { FLAGGED, type Position } from "../engine/position.ts";
import { judgeMove, type Ruling, type Verdict } from "../solver/judge_move.ts";
import { RunningAnalysis } from "../solver/running_analysis.ts";
import { nearest, without } from "./deduction.ts";
import type { DrillKind } from "./drill_kinds.ts";
import { explain, explainMistake } from "./explain.ts";
import { betterGuess, riskText } from "./judge.ts";
import type { Note } from "./note.ts";
import { percent } from "./percent.ts";
import { type Proof, prove } from "./proof.ts";
import { onBoard, theClues, theMarked } from "./words.ts";

/** A verdict in words. */
export type Judgement = Readonly<{
  verdict: Verdict;
  /** Whether it was a forced guess, but much riskier than the best one. */
  isTooRisky: boolean;
  /** A sentence or two, with its cell marked. */
  headline: Note;
  /** The reasons, page by page. */
  explanation: readonly Note[];
  /** For a needless guess or a blunder, the reasoning that was overlooked. */
  missed?: DrillKind;
}>;

type Draft = Readonly<{
  text: string;
  pages: Note[];
  safe?: readonly Cell[];
  missed?: DrillKind;
  isTooRisky?: boolean;
}>;

/** Risks that differ by less than this differ only by rounding. */
const SAME_RISK = 1e-9;

/**
 * Judges an open or a chord on the position before it. `layout` serves only to
 * tell which flag was wrong in a fatal chord, where the position may not.
 */
export function explainMove(
  before: Position,
  move: Move,
  fatal: boolean,
  layout?: Layout,
): Judgement {
  const targets = targetsOf(before, move);
  if (targets.length === 0) {
    throw new RangeRefusal("Cannot judge a move that uncovers nothing");
  }
  const analysis = new RunningAnalysis(before);
  const ruling = judgeMove(analysis, targets);
  const draft = draftFor(analysis, ruling, targets, fatal);
  const { text, pages, safe = [], missed, isTooRisky = false } = draft;
  let headline: Note = { text, marked: [ruling.target], safe };
  if (fatal && move.kind === "chord") {
    const blame = blameFlags(analysis, move.cell, layout);
    // A wrong flag can itself be the safe cell that was available.
    const marked = without(blame.marked!, safe);
    const blamed = `The chord trusted a wrong flag. ${text}`;
    headline = { ...blame, text: blamed, marked, safe };
    pages.unshift(blame);
  }
  const explanation = pages.map(onBoard);
  return { verdict: ruling.verdict, isTooRisky, headline, explanation, missed };
}

function draftFor(
  analysis: RunningAnalysis,
  ruling: Ruling,
  targets: Cell[],
  fatal: boolean,
): Draft {
  const { position } = analysis;
  switch (ruling.verdict) {
    case "opening":
      return opening(fatal);
    case "safe": {
      const pages = explain(position, prove(position, targets));
      return { text: "That move was safe.", pages };
    }
    case "forced-guess":
      return forcedGuess(analysis, ruling);
    case "needless-guess":
      return withSafeCell(analysis, ruling, needlessGuess(analysis, ruling));
    case "blunder":
      return blunder(analysis, ruling, targets);
  }
}

function opening(fatal: boolean): Draft {
  return {
    text: fatal
      ? "A mine on the first click is bad luck."
      : "That was the first click.",
    pages: [{ text: "With nothing open, there were no clues to go on." }],
  };
}

function needlessGuess(
  { exact }: RunningAnalysis,
  { target, risk }: Ruling,
): Draft {
  const chance = riskText(exact, risk);
  const text = `The marked cell could be a mine: its risk was ${chance}.`;
  return {
    text: `That guess, at ${chance} risk, was needless.`,
    pages: [{ text, marked: [target] }],
  };
}

function blunder(
  analysis: RunningAnalysis,
  ruling: Ruling,
  targets: Cell[],
): Draft {
  const { position, lowestRisk } = analysis;
  const { target, risk } = ruling;
  if (risk < 1) {
    const text = `${theMarked(position, targets)} could not all be safe.`;
    const pages = [{ text, marked: targets }];
    const draft = { text: "That chord was sure to hit a mine.", pages };
    return lowestRisk > 0 ? draft : withSafeCell(analysis, ruling, draft);
  }
  const text = "That cell was provably a mine.";
  const proof = prove(position, [target], target, true);
  if (lowestRisk > 0) {
    return { text, pages: explain(position, proof), missed: proof.kind };
  }
  return withSafeCell(analysis, ruling, { text, pages: [] }, proof);
}

/** Adds the safe cell that a mistake passed over. `mine` proves its own cell. */
function withSafeCell(
  analysis: RunningAnalysis,
  { target }: Ruling,
  { text, pages }: Draft,
  mine?: Proof,
): Draft {
  const { position } = analysis;
  const better = prove(position, analysis.safestCells(), target);
  return {
    text: `${text} A safe cell was available.`,
    pages: [...pages, ...explainMistake(position, mine, better)],
    safe: [nearest(position, better.last.safe, target)],
    missed: (mine ?? better).kind,
  };
}

function forcedGuess(analysis: RunningAnalysis, ruling: Ruling): Draft {
  const { exact, lowestRisk } = analysis;
  const { target, risk } = ruling;
  const marked = [target];
  if (lowestRisk === 0) return coinToss(marked);
  if (!exact) return uncountedGuess(marked, risk);
  const noChoice = {
    text: "There was no safe move, so you had to guess.",
    marked,
  };
  const best = betterGuess(analysis, ruling);
  if (best !== undefined) {
    const least = percent(analysis.riskOf(best));
    const text = `The best guess was the marked cell, with ${least} risk. ` +
      "When you must guess, compare the odds first.";
    return {
      text: `That guess was poorly chosen: it had ${percent(risk)} risk, ` +
        `and the best had only ${least}.`,
      pages: [noChoice, { text, marked: [best] }],
      isTooRisky: true,
    };
  }
  const guess = `That was a forced guess at ${percent(risk)} risk`;
  if (risk <= lowestRisk + SAME_RISK) {
    return { text: `${guess}, and nothing was safer.`, pages: [noChoice] };
  }
  const least = percent(lowestRisk);
  const less = least === percent(risk) ? "slightly less" : `only ${least}`;
  const safest = {
    text: `The marked cell had the lowest risk on the board: ${least}.`,
    marked: [nearest(analysis.position, analysis.safestCells(), target)],
  };
  return {
    text: `${guess}, but another cell had ${less}.`,
    pages: [noChoice, safest],
  };
}

function coinToss(marked: Cell[]): Draft {
  const text = "There was a safe move, but nothing left on the board could " +
    "settle the marked cell. It had to be guessed sooner or later.";
  return {
    text: "That was a forced guess: a 50/50 that nothing could settle.",
    pages: [{ text, marked }],
  };
}

function uncountedGuess(marked: Cell[], risk: number): Draft {
  const text = "A search found no safe move, but could not finish. " +
    "So the guess may or may not have been forced.";
  return {
    text: `That guess, at ${riskText(false, risk)} risk, is too hard to judge.`,
    pages: [{ text, marked }],
  };
}

/** Marks the flags that may have made a chord fatal: as few as can be told. */
function blameFlags(
  analysis: RunningAnalysis,
  clue: Cell,
  layout?: Layout,
): Note {
  const { position } = analysis;
  const suspects = neighbours(position, clue).filter((cell) =>
    position.cells[cell] === FLAGGED && analysis.riskOf(cell) < 1
  );
  const wrong = suspects.filter((cell) =>
    layout ? !layout.mined[cell] : analysis.riskOf(cell) === 0
  );
  const marked = wrong.length > 0 ? wrong : suspects;
  const flags = theMarked(position, marked, "flag");
  const blame = wrong.length > 0 || marked.length === 1
    ? `${flags} ${plural(marked.length, "was", "were")}`
    : `At least one of ${flags} was`;
  const text =
    `A chord trusts the flags around ${theClues(position, [clue])} ` +
    `and opens its other neighbours. ${blame} wrong, so it hit a mine.`;
  return { text, clues: [clue], marked };
}
