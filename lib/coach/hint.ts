import { plural } from "../base/wording.ts";
import { type Cell, checkCell, type Size } from "../engine/grid.ts";
import type { PartialPosition } from "../engine/partial_position.ts";
import { FLAGGED, isOpen, type Position } from "../engine/position.ts";
import { BEYOND, widen, widenCell } from "../engine/widen.ts";
import { type Analysis, analyze, lowestRiskIn } from "../solver/analyze.ts";
import { chooseMoveAfter } from "../solver/choose_move.ts";
import { cluesIn, unique } from "./deduction.ts";
import type { DrillKind } from "./drill_kinds.ts";
import { explain } from "./explain.ts";
import { riskText } from "./judge.ts";
import type { Note } from "./note.ts";
import { assumption, narrowHint, NO_PROOF_IN_PART } from "./partial_hint.ts";
import { premisesOf, type Proof, prove } from "./proof.ts";
import { onBoard, standalone, theClues, theMarked } from "./words.ts";

/** Advice on a position, both step by step and in one piece. */
export type Hint = Readonly<{
  /** One for each time the player asks. Each gives away a little more. */
  steps: readonly Note[];
  /** The whole hint for reading without a board, naming cells as (x,y). */
  text: string;
  /** The clues that prove `cells`, with the mine total if `text` counts mines. */
  clues: readonly Cell[];
  /** The cells proved safe: none if the advice is to guess. */
  cells: readonly Cell[];
  /** The hardest reasoning in the proof of `cells`, if there are any. */
  deduction?: DrillKind;
  /** The best guess, if no cell is proved safe and not all are mines. */
  guess?: Guess;
}>;

/** A cell to open when none is proved safe. */
export type Guess = Readonly<{
  cell: Cell;
  /** Its chance of a mine. */
  risk: number;
  /** If false, the risk is an estimate and a safe cell may have gone unseen. */
  exact: boolean;
}>;

/**
 * Explains the simplest safe move, near `cursor` if one is given, or else names
 * the best guess. A flag counts as a mine only where that can be proved. Throws
 * an `ImpossiblePosition` if no layout fits.
 */
export function hintFor(position: PartialPosition, cursor?: Cell): Hint {
  return hintAfter(position, analyze(position), cursor);
}

/** As `hintFor`, for a position that has been analysed already. */
export function hintAfter(
  position: PartialPosition,
  analysis: Analysis,
  cursor?: Cell,
): Hint {
  if (cursor !== undefined) checkCell(position, cursor);
  if (analysis.safe.length === 0) return adviseGuess(position, analysis);
  const wide = widen(position);
  if (wide === position) return adviseSafeMove(wide, analysis.safe, cursor);
  const inWide = (cell: Cell): Cell => widenCell(position, wide, cell);
  const near = cursor === undefined ? undefined : inWide(cursor);
  const hint = adviseSafeMove(wide, analysis.safe.map(inWide), near);
  return { ...hint, ...narrowHint(position, wide, hint) };
}

function adviseSafeMove(
  position: Position,
  safe: readonly Cell[],
  cursor?: Cell,
): Hint {
  const isFlagged = (cell: Cell): boolean => position.cells[cell] === FLAGGED;
  const wrong = safe.filter(isFlagged);
  const proof = prove(position, wrong.length > 0 ? wrong : safe, cursor);
  const cells = proof.last.safe.filter((cell) =>
    position.cells[cell] !== BEYOND
  );
  const first = announce(position, cells.filter(isFlagged));
  const flags = vouchForFlags(position, proof);
  const pages = explain(position, proof);
  const look = lookAt(position, proof);
  const text = [look, ...flags].map((note) => note.text).join(" ");
  return {
    steps: [first, { ...flags[0], ...look, text }, ...pages].map(onBoard),
    text: standalone([first, ...flags, ...pages]),
    clues: premisesOf(proof),
    cells,
    deduction: proof.kind,
  };
}

function announce(position: Position, wrongFlags: Cell[]): Note {
  if (wrongFlags.length === 0) return { text: "There is a safe move." };
  const text = `There is a safe move: ${flagsAre(position, wrongFlags)} wrong.`;
  return { text, marked: wrongFlags };
}

function lookAt(position: Position, { steps, last }: Proof): Note {
  const counts = last.kind === "mine-count";
  const clues = cluesIn(counts ? [last] : steps);
  if (clues.length === 0) return { text: "Count the mines that are left." };
  const named = theClues(position, clues);
  const text = counts
    ? `Count the mines that are left, and look at ${named}.`
    : `Look at ${named}.`;
  return { text, clues };
}

/** Vouches for the flags that a proof takes as known, if there are any. */
function vouchForFlags(position: Position, { steps }: Proof): Note[] {
  const flags = steps.flatMap(({ uses }) => uses).filter((it) => it.isFlagged);
  const marked = unique(flags.map(({ cell }) => cell));
  if (marked.length === 0) return [];
  return [{ text: `${flagsAre(position, marked)} right.`, marked }];
}

function flagsAre(position: Position, flags: Cell[]): string {
  const are = plural(flags.length, "is", "are");
  return `${theMarked(position, flags, "flag")} ${are}`;
}

function adviseGuess(position: PartialPosition, analysis: Analysis): Hint {
  const { mineProbability, exact, assumedDensity } = analysis;
  const lowest = lowestRiskIn(analysis);
  if (lowest === 1) {
    const text = assumedDensity
      ? "No covered cell here is safe."
      : "Every covered cell is a mine. Flag them to win.";
    return withoutProof([{ text }]);
  }
  const cell = chooseMoveAfter(position, analysis);
  const guess = {
    cell,
    risk: mineProbability[cell]!,
    exact: exact && !assumedDensity,
  };
  const pointAt = (text: string): Note => ({
    text: position.cells[cell] === FLAGGED ? `${text} ${UNFLAG}` : text,
    marked: [cell],
  });
  const verdict = assumedDensity && exact
    ? NO_PROOF_IN_PART
    : noSafeMove(exact);
  const advice = [
    bestGuess(position, guess, lowest),
    ...assumedDensity ? [assumption(assumedDensity)] : [],
  ];
  const drafts = position.cells.some(isOpen)
    ? [verdict, pointAt(advice.join(" "))]
    : [pointAt(firstClick(position, cell))];
  return { ...withoutProof(drafts), guess };
}

const UNFLAG = "Nothing proves its flag right, so take that off first.";

function withoutProof(drafts: Note[]): Hint {
  const steps = drafts.map(onBoard);
  return { steps, text: standalone(drafts), clues: [], cells: [] };
}

function firstClick(position: Size, cell: Cell): string {
  return "With no clues yet, there is no safe move to work out. " +
    `${theMarked(position, [cell])} is a good place to start.`;
}

function noSafeMove(exact: boolean): Note {
  const text = exact
    ? "There is no safe move: you have to guess."
    : "There may be no safe move: a search found none, but could not finish.";
  return { text };
}

function bestGuess(position: Size, guess: Guess, lowest: number): string {
  const risk = riskText(guess.exact, guess.risk);
  const least = riskText(guess.exact, lowest);
  const text = `The best guess is ${
    theMarked(position, [guess.cell])
  }: ${risk} risk.`;
  if (risk === least) return text;
  return `${text} The lowest is ${least}, but this cell looks more useful.`;
}
