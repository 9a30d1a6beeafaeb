import {
  type Draft,
  type Message,
  sentences,
  worded,
} from "../base/message.ts";
import { type Cell, checkCell, neighbours, type Size } from "../engine/grid.ts";
import type { PartialPosition } from "../engine/partial_position.ts";
import { FLAGGED, isOpen, type Position } from "../engine/position.ts";
import {
  BEYOND,
  narrowCells,
  widen,
  widenCell,
  type Widened,
} from "../engine/widen.ts";
import { type Analysis, analyze, lowestRiskIn } from "../solver/analyze.ts";
import { chooseMoveAfter } from "../solver/choose_move.ts";
import { cluesIn, unique } from "./deduction.ts";
import type { DrillKind } from "./drill_kinds.ts";
import { HINT_WORDS as SAY } from "./en/hint.ts";
import { explain } from "./explain.ts";
import { CellNamer, type Note, type NoteDraft } from "./note.ts";
import { isSamePercent } from "./percent.ts";
import { premisesOf, type Proof, prove } from "./proof.ts";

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
  return worded<Hint>(draftHint(position, cursor));
}

/** As `hintFor`, but not yet put into words. */
export function draftHint(
  position: PartialPosition,
  cursor?: Cell,
  analysis: Analysis = analyze(position),
): Draft<Hint> {
  if (cursor !== undefined) checkCell(position, cursor);
  if (analysis.safe.length === 0) return adviseGuess(position, analysis);
  const wide = widen(position);
  if (wide === position) return adviseSafeMove(wide, analysis.safe, cursor);
  const inWide = (cell: Cell): Cell => widenCell(position, wide, cell);
  const near = cursor === undefined ? undefined : inWide(cursor);
  const hint = adviseSafeMove(wide, analysis.safe.map(inWide), near);
  return narrowHint(position, wide, hint);
}

/** Drafts pages as one text that names its cells by their coordinates. */
function standalone(
  position: PartialPosition,
  pagesFor: (name: CellNamer) => NoteDraft[],
): Message {
  const pages = pagesFor(new CellNamer(position, { isStandalone: true }));
  return sentences(...pages.map(({ text }) => text));
}

function adviseSafeMove(
  position: Position,
  safe: readonly Cell[],
  cursor?: Cell,
): Draft<Hint> {
  const isFlagged = (cell: Cell): boolean => position.cells[cell] === FLAGGED;
  const wrong = safe.filter(isFlagged);
  const proof = prove(position, wrong.length > 0 ? wrong : safe, cursor);
  const cells = proof.last.safe.filter((cell) =>
    position.cells[cell] !== BEYOND
  );
  const wrongFlags = cells.filter(isFlagged);
  const name = new CellNamer(position);
  const [flags] = vouchForFlags(name, proof);
  const look = lookAt(name, proof);
  return {
    steps: [
      announce(name, wrongFlags),
      { ...flags, ...look, text: sentences(look.text, flags?.text) },
      ...explain(name, proof),
    ],
    text: standalone(position, (name) => [
      announce(name, wrongFlags),
      ...vouchForFlags(name, proof),
      ...explain(name, proof),
    ]),
    clues: premisesOf(proof),
    cells,
    deduction: proof.kind,
  };
}

function announce(name: CellNamer, wrongFlags: Cell[]): NoteDraft {
  if (wrongFlags.length === 0) return { text: SAY.safeMove };
  return { text: SAY.wrongFlags(name.cells(wrongFlags)), marked: wrongFlags };
}

function lookAt(name: CellNamer, { steps, last }: Proof): NoteDraft {
  const counts = last.kind === "mine-count";
  const clues = cluesIn(counts ? [last] : steps);
  if (clues.length === 0) return { text: SAY.count };
  const look = counts ? SAY.countAndLookAt : SAY.lookAt;
  return { text: look(name.clues(clues)), clues };
}

/** Vouches for the flags that a proof takes as known, if there are any. */
function vouchForFlags(name: CellNamer, { steps }: Proof): NoteDraft[] {
  const flags = steps.flatMap(({ uses }) => uses).filter((it) => it.isFlagged);
  const marked = unique(flags.map(({ cell }) => cell));
  if (marked.length === 0) return [];
  return [{ text: SAY.rightFlags(name.cells(marked)), marked }];
}

/** Takes a hint on a widened position back to the cells that were seen. */
function narrowHint(seen: Size, wide: Widened, hint: Draft<Hint>): Draft<Hint> {
  const narrow = (cells: readonly Cell[] = []): Cell[] =>
    narrowCells(seen, wide, cells);
  const unseen = hint.clues.flatMap((clue) => neighbours(wide, clue))
    .filter((cell) => wide.cells[cell] === BEYOND);
  const doubtful = narrow(unseen).length;
  const reminder = unseen.length > 0 && sentences(
    unseen.length > doubtful && SAY.pastCutEdge,
    doubtful && SAY.doubtfulNumber,
  );
  return {
    ...hint,
    steps: hint.steps.map(({ text, clues, marked, safe, mines }, step) => ({
      text: sentences(text, step === 1 && reminder),
      clues: narrow(clues),
      marked: narrow(marked),
      safe: narrow(safe),
      mines: narrow(mines),
    })),
    text: sentences(hint.text, reminder),
    clues: narrow(hint.clues),
    cells: narrow(hint.cells),
  };
}

function adviseGuess(
  position: PartialPosition,
  analysis: Analysis,
): Draft<Hint> {
  const { mineProbability, assumedDensity } = analysis;
  if (lowestRiskIn(analysis) === 1) {
    const text = assumedDensity ? SAY.onlyMinesInPart : SAY.onlyMines;
    return { steps: [{ text }], text, clues: [], cells: [] };
  }
  const cell = chooseMoveAfter(position, analysis);
  const exact = analysis.exact && !assumedDensity;
  const guess = { cell, risk: mineProbability[cell]!, exact };
  const pagesFor = (name: CellNamer): NoteDraft[] =>
    tellGuess(name, analysis, guess);
  const steps = pagesFor(new CellNamer(position));
  const text = standalone(position, pagesFor);
  return { steps, text, clues: [], cells: [], guess };
}

function tellGuess(
  name: CellNamer,
  analysis: Analysis,
  guess: Guess,
): NoteDraft[] {
  const { cell, risk, exact } = guess;
  const { cells } = name.position;
  const { assumedDensity } = analysis;
  const marked = [cell];
  const unflag = cells[cell] === FLAGGED && SAY.unflagFirst;
  if (!cells.some(isOpen)) {
    const text = sentences(SAY.firstClick(name.cells(marked)), unflag);
    return [{ text, marked }];
  }
  const noProof = assumedDensity ? SAY.noProofInPart : SAY.mustGuess;
  const lowest = lowestRiskIn(analysis);
  const text = sentences(
    SAY.bestGuess(name.cells(marked), risk, exact),
    !isSamePercent(risk, lowest) && SAY.notTheSafest(lowest, exact),
    assumedDensity && SAY.assumedDensity(assumedDensity),
    unflag,
  );
  return [{ text: analysis.exact ? noProof : SAY.mayHaveToGuess }, {
    text,
    marked,
  }];
}
