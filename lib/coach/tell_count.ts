import { plural } from "../base/wording.ts";
import type { Position } from "../engine/position.ts";
import { cluesIn, conclusionsOf, type Deduction } from "./deduction.ts";
import type { Note } from "./note.ts";
import { conclude, roomFor, theOpposite } from "./tell_supposition.ts";
import { areSafe, at, spelledOut, theClues, theMarked } from "./words.ts";

/** A sum of more terms than this is given only as its total. */
const MAX_TERMS = 6;

/** Words what it took the solver to find, with or without the mine count. */
export function tellTrial(position: Position, step: Deduction): Note[] {
  const result = step.bound === undefined
    ? nothingFits(position, step)
    : countIsOff(position, step, step.bound, step.left!);
  const text = `If ${theOpposite(position, step)}, ${result}.`;
  return [
    { text, marked: conclusionsOf(step) },
    conclude(position, step, "So"),
  ];
}

function nothingFits(position: Position, step: Deduction): string {
  const mines = step.left ? `exactly ${step.left}` : "mines";
  return `no way of placing ${mines} would satisfy ` +
    `${cluesOrThat(position, step)}. It takes trial and error to see it`;
}

function countIsOff(
  position: Position,
  step: Deduction,
  bound: number,
  left: number,
): string {
  const demand = bound > left
    ? `call for at least ${spelledOut(bound, "mine")}`
    : `leave the board ${roomFor(bound)}`;
  const included = step.safe.length > 0 ? ", that one included" : "";
  return `${cluesOrThat(position, step)} would ${demand}${included}, ` +
    `but ${areLeft(left)}`;
}

function cluesOrThat(position: Position, step: Deduction): string {
  return step.clues.length > 0 ? theClues(position, cluesIn([step])) : "that";
}

export function tellCount(position: Position, step: Deduction): Note[] {
  const { clues, safe, left = 0 } = step;
  const tally = { text: countMines(position, left), clues: [] };
  if (!step.isPacked) return [tally, ...tellTrial(position, step)];
  const marked = clues.flatMap(({ cells }) => cells);
  const text = "No mine is left for anywhere else, so the remaining covered " +
    `${plural(safe.length, "cell")}${at(position, safe)} ${areSafe(safe)}.`;
  const conclusion = { text, marked, safe };
  if (clues.length === 0) return [tally, conclusion];
  return [tally, { text: needAll(position, step, left), marked }, conclusion];
}

function countMines({ mines }: Position, left: number): string {
  if (left === mines) return `Count the mines: the board has ${mines}.`;
  return `Count the mines: the board has ${mines}, ` +
    `and with ${mines - left} found, ${areLeft(left)}.`;
}

function needAll(position: Position, step: Deduction, left: number): string {
  const { clues } = step;
  const named = theClues(position, cluesIn([step]));
  const cells = theMarked(position, clues.flatMap(({ cells }) => cells));
  const mines = `${left} ${plural(left, "mine")} in ${cells}`;
  if (clues.length === 1) return `${named} needs ${mines}.`;
  const terms = clues.map(({ need }) => need).join(" + ");
  const sum = clues.length > MAX_TERMS ? mines : `${terms} = ${mines}`;
  return `${named} need ${sum}, as none of those cells touches two of them.`;
}

function areLeft(mines: number): string {
  if (mines === 0) return "none are left";
  return `${mines} ${plural(mines, "is", "are")} left`;
}
