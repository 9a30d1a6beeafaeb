import { listed } from "../base/wording.ts";
import type { Cell } from "../engine/grid.ts";
import type { Position } from "../engine/position.ts";
import {
  cluesIn,
  conclusionsOf,
  type Deduction,
  unique,
  usedBy,
  without,
} from "./deduction.ts";
import type { Note } from "./note.ts";
import type { Proof } from "./proof.ts";
import { tellCount, tellTrial } from "./tell_count.ts";
import { tellPair, tellSingle, tellWall } from "./tell_simple.ts";
import { tellSupposition } from "./tell_supposition.ts";
import { at, spelledOut, theClues } from "./words.ts";

/** More steps than this before the last are summed up on one page. */
const MAX_LEAD_IN = 4;

/** Drafts the pages of a proof, for `onBoard` or `standalone`. */
export function explain(position: Position, { steps, last }: Proof): Note[] {
  const pages: Note[] = [];
  let leadIn = steps.slice(0, -1);
  const plain = leadIn.filter(isPlainMine);
  if (plain.length > 2) {
    pages.push(sumUpPlainMines(position, plain));
    leadIn = leadIn.filter((step) => !isPlainMine(step));
  }
  if (leadIn.length > MAX_LEAD_IN) {
    pages.push(sumUp(position, leadIn));
    leadIn = [];
  }
  const told = [...leadIn, last].flatMap((step) => tell(position, step));
  return [...pages, ...told];
}

/**
 * Drafts why a cell was a mine, if `mine` proves that, and then how a safe cell
 * could be found. What the two proofs share is told once.
 */
export function explainMistake(
  position: Position,
  mine: Proof | undefined,
  safe: Proof,
): Note[] {
  const told = mine ? explain(position, mine) : [];
  const proved = new Set(mine?.steps.flatMap(conclusionsOf));
  if (safe.last.safe.some((cell) => proved.has(cell))) return told;
  const steps = safe.steps.filter((step) =>
    conclusionsOf(step).some((cell) => !proved.has(cell))
  );
  // Different steps can still share a page, such as the count of the mines.
  const seen = new Set(told.map((page) => JSON.stringify(page)));
  const fresh = explain(position, { ...safe, steps })
    .filter((page) => !seen.has(JSON.stringify(page)));
  return [...told, { text: "Here is how to find a safe cell." }, ...fresh];
}

function isPlainMine({ kind, uses, safe }: Deduction): boolean {
  return kind === "one-clue" && uses.length + safe.length === 0;
}

function sumUpPlainMines(position: Position, steps: Deduction[]): Note {
  const { clues, mines, found } = findingsOf(position, steps);
  const text = `${theClues(position, clues)} each touch only as many covered ` +
    `cells as their number. That gives away ${found}.`;
  return { text, clues, mines };
}

function sumUp(position: Position, steps: Deduction[]): Note {
  const { clues, mines, safe, found } = findingsOf(position, steps);
  const text = `${
    theClues(position, clues)
  } give away, step by step, ${found}.`;
  return { text, clues, mines, safe };
}

function findingsOf(
  position: Position,
  steps: Deduction[],
): { clues: Cell[]; mines: Cell[]; safe: Cell[]; found: string } {
  const mines = unique(steps.flatMap((step) => step.mines));
  const safe = unique(steps.flatMap((step) => step.safe));
  const name = (cells: Cell[], noun: string): string[] =>
    cells.length > 0
      ? [spelledOut(cells.length, noun) + at(position, cells)]
      : [];
  const found = listed([...name(mines, "mine"), ...name(safe, "safe cell")]);
  return { clues: cluesIn(steps), mines, safe, found };
}

function pagesOf(position: Position, step: Deduction): Note[] {
  if (step.sequel) return tellSupposition(position, step);
  if (step.kind === "mine-count") return tellCount(position, step);
  if (step.kind === "many-clues") return tellTrial(position, step);
  if (step.clues.length === 1) return tellSingle(position, step);
  if (step.clues.length === 2) return tellPair(position, step);
  return tellWall(position, step);
}

/** What a step starts from stays on the board, except while it is marked. */
function tell(position: Position, step: Deduction): Note[] {
  return pagesOf(position, step).map((page) => {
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
