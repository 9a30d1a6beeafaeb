import { catalogue } from "../../base/message.ts";
import { capitalised, counted, listed, plural } from "../../base/wording.ts";
import type { DrillKind } from "../drill_kinds.ts";
import type { NamedCells, NamedClues } from "../note.ts";
import { at, spelled, theClues, theMarked } from "./nouns.ts";

/** Two clues that share cells. The `heavy` one needs no fewer mines. */
export type CluePair = Readonly<{
  kind: DrillKind;
  light: NamedClues;
  heavy: NamedClues;
  /** How many mines each still needs. */
  needs: Readonly<{ light: number; heavy: number }>;
}>;

/** How many of the cells around some clues are known already. */
export type Found = Readonly<{ mines: number; safe: number }>;

/** A cell that is supposed to be the opposite of what it is. */
export type Supposal = Readonly<{ cell: NamedCells; asMine: boolean }>;

/** A sum of more terms than this is given only as its total. */
const MAX_TERMS = 6;

/** The pages of a proof. */
export const PROOF_WORDS = catalogue("proof", {
  plainMines: (clues: NamedClues, mines: NamedCells) =>
    `${capitalised(theClues(clues))} each touch only as many covered cells ` +
    `as their number. That gives away ${some(mines, "mine")}.`,
  stepByStep: (clues: NamedClues, mines: NamedCells, safe: NamedCells) => {
    const found = [some(mines, "mine"), some(safe, "safe cell")];
    return `${capitalised(theClues(clues))} give away, step by step, ` +
      `${listed(found.filter(Boolean))}.`;
  },
  nowASafeCell: "Here is how to find a safe cell.",

  // One clue.
  onlyJustRoom: (clue: NamedClues, mines: NamedCells, touchesSafe: boolean) =>
    capitalised(
      `${touchesSafe ? "apart from cells known to be safe, " : ""}` +
        `${theClues(clue)} touches only ` +
        `${spelled(mines.count, "covered cell")}, so ` +
        `${areMines(mines, "that cell", "those cells")}.`,
    ),
  touchesNoMines: (clue: NamedClues, safe: NamedCells) =>
    `${capitalised(theClues(clue))} touches no mines, ` +
    `so its ${areSafe(safe, "covered neighbour")}.`,
  hasItsMines: (clue: NamedClues, mines: number, safe: NamedCells) =>
    `${capitalised(theClues(clue))} already touches ` +
    `${spelled(mines, "mine")}, ` +
    `so its other ${areSafe(safe, "covered neighbour")}.`,

  // Two clues.
  pairStillNeeds: ({ light, heavy, needs }: CluePair, found: Found) =>
    `${settingAside(found)}, ${theClues(light)} needs ` +
    `${spelled(needs.light, "more mine")}, ` +
    `and ${theClues(heavy)} needs ${spelled(needs.heavy)}.`,
  pairMines: (pair: CluePair, shared: NamedCells, mines: NamedCells) =>
    `${capitalised(pattern(pair.kind) + theClues(pair.light))} allows only ` +
    `${spelled(pair.needs.light, "mine")} in ${theMarked(shared)}. ` +
    `${capitalised(theClues(pair.heavy))} needs ` +
    `${spelled(pair.needs.heavy)}, ` +
    `so its other ${areMines(mines, "covered neighbour")}.`,
  pairSafe: (
    { kind, light, heavy, needs }: CluePair,
    shared: NamedCells,
    safe: NamedCells,
    followsMines: boolean,
  ) =>
    capitalised((followsMines ? "now " : pattern(kind)) + theClues(heavy)) +
    ` must have ${spelled(needs.light, "mine")} in ${theMarked(shared)}. ` +
    `${capitalised(theClues(light))} touches them too and needs no more, ` +
    `so its other ${areSafe(safe, "covered neighbour")}.`,

  // A 1-2-1 or a 1-2-2-1 along a wall of covered cells.
  actAsPattern: (clues: NamedClues, kind: DrillKind, found: Found) =>
    `${settingAside(found)}, ${theClues(clues)} act as ${kind}.`,
  shortWallMines: (middle: NamedCells, wall: NamedCells, mines: NamedCells) =>
    `The 1-2-1 pattern: the middle clue${at(middle)} needs two mines in ` +
    `${theMarked(wall)}. Side by side they would be too many for an outer ` +
    `clue, so the end cells${at(mines)} are mines.`,
  longWallMines: (inner: NamedCells, wall: NamedCells, mines: NamedCells) =>
    `The 1-2-2-1 pattern: each inner clue${at(inner)} needs two mines in ` +
    `${theMarked(wall)}, but the outer clue beside it allows only one in ` +
    `the cells they share. So the middle two${at(mines)} are mines.`,
  /** One safe cell is the middle of the wall, and two are its ends. */
  wallSafe: (outer: NamedCells, safe: NamedCells) =>
    `The outer clues${at(outer)} now have their mines, ` +
    `so the ${areSafe(safe, "middle cell", "end cells")}.`,
  beyondWallSafe: (safe: NamedCells) =>
    `Their other ${areSafe(safe, "covered neighbour")} too.`,

  // A supposition. `given` are the cells taken as empty, if there are any.
  suppose: (supposal: Supposal) => `Suppose ${supposed(supposal)}.`,
  thenClueIsMet: (clue: NamedClues, mines: number, empty: NamedCells) =>
    `Then ${theClues(clue)} would have ` +
    `${plural(mines, "its mine", "all its mines")}, ` +
    `so ${theMarked(empty)} would be empty.`,
  thenClueNeeds: (given: NamedCells, clue: NamedClues, mines: NamedCells) =>
    `${capitalised(then(given))} ${theClues(clue)} would need ` +
    `${mineInEach(mines)}.`,
  /** There may be no `mines`. */
  thenPairEmpties: (pair: CluePair, mines: NamedCells, empty: NamedCells) =>
    `Then ${wouldNeed("all that", pair)}` +
    `${mines.count > 0 ? `, and ${mineInEach(mines)}` : ""}, ` +
    `so ${theMarked(empty)} would be empty.`,
  thenPairNeeds: (given: NamedCells, pair: CluePair, mines: NamedCells) =>
    `${capitalised(then(given))} ${wouldNeed("all that", pair)}, ` +
    `and ${mineInEach(mines)}.`,
  butTooManyMines: (given: NamedCells, clue: NamedClues, mines: number) =>
    `But ${then(given)} ${theClues(clue)} would touch ` +
    `${spelled(mines, "mine")}.`,
  butTooLittleRoom: (given: NamedCells, clue: NamedClues, room: number) =>
    `But ${then(given)} ${theClues(clue)} would have ${roomFor(room)}.`,
  butPairClashes: (given: NamedCells, pair: CluePair) =>
    `But ${then(given)} ${wouldNeed("more than", pair)}.`,
  thatCannotBe: (supposal: Supposal) =>
    `That cannot be, so ${theTruth(supposal)}.`,

  // What it took the solver to find. It may rest on no clues at all.
  /** `minesLeft` is 0 if it plays no part. */
  nothingFits: (supposal: Supposal, clues: NamedClues, minesLeft: number) =>
    `If ${supposed(supposal)}, no way of placing ` +
    `${minesLeft ? `exactly ${minesLeft}` : "mines"} would satisfy ` +
    `${cluesOrThat(clues)}. It takes trial and error to see it.`,
  tooFewLeft: (
    supposal: Supposal,
    clues: NamedClues,
    least: number,
    left: number,
  ) =>
    `If ${supposed(supposal)}, ${cluesOrThat(clues)} would call for at ` +
    `least ${spelled(least, "mine")}${included(supposal)}, ` +
    `but ${areLeft(left)}.`,
  tooManyLeft: (
    supposal: Supposal,
    clues: NamedClues,
    most: number,
    left: number,
  ) =>
    `If ${supposed(supposal)}, ${cluesOrThat(clues)} would leave the board ` +
    `${roomFor(most)}${included(supposal)}, but ${areLeft(left)}.`,
  soTheOpposite: (supposal: Supposal) => `So ${theTruth(supposal)}.`,

  // The count of the mines.
  mineTotal: (total: number) => `Count the mines: the board has ${total}.`,
  minesLeft: (total: number, found: number, left: number) =>
    `Count the mines: the board has ${total}, ` +
    `and with ${found} found, ${areLeft(left)}.`,
  clueNeedsAll: (clue: NamedClues, left: number, cells: NamedCells) =>
    `${capitalised(theClues(clue))} needs ${counted(left, "mine")} in ` +
    `${theMarked(cells)}.`,
  cluesNeedAll: (
    clues: NamedClues,
    needs: number[],
    left: number,
    cells: NamedCells,
  ) =>
    `${capitalised(theClues(clues))} need ` +
    `${needs.length > MAX_TERMS ? "" : `${needs.join(" + ")} = `}` +
    `${counted(left, "mine")} in ${theMarked(cells)}, ` +
    "as none of those cells touches two of them.",
  restIsSafe: (safe: NamedCells) =>
    "No mine is left for anywhere else, " +
    `so the remaining ${areSafe(safe, "covered cell")}.`,
});

