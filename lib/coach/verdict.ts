import { RangeRefusal } from "../base/refusal.ts";
import { type Cell, neighbours } from "../engine/grid.ts";
import type { Layout } from "../engine/layout.ts";
import { type Move, targetsOf } from "../engine/moves.ts";
import { FLAGGED, type Position } from "../engine/position.ts";
import { type Analysis, analyze } from "../solver/analyze.ts";
import { nearest } from "./deduction.ts";
import type { DrillKind } from "./drill_kinds.ts";
import { explain, HOW_TO_FIND } from "./explain.ts";
import { judge, lowestRiskOf, riskText, type Verdict } from "./judge.ts";
import type { Note } from "./note.ts";
import { prove } from "./proof.ts";
import { onBoard, plural, theClues, theMarked } from "./words.ts";

/** A verdict in words. */
export type Judgement = Readonly<{
  verdict: Verdict;
  /** One short line, with its cell marked. */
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
  const analysis = analyze(before);
  const { verdict, target } = judge(before, analysis, targets);
  const { text, pages, safe, missed }: Draft = verdict === "opening"
    ? opening(fatal)
    : verdict === "safe"
    ? { text: "A safe move", pages: explain(before, prove(before, targets)) }
    : verdict === "forced-guess"
    ? forcedGuess(before, analysis, target)
    : mistake(before, analysis, target);
  let headline: Note = { text, marked: [target], safe };
  if (fatal && move.kind === "chord") {
    const blame = blameFlags(before, analysis, move.cell, layout);
    headline = { ...blame, text: `A chord on a wrong flag. ${text}`, safe };
    pages.unshift(blame);
  }
  return { verdict, headline, explanation: pages.map(onBoard), missed };
}

function opening(fatal: boolean): Draft {
  return {
    text: fatal ? "A mine on the first click: bad luck" : "The first click",
    pages: [{ text: "With nothing open, there were no clues to go on." }],
  };
}

function mistake(position: Position, analysis: Analysis, target: Cell): Draft {
  const marked = [target];
  const risk = analysis.mineProbability[target]!;
  const chance = riskText(analysis.exact, risk);
  const blunder = risk === 1
    ? prove(position, marked, target, true)
    : undefined;
  const text = blunder
    ? "A blunder: provably a mine"
    : `A needless guess: ${chance} risk`;
  const pages = blunder ? explain(position, blunder) : [{
    text: `The marked cell could be a mine: its risk was ${chance}.`,
    marked,
  }];
  if (analysis.safe.length === 0) return { text, pages, missed: blunder?.kind };
  const better = prove(position, analysis.safe, target);
  return {
    text: `${text}. A safe cell was available`,
    pages: [...pages, HOW_TO_FIND, ...explain(position, better)],
    safe: [nearest(position, better.last.safe, target)],
    missed: (blunder ?? better).kind,
  };
}

function forcedGuess(
  position: Position,
  analysis: Analysis,
  target: Cell,
): Draft {
  const { mineProbability, safe, exact } = analysis;
  const marked = [target];
  if (safe.length > 0) {
    const text = "There was a safe move, but nothing left on the board could " +
      "settle the marked cell. It had to be guessed sooner or later.";
    return {
      text: "A forced guess: a 50/50 that nothing could settle",
      pages: [{ text, marked }],
    };
  }
  const risk = mineProbability[target]!;
  const lowest = lowestRiskOf(analysis);
  const chance = riskText(exact, risk);
  const least = riskText(exact, lowest);
  const pages: Note[] = [{
    text: exact
      ? "There was no safe move, so you had to guess."
      : "A search found no safe move, but could not finish.",
    marked,
  }];
  let comparison = `and nothing ${exact ? "was" : "looked"} safer`;
  if (risk > lowest + SAME_RISK) {
    const safest = mineProbability.flatMap((p, at) => p === lowest ? at : []);
    comparison = "but another cell had " +
      (least === chance ? "slightly less" : `only ${least}`);
    pages.push({
      text: `The marked cell had the lowest risk on the board: ${least}.`,
      marked: [nearest(position, safest, target)],
    });
  }
  return { text: `A forced guess: ${chance} risk, ${comparison}`, pages };
}

/** Marks the flags that may have made a chord fatal: as few as can be told. */
function blameFlags(
  position: Position,
  { mineProbability }: Analysis,
  clue: Cell,
  layout?: Layout,
): Note {
  const suspects = neighbours(position, clue).filter((cell) =>
    position.cells[cell] === FLAGGED && mineProbability[cell] !== 1
  );
  const wrong = suspects.filter((cell) =>
    !(layout?.mined ?? mineProbability)[cell]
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
