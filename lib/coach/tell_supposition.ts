import { plural } from "../base/wording.ts";
import type { Position } from "../engine/position.ts";
import { cluesIn, conclusionsOf, type Deduction, usedBy } from "./deduction.ts";
import type { Note } from "./note.ts";
import { at, spelledOut, theClues, theMarked, theOne } from "./words.ts";

/** Cells that are only supposed empty are marked: a tick would invite a click. */
export function tellSupposition(position: Position, step: Deduction): Note[] {
  const text = `Suppose ${theOpposite(position, step)}.`;
  const pages: Note[] = [{ text, marked: conclusionsOf(step) }];
  let mines = step.safe;
  for (const next of step.sequel!) {
    mines = [...mines, ...next.mines];
    pages.push({ ...follow(position, next), clues: cluesIn([next]), mines });
  }
  return [...pages, conclude(position, step, "That cannot be, so")];
}

/** Words one step of what a supposition leads to. */
function follow(position: Position, step: Deduction): Note {
  const { clues, safe } = step;
  const result = clues.length === 2
    ? resultForPair(position, step)
    : resultForClue(position, step);
  if (safe.length > 0) {
    const cells = theMarked(position, safe);
    return {
      text: `Then ${result}, so ${cells} would be empty.`,
      marked: safe,
    };
  }
  const but = isDeadEnd(step) ? "But " : "";
  const marked = usedBy(step, false);
  if (marked.length === 0) return { text: `${but}then ${result}.` };
  const text = `${but}with ${theMarked(position, marked)} empty, ${result}.`;
  return { text, marked };
}

function isDeadEnd(step: Deduction): boolean {
  return conclusionsOf(step).length === 0;
}

function resultForClue(position: Position, step: Deduction): string {
  const clue = theClues(position, cluesIn([step]));
  const found = usedBy(step, true).length;
  if (step.safe.length > 0) {
    return `${clue} would have ${plural(found, "its mine", "all its mines")}`;
  }
  if (step.mines.length > 0) {
    return `${clue} would need ${minesInOthers(position, step)}`;
  }
  if (found > 0) return `${clue} would touch ${spelledOut(found, "mine")}`;
  return `${clue} would have ${roomFor(step.clues[0].cells.length)}`;
}

function resultForPair(position: Position, step: Deduction): string {
  const [a, b] = step.clues;
  const heavy = theOne(position, b.cell, a.cell);
  const light = theOne(position, a.cell, b.cell);
  const limit = `${light} allows in the cells they share`;
  if (isDeadEnd(step)) return `${heavy} would need more than ${limit}`;
  if (step.mines.length === 0) return `${heavy} would need all that ${limit}`;
  return `${heavy} would need all that ${limit}, ` +
    `and ${minesInOthers(position, step)}`;
}

function minesInOthers(position: Position, { mines }: Deduction): string {
  const which = plural(mines.length, "its", "each");
  return `a mine in ${which} other covered neighbour${at(position, mines)}`;
}

export function roomFor(mines: number): string {
  if (mines === 0) return "room for no mines";
  return `room for only ${spelledOut(mines, "mine")}`;
}

export function theOpposite(position: Position, step: Deduction): string {
  const cell = theMarked(position, conclusionsOf(step));
  return step.mines.length > 0 ? `${cell} were empty` : `${cell} held a mine`;
}

/** The cell is no longer marked, but shown as what it is. */
export function conclude(
  position: Position,
  step: Deduction,
  so: string,
): Note {
  const { safe, mines } = step;
  const cell = `the cell[ in question]${at(position, conclusionsOf(step))}`;
  const truth = mines.length > 0 ? "a mine" : "safe";
  return { text: `${so} ${cell} is ${truth}.`, safe, mines };
}
