import { type Cell, neighbours } from "../engine/grid.ts";
import type { Layout } from "../engine/layout.ts";
import { type Move, targetsOf } from "../engine/moves.ts";
import { FLAGGED, type Position } from "../engine/position.ts";
import { type Analysis, analyze } from "../solver/analyze.ts";
import { distance, leastBy } from "./deduction.ts";
import type { DrillKind } from "./drill_kinds.ts";
import { explain } from "./explain.ts";
import {
  judge,
  lowestRiskOf,
  riskText,
  type Ruling,
  type Verdict,
} from "./judge.ts";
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
  pages: readonly Note[];
  safe?: readonly Cell[];
  missed?: DrillKind;
}>;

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
    throw new RangeError("Cannot judge a move that uncovers nothing");
  }
  const analysis = analyze(before);
  const ruling = judge(before, analysis, targets);
  const { text, pages, safe, missed } = draft(before, analysis, ruling, fatal);
  let headline: Note = { text, marked: [ruling.target], safe };
  const explanation = [...pages];
  if (fatal && move.kind === "chord") {
    const blame = blameFlags(before, analysis, move.cell, layout);
    headline = { ...blame, text: `A chord on a wrong flag. ${text}`, safe };
    explanation.unshift(blame);
  }
  return {
    verdict: ruling.verdict,
    headline,
    explanation: explanation.map(onBoard),
    missed,
  };
}

function draft(
  position: Position,
  analysis: Analysis,
  { verdict, target, risk }: Ruling,
  fatal: boolean,
): Draft {
  const marked = [target];
  const chance = riskText(analysis.exact, risk);
  const page = (text: string): Note[] => [{ text, marked }];
  switch (verdict) {
    case "opening":
      return {
        text: fatal
          ? "A mine on the first click: pure bad luck"
          : "The first click",
        pages: page("With nothing open, there were no clues to go on."),
      };
    case "safe":
      return {
        text: "A safe move",
        pages: explain(position, prove(position, marked)),
      };
    case "forced-guess":
      return forcedGuess(position, analysis, target, risk);
    case "needless-guess": {
      const { pages, ...better } = safeMove(position, analysis, target);
      const intro = page(
        `The marked cell had a risk of ${chance}, and there was no need to ` +
          "guess yet. Here is how to find a safe cell.",
      );
      const text = `A safe cell was available: no need to risk ${chance}`;
      return { ...better, text, pages: [...intro, ...pages] };
    }
    case "blunder": {
      const proof = prove(position, marked, target, true);
      const better = analysis.safe.length > 0 &&
        safeMove(position, analysis, target);
      const pages = explain(position, proof);
      const text = "A blunder: that cell was provably a mine";
      if (!better) return { text, pages, missed: proof.kind };
      const turn = {
        text: "And here is how to find a safe cell.",
        safe: better.safe,
      };
      return {
        text: `${text}, and a safe cell was available`,
        pages: [...pages, turn, ...better.pages],
        safe: better.safe,
        missed: proof.kind,
      };
    }
  }
}

function safeMove(
  position: Position,
  { safe }: Analysis,
  near: Cell,
): Omit<Draft, "text"> {
  const proof = prove(position, safe, near);
  const nearest = leastBy(
    proof.last.safe,
    (at) => distance(position, near, at),
  )!;
  return {
    pages: explain(position, proof),
    safe: [nearest],
    missed: proof.kind,
  };
}

/** Risks that differ by less than this differ only by rounding. */
const SAME_RISK = 1e-9;

function forcedGuess(
  position: Position,
  analysis: Analysis,
  target: Cell,
  risk: number,
): Draft {
  const { mineProbability, safe, exact } = analysis;
  const marked = [target];
  if (safe.length > 0) {
    const text = "Other cells were safe, but nothing they could show would " +
      "settle the marked cell. It had to be guessed sooner or later.";
    return {
      text: "A forced guess: a 50/50 that nothing could resolve",
      pages: [{ text, marked }],
    };
  }
  const lowest = lowestRiskOf(analysis);
  const chance = riskText(exact, risk);
  const least = riskText(exact, lowest);
  const pages: Note[] = [{
    text: (exact
      ? "No cell was provably safe, so you had to guess."
      : "The position was too big to search in full, and no safe cell was found.") +
      ` The marked cell had a risk of ${chance}.`,
    marked,
  }];
  let comparison = exact ? "and nothing was safer" : "and nothing looked safer";
  if (risk > lowest + SAME_RISK) {
    const safest = leastBy(
      mineProbability.flatMap((p, cell) => p === lowest ? cell : []),
      (cell) => distance(position, target, cell),
    )!;
    const level = least === chance ? "slightly less" : `only ${least}`;
    comparison = `but another cell had ${level}`;
    pages.push({
      text: `The cell marked now had ${level}, the lowest risk on the board.`,
      marked: [safest],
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
    layout ? !layout.mined[cell] : mineProbability[cell] === 0
  );
  const marked = wrong.length > 0 ? wrong : suspects;
  const isSure = wrong.length > 0 || marked.length === 1;
  const flags = theMarked(position, marked, "flag");
  const text =
    `A chord trusts the flags around ${theClues(position, [clue])} ` +
    `and opens its other neighbours. ${
      isSure ? flags : `At least one of ${flags}`
    } ` +
    `${
      plural(isSure ? marked.length : 1, "was", "were")
    } wrong, so it hit a mine.`;
  return { text, clues: [clue], marked };
}
