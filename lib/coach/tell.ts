import { type Message, sentences } from "../base/message.ts";
import {
  cluesIn,
  conclusionsOf,
  type Deduction,
  unique,
  usedBy,
  without,
} from "./deduction.ts";
import {
  type CluePair,
  type Found,
  PROOF_WORDS as SAY,
  type Supposal,
} from "./en/proof.ts";
import type { CellNamer, NamedCells, NoteDraft } from "./note.ts";

/** What a step starts from stays on the board, except while it is marked. */
export function tell(name: CellNamer, step: Deduction): NoteDraft[] {
  return pagesOf(name, step).map((page) => {
    const { marked = [], mines = [], safe = [] } = page;
    const allMines = unique([...usedBy(step, true), ...mines]);
    const allSafe = unique([...usedBy(step, false), ...safe]);
    return {
      clues: cluesIn([step]),
      ...page,
      mines: without(allMines, marked),
      safe: without(allSafe, marked),
    };
  });
}

function pagesOf(name: CellNamer, step: Deduction): NoteDraft[] {
  const { kind, clues, sequel, safe, mines } = step;
  if (sequel) return tellSupposition(name, step);
  if (kind === "mine-count") return tellCount(name, step);
  if (kind === "many-clues") return tellTrial(name, step);
  if (clues.length === 1) return [{ text: single(name, step), safe, mines }];
  return clues.length === 2 ? tellPair(name, step) : tellWall(name, step);
}

function single(name: CellNamer, step: Deduction): Message {
  const { safe, mines, uses } = step;
  const clue = name.clues(cluesIn([step]));
  if (mines.length > 0) {
    return SAY.onlyJustRoom(clue, name.cells(mines), uses.length > 0);
  }
  return uses.length > 0
    ? SAY.hasItsMines(clue, uses.length, name.cells(safe))
    : SAY.touchesNoMines(clue, name.cells(safe));
}

function pairOf(name: CellNamer, { kind, clues: [a, b] }: Deduction): CluePair {
  return {
    kind,
    light: name.clueBeside(a.cell, b.cell),
    heavy: name.clueBeside(b.cell, a.cell),
    needs: { light: a.need, heavy: b.need },
  };
}

function foundBefore(step: Deduction): Found {
  return { mines: usedBy(step, true).length, safe: usedBy(step, false).length };
}

function tellPair(name: CellNamer, step: Deduction): NoteDraft[] {
  const { clues, uses, safe, mines } = step;
  const pair = pairOf(name, step);
  const marked = without(clues[0].cells, safe);
  const shared = name.cells(marked);
  const pages: NoteDraft[] = [];
  if (uses.length > 0) {
    pages.push({ text: SAY.pairStillNeeds(pair, foundBefore(step)) });
  }
  if (mines.length > 0) {
    const text = SAY.pairMines(pair, shared, name.cells(mines));
    pages.push({ text, marked, mines });
  }
  if (safe.length > 0) {
    const text = SAY.pairSafe(pair, shared, name.cells(safe), mines.length > 0);
    pages.push({ text, marked, mines, safe });
  }
  return pages;
}

/** The wall is first marked whole, and only then shown as mines and safe cells. */
function tellWall(name: CellNamer, step: Deduction): NoteDraft[] {
  const { kind, clues, uses, safe, mines } = step;
  const cells = cluesIn([step]);
  const inner = cells.slice(1, -1);
  const outer = without(cells, inner);
  const wall = unique(clues.slice(1, -1).flatMap((clue) => clue.cells));
  const beyond = without(safe, wall);
  const actAs = SAY.actAsPattern(name.clues(cells), kind, foundBefore(step));
  const wallMines = kind === "1-2-1" ? SAY.shortWallMines : SAY.longWallMines;
  const mined = wallMines(
    name.cells(inner),
    name.cells(wall),
    name.cells(mines),
  );
  const text = sentences(
    SAY.wallSafe(name.cells(outer), name.cells(without(wall, mines))),
    beyond.length > 0 && SAY.beyondWallSafe(name.cells(beyond)),
  );
  return [
    ...uses.length > 0 ? [{ text: actAs }] : [],
    { text: mined, marked: wall },
    { text, clues: outer, mines, safe },
  ];
}

