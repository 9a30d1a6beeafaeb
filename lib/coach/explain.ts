import type { Position } from "../engine/position.ts";
import { cluesIn, type Deduction, unique, usedBy } from "./deduction.ts";
import type { Note } from "./note.ts";
import type { Proof } from "./proof.ts";
import { tellCount, tellSupposition, tellTrial } from "./tell_deep.ts";
import { tellPair, tellSingle, tellWall } from "./tell_simple.ts";
import { at, counted, listed, theClues } from "./words.ts";

/** More steps than this before the last are summed up on one page. */
const MAX_LEAD_IN = 4;

/** Leads from a wrong move to the proof of a better one. */
export const HOW_TO_FIND: Note = { text: "Here is how to find a safe cell." };

/** Drafts the pages of a proof, for `onBoard` or `standalone`. */
export function explain(position: Position, { steps, last }: Proof): Note[] {
  const pages: Note[] = [];
  let leadIn = steps.slice(0, -1);
  const plain = leadIn.filter(isPlainMine);
  if (plain.length > 2) {
    const how = "each touch only as many covered cells as their number. That " +
      "gives away";
    pages.push(sumUp(position, plain, how));
    leadIn = leadIn.filter((step) => !isPlainMine(step));
  }
  if (leadIn.length > MAX_LEAD_IN) {
    pages.push(sumUp(position, leadIn, "give away, step by step,"));
    leadIn = [];
  }
  return pages.concat([...leadIn, last].flatMap((s) => tell(position, s)));
}

function isPlainMine({ kind, uses, safe }: Deduction): boolean {
  return kind === "one-clue" && uses.length + safe.length === 0;
}

function sumUp(position: Position, steps: Deduction[], how: string): Note {
  const clues = cluesIn(steps);
  const mines = unique(steps.flatMap((step) => step.mines));
  const safe = unique(steps.flatMap((step) => step.safe));
  const found = [mines, safe].flatMap((cells, i) =>
    cells.length > 0
      ? counted(cells.length, i ? "safe cell" : "mine") + at(position, cells)
      : []
  );
  const text = `${theClues(position, clues)} ${how} ${listed(found)}.`;
  return { text, clues, mines, safe };
}

function tell(position: Position, step: Deduction): Note[] {
  const { length } = step.clues;
  const teller = step.sequel
    ? tellSupposition
    : step.kind === "mine-count"
    ? tellCount
    : step.kind === "many-clues"
    ? tellTrial
    : length === 1
    ? tellSingle
    : length === 2
    ? tellPair
    : tellWall;
  // What a step starts from stays on the board through all its pages.
  return teller(position, step).map((page) => ({
    clues: cluesIn([step]),
    ...page,
    mines: unique([...usedBy(step, true), ...page.mines ?? []]),
    safe: unique([...usedBy(step, false), ...page.safe ?? []]),
  }));
}
