import { cluesIn, conclusionsOf, type Deduction, unique } from "./deduction.ts";
import { PROOF_WORDS as SAY } from "./en/proof.ts";
import type { CellNamer, NoteDraft } from "./note.ts";
import type { Proof } from "./proof.ts";
import { tell } from "./tell.ts";

/** More steps than this before the last are summed up on one page. */
const MAX_LEAD_IN = 4;

/** Drafts the pages of a proof. */
export function explain(name: CellNamer, { steps, last }: Proof): NoteDraft[] {
  const pages: NoteDraft[] = [];
  let leadIn = steps.slice(0, -1);
  const plain = leadIn.filter(isPlainMine);
  if (plain.length > 2) {
    pages.push(sumUpPlainMines(name, plain));
    leadIn = leadIn.filter((step) => !isPlainMine(step));
  }
  if (leadIn.length > MAX_LEAD_IN) {
    pages.push(sumUp(name, leadIn));
    leadIn = [];
  }
  const told = [...leadIn, last].flatMap((step) => tell(name, step));
  return [...pages, ...told];
}

/**
 * Drafts why a cell was a mine, if `mine` proves that, and then how a safe cell
 * could be found. What the two proofs share is told once.
 */
export function explainMistake(
  name: CellNamer,
  mine: Proof | undefined,
  safe: Proof,
): NoteDraft[] {
  const told = mine ? explain(name, mine) : [];
  const proved = new Set(mine?.steps.flatMap(conclusionsOf));
  if (safe.last.safe.some((cell) => proved.has(cell))) return told;
  const steps = safe.steps.filter((step) =>
    conclusionsOf(step).some((cell) => !proved.has(cell))
  );
  // Different steps can still share a page, such as the count of the mines.
  const seen = new Set(told.map((page) => JSON.stringify(page)));
  const fresh = explain(name, { ...safe, steps })
    .filter((page) => !seen.has(JSON.stringify(page)));
  return [...told, { text: SAY.nowASafeCell }, ...fresh];
}

function isPlainMine({ kind, uses, safe }: Deduction): boolean {
  return kind === "one-clue" && uses.length + safe.length === 0;
}

function sumUpPlainMines(name: CellNamer, steps: Deduction[]): NoteDraft {
  const clues = cluesIn(steps);
  const mines = unique(steps.flatMap((step) => step.mines));
  const text = SAY.plainMines(name.clues(clues), name.cells(mines));
  return { text, clues, mines };
}

function sumUp(name: CellNamer, steps: Deduction[]): NoteDraft {
  const clues = cluesIn(steps);
  const mines = unique(steps.flatMap((step) => step.mines));
  const safe = unique(steps.flatMap((step) => step.safe));
  const text = SAY.stepByStep(
    name.clues(clues),
    name.cells(mines),
    name.cells(safe),
  );
  return { text, clues, mines, safe };
}