function supposalOf(name: CellNamer, step: Deduction): Supposal {
  const cell = name.cells(conclusionsOf(step));
  return { cell, asMine: step.safe.length > 0 };
}

/** Cells that are only supposed empty are marked: a tick would invite a click. */
function tellSupposition(name: CellNamer, step: Deduction): NoteDraft[] {
  const supposal = supposalOf(name, step);
  const pages: NoteDraft[] = [
    { text: SAY.suppose(supposal), marked: conclusionsOf(step) },
  ];
  let mines = step.safe;
  for (const next of step.sequel!) {
    mines = [...mines, ...next.mines];
    const marked = next.safe.length > 0 ? next.safe : usedBy(next, false);
    const text = consequence(name, next, name.cells(marked));
    const page = marked.length > 0 ? { text, marked } : { text };
    pages.push({ ...page, clues: cluesIn([next]), mines });
  }
  const text = SAY.thatCannotBe(supposal);
  return [...pages, { text, safe: step.safe, mines: step.mines }];
}

/** One step of what a supposition leads to. The last concludes nothing. */
function consequence(
  name: CellNamer,
  step: Deduction,
  empty: NamedCells,
): Message {
  const { clues, safe } = step;
  const mines = name.cells(step.mines);
  if (clues.length === 2) {
    const pair = pairOf(name, step);
    if (safe.length > 0) return SAY.thenPairEmpties(pair, mines, empty);
    if (mines.count > 0) return SAY.thenPairNeeds(empty, pair, mines);
    return SAY.butPairClashes(empty, pair);
  }
  const clue = name.clues(cluesIn([step]));
  const found = usedBy(step, true).length;
  if (safe.length > 0) return SAY.thenClueIsMet(clue, found, empty);
  if (mines.count > 0) return SAY.thenClueNeeds(empty, clue, mines);
  if (found > 0) return SAY.butTooManyMines(empty, clue, found);
  return SAY.butTooLittleRoom(empty, clue, clues[0].cells.length);
}

/** Tells what it took the solver to find, with or without the mine count. */
function tellTrial(name: CellNamer, step: Deduction): NoteDraft[] {
  const { bound, left = 0, safe, mines } = step;
  const supposal = supposalOf(name, step);
  const clues = name.clues(cluesIn([step]));
  const text = bound === undefined
    ? SAY.nothingFits(supposal, clues, left)
    : bound > left
    ? SAY.tooFewLeft(supposal, clues, bound, left)
    : SAY.tooManyLeft(supposal, clues, bound, left);
  return [
    { text, marked: conclusionsOf(step) },
    { text: SAY.soTheOpposite(supposal), safe, mines },
  ];
}

function tellCount(name: CellNamer, step: Deduction): NoteDraft[] {
  const { clues, safe, left = 0 } = step;
  const total = name.position.mines!;
  const count = {
    text: left === total
      ? SAY.mineTotal(total)
      : SAY.minesLeft(total, total - left, left),
    clues: [],
  };
  if (!step.isPacked) return [count, ...tellTrial(name, step)];
  const marked = clues.flatMap(({ cells }) => cells);
  const conclusion = { text: SAY.restIsSafe(name.cells(safe)), marked, safe };
  if (clues.length === 0) return [count, conclusion];
  const named = name.clues(cluesIn([step]));
  const needs = clues.map(({ need }) => need);
  const text = clues.length === 1
    ? SAY.clueNeedsAll(named, left, name.cells(marked))
    : SAY.cluesNeedAll(named, needs, left, name.cells(marked));
  return [count, { text, marked }, conclusion];
}
