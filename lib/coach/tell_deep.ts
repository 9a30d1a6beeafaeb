import type { Position } from "../engine/position.ts";
import { cluesIn, conclusionsOf, type Deduction, usedBy } from "./deduction.ts";
import type { Note } from "./note.ts";
import {
  areWhat,
  at,
  counted,
  plural,
  theClues,
  theMarked,
  theOne,
} from "./words.ts";

/** A sum of more terms than this is given only as its total. */
const MAX_TERMS = 6;

/** Cells that are only supposed empty are marked: a tick would invite a click. */
export function tellSupposition(position: Position, step: Deduction): Note[] {
  const marked = conclusionsOf(step);
  let mines = step.safe;
  return [
    { text: `Suppose ${theOpposite(position, step)}.`, marked },
    ...step.sequel!.map((next) => {
      mines = [...mines, ...next.mines];
      return { ...follow(position, next), mines };
    }),
    conclude(position, step, "That cannot be, so"),
  ];
}

/** Words one step of what a supposition leads to. */
function follow(position: Position, step: Deduction): Note {
  const { clues: [a, b], safe, mines } = step;
  const clues = cluesIn([step]);
  const clue = theClues(position, clues);
  const empty = usedBy(step, false);
  const full = usedBy(step, true).length;
  const marked = safe.length > 0 ? safe : empty;
  const cells = theMarked(position, marked);
  const then = safe.length > 0 || empty.length === 0
    ? "then"
    : `with ${cells} empty,`;
  const filled = `a mine in ${plural(mines.length, "its", "each")} other ` +
    `covered neighbour${at(position, mines)}`;
  const isEnd = safe.length + mines.length === 0;
  const result = b
    ? `${theOne(position, b.cell, a.cell)} would need ` +
      `${isEnd ? "more than" : "all that"} ` +
      `${theOne(position, a.cell, b.cell)} allows in the cells they share` +
      (mines.length > 0 ? `, and ${filled}` : "")
    : `${clue} would ` +
      (safe.length > 0
        ? `have ${plural(full, "its mine", "all its mines")}`
        : mines.length > 0
        ? `need ${filled}`
        : full > 0
        ? `touch ${counted(full, "mine")}`
        : `have ${roomFor(a.cells.length)}`);
  const so = safe.length > 0 ? `, so ${cells} would be empty` : "";
  return {
    text: `${isEnd ? "But " : ""}${then} ${result}${so}.`,
    clues,
    marked,
  };
}

/** Words what it took the solver to find, with or without the mine count. */
export function tellTrial(position: Position, step: Deduction): Note[] {
  const { clues, safe, bound, left } = step;
  const named = clues.length > 0 ? theClues(position, cluesIn([step])) : "that";
  const result = bound === undefined
    ? `no way of placing ${left ? `exactly ${left}` : "mines"} would satisfy ` +
      `${named}. It takes trial and error to see it`
    : `${named} would ` +
      (bound > left!
        ? `call for at least ${counted(bound, "mine")}`
        : `leave the board ${roomFor(bound)}`) +
      `${safe.length > 0 ? ", that one included" : ""}, but ${remain(left!)}`;
  const text = `If ${theOpposite(position, step)}, ${result}.`;
  return [
    { text, marked: conclusionsOf(step) },
    conclude(position, step, "So"),
  ];
}

export function tellCount(position: Position, step: Deduction): Note[] {
  const { clues, safe, left = 0 } = step;
  const found = position.mines - left;
  const tally = {
    text: `Count the mines: the board has ${position.mines}` +
      (found > 0 ? `, and with ${found} found, ${remain(left)}.` : "."),
    clues: [],
  };
  if (!step.isPacked) return [tally, ...tellTrial(position, step)];
  const named = theClues(position, cluesIn([step]));
  const marked = clues.flatMap(({ cells }) => cells);
  const sum = clues.length > 1 && clues.length <= MAX_TERMS
    ? `${clues.map(({ need }) => need).join(" + ")} = `
    : "";
  const needs = `${named} ${plural(clues.length, "needs", "need")} ` +
    `${sum}${left} ${plural(left, "mine")} in ${theMarked(position, marked)}` +
    `${
      plural(clues.length, "", ", as none of those cells touches two of them")
    }.`;
  const text = "No mine is left for anywhere else, so the remaining covered " +
    `${plural(safe.length, "cell")}${at(position, safe)} ` +
    `${areWhat(safe.length, false)}.`;
  const pages = clues.length > 0 ? [{ text: needs, marked }] : [];
  return [tally, ...pages, { text, marked, safe }];
}

function remain(mines: number): string {
  return `${mines || "none"} ${plural(mines, "is", "are")} left`;
}

function roomFor(mines: number): string {
  return `room for ${mines > 0 ? "only " : ""}${counted(mines, "mine")}`;
}

function theOpposite(position: Position, step: Deduction): string {
  return `${theMarked(position, conclusionsOf(step))} ` +
    (step.mines.length > 0 ? "were empty" : "held a mine");
}

function conclude(position: Position, step: Deduction, so: string): Note {
  const { safe, mines } = step;
  const marked = conclusionsOf(step);
  const text = `${so} ${theMarked(position, marked)} ` +
    `${areWhat(1, mines.length > 0)}.`;
  return { text, marked, safe, mines };
}