function some(cells: NamedCells, noun: string): string {
  return cells.count > 0 ? spelled(cells.count, noun) + at(cells) : "";
}

function areSafe(cells: NamedCells, one: string, other?: string): string {
  return `${plural(cells.count, one, other)}${at(cells)} ` +
    plural(cells.count, "is safe", "are safe");
}

function areMines(cells: NamedCells, one: string, other?: string): string {
  return `${plural(cells.count, one, other)}${at(cells)} ` +
    plural(cells.count, "is a mine", "are mines");
}

function pattern(kind: DrillKind): string {
  return kind === "two-clues" ? "" : `the ${kind} pattern: `;
}

function settingAside({ mines, safe }: Found): string {
  const what = safe > 0 ? "what is" : `the ${plural(mines, "mine")}`;
  return `Setting aside ${what} already found`;
}

function supposed({ cell, asMine }: Supposal): string {
  return `${theMarked(cell)} ${asMine ? "held a mine" : "were empty"}`;
}

/** The cell is no longer marked, but shown as what it is. */
function theTruth({ cell, asMine }: Supposal): string {
  const which = at(cell) || " in question";
  return `the cell${which} is ${asMine ? "safe" : "a mine"}`;
}

function included({ asMine }: Supposal): string {
  return asMine ? ", that one included" : "";
}

function then(given: NamedCells): string {
  return given.count > 0 ? `with ${theMarked(given)} empty,` : "then";
}

function wouldNeed(amount: string, { light, heavy }: CluePair): string {
  return `${theClues(heavy)} would need ${amount} ${theClues(light)} ` +
    "allows in the cells they share";
}

function mineInEach(mines: NamedCells): string {
  const which = plural(mines.count, "its", "each");
  return `a mine in ${which} other covered neighbour${at(mines)}`;
}

function roomFor(mines: number): string {
  return `room for ${mines > 0 ? "only " : ""}${spelled(mines, "mine")}`;
}

function cluesOrThat(clues: NamedClues): string {
  return clues.count > 0 ? theClues(clues) : "that";
}

function areLeft(mines: number): string {
  return `${mines || "none"} ${plural(mines, "is", "are")} left`;
}
