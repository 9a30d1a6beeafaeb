import { plural } from "../base/wording.ts";
import type { Cell } from "../engine/grid.ts";
import type { Position } from "../engine/position.ts";
import {
  cluesIn,
  type Deduction,
  unique,
  usedBy,
  without,
} from "./deduction.ts";
import type { Note } from "./note.ts";
import {
  areMines,
  areSafe,
  at,
  coveredNeighbours,
  spelled,
  spelledOut,
  theClues,
  theMarked,
  theOne,
} from "./words.ts";

export function tellSingle(position: Position, step: Deduction): Note[] {
  const { safe, mines } = step;
  const tell = mines.length > 0 ? onlyJustRoom : allMinesFound;
  return [{ text: tell(position, step), safe, mines }];
}

function onlyJustRoom(position: Position, step: Deduction): string {
  const { mines, uses } = step;
  const clue = theClues(position, cluesIn([step]));
  const room = spelledOut(mines.length, "covered cell");
  const those = plural(mines.length, "that cell", "those cells");
  const text = `${clue} touches only ${room}, ` +
    `so ${those}${at(position, mines)} ${areMines(mines)}.`;
  return uses.length > 0 ? `Apart from cells known to be safe, ${text}` : text;
}

function allMinesFound(position: Position, step: Deduction): string {
  const { safe, uses } = step;
  const clue = theClues(position, cluesIn([step]));
  const rest = `${coveredNeighbours(position, safe)} ${areSafe(safe)}`;
  if (uses.length === 0) return `${clue} touches no mines, so its ${rest}.`;
  const found = spelledOut(uses.length, "mine");
  return `${clue} already touches ${found}, so its other ${rest}.`;
}

export function tellPair(position: Position, step: Deduction): Note[] {
  const { kind, clues: [a, b], safe, mines } = step;
  const light = theOne(position, a.cell, b.cell);
  const heavy = theOne(position, b.cell, a.cell);
  const marked = without(a.cells, safe);
  const shared = theMarked(position, marked);
  const few = spelledOut(a.need, "mine");
  const pages = setAside(
    step,
    `${light} needs ${spelledOut(a.need, "more mine")}, ` +
      `and ${heavy} needs ${spelled(b.need)}`,
  );
  const name = kind === "two-clues" ? "" : `The ${kind} pattern: `;
  if (mines.length > 0) {
    const text = `${name}${light} allows only ${few} in ${shared}. ` +
      `${heavy} needs ${spelled(b.need)}, ` +
      `so its other ${coveredNeighbours(position, mines)} ${areMines(mines)}.`;
    pages.push({ text, marked, mines });
  }
  if (safe.length > 0) {
    const opening = mines.length > 0 ? "Now " : name;
    const text = `${opening}${heavy} must have ${few} in ${shared}. ` +
      `${light} touches them too and needs no more, ` +
      `so its other ${coveredNeighbours(position, safe)} ${areSafe(safe)}.`;
    pages.push({ text, marked, mines, safe });
  }
  return pages;
}

/** The wall is first marked whole, and only then shown as mines and safe cells. */
export function tellWall(position: Position, step: Deduction): Note[] {
  const { kind, clues, safe, mines } = step;
  const cells = cluesIn([step]);
  const inner = cells.slice(1, -1);
  const outer = without(cells, inner);
  const wall = unique(clues.slice(1, -1).flatMap((clue) => clue.cells));
  const tellMines = kind === "1-2-1" ? minesOfShortWall : minesOfLongWall;
  return [
    ...setAside(step, `${theClues(position, cells)} act as ${kind}`),
    { text: tellMines(position, inner, wall, mines), marked: wall },
    {
      text: safeCellsOfWall(position, outer, wall, step),
      clues: outer,
      mines,
      safe,
    },
  ];
}

function minesOfShortWall(
  position: Position,
  inner: Cell[],
  wall: Cell[],
  mines: readonly Cell[],
): string {
  return `The 1-2-1 pattern: the middle clue${at(position, inner)} needs two ` +
    `mines in ${theMarked(position, wall)}. Side by side they would be too ` +
    "many for an outer clue, " +
    `so the end cells${at(position, mines)} are mines.`;
}

function minesOfLongWall(
  position: Position,
  inner: Cell[],
  wall: Cell[],
  mines: readonly Cell[],
): string {
  return `The 1-2-2-1 pattern: each inner clue${at(position, inner)} needs ` +
    `two mines in ${theMarked(position, wall)}, but the outer clue beside ` +
    "it allows only one in the cells they share. " +
    `So the middle two${at(position, mines)} are mines.`;
}

function safeCellsOfWall(
  position: Position,
  outer: Cell[],
  wall: Cell[],
  { safe, mines }: Deduction,
): string {
  const between = without(wall, mines);
  const beyond = without(safe, wall);
  const name = plural(between.length, "middle cell", "end cells");
  const text = `The outer clues${at(position, outer)} now have their mines, ` +
    `so the ${name}${at(position, between)} ${areSafe(between)}.`;
  if (beyond.length === 0) return text;
  return `${text} Their other ${coveredNeighbours(position, beyond)} ` +
    `${areSafe(beyond)} too.`;
}

/** Says what the clues still need, if any of their cells is already known. */
function setAside(step: Deduction, needs: string): Note[] {
  if (step.uses.length === 0) return [];
  if (usedBy(step, false).length > 0) {
    return [{ text: `Setting aside what is already found, ${needs}.` }];
  }
  const mines = plural(usedBy(step, true).length, "mine");
  return [{ text: `Setting aside the ${mines} already found, ${needs}.` }];
}
