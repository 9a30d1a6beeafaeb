import { listed, plural } from "../base/wording.ts";
import { type Cell, pointOf, type Size } from "../engine/grid.ts";
import type { Position } from "../engine/position.ts";
import { seenPointOf } from "../engine/widen.ts";
import type { Note } from "./note.ts";

// A sentence is drafted once for two uses. Words in [brackets] are for beside
// a highlighted board, and words in {braces} are for text that stands alone.

const NUMBERS = "no one two three four five six seven eight nine".split(" ");
const MAX_LISTED = 8;

/** Turns a draft into a note to show beside the board. */
export function onBoard(draft: Note): Note {
  return { ...draft, text: finish(draft.text, /\{.*?\}|[[\]]/g) };
}

/** Turns drafts into one text that names its cells by their coordinates. */
export function standalone(drafts: readonly Note[]): string {
  return finish(drafts.map(({ text }) => text).join(" "), /\[.*?\]|[{}]/g);
}

function finish(draft: string, unwanted: RegExp): string {
  return draft.replace(unwanted, "")
    .replace(/(^|\. )[a-z]/g, (start) => start.toUpperCase());
}

/** Counts in words, so that a count is not mistaken for a clue. */
export function spelled(count: number): string {
  return NUMBERS[count] ?? `${count}`;
}

/** Returns "one mine" or "two mines". */
export function spelledOut(count: number, noun: string): string {
  return `${spelled(count)} ${plural(count, noun)}`;
}

/** Gives the coordinates of cells, in standalone text only. */
export function at(size: Size, cells: readonly Cell[]): string {
  const names = cells.slice(0, MAX_LISTED).map((cell) => {
    const { x, y } = seenPointOf(size, cell);
    return `(${x},${y})`;
  });
  const more = cells.length - names.length;
  return `{ at ${listed(more > 0 ? [...names, `${more} more`] : names)}}`;
}

/** Names cells as "the marked cell" or "the two marked flags". */
export function theMarked(
  size: Size,
  cells: readonly Cell[],
  noun = "cell",
): string {
  const place = at(size, cells);
  if (cells.length === 1) return `the [marked ]${noun}${place}`;
  return `the ${spelled(cells.length)} [marked ]${noun}s${place}`;
}

/** Names one clue by its digit, and several by their count. */
export function theClues(position: Position, clues: readonly Cell[]): string {
  const place = at(position, clues);
  if (clues.length === 1) {
    return `the [highlighted ]${position.cells[clues[0]]}${place}`;
  }
  return `the ${spelled(clues.length)} [highlighted ]clues${place}`;
}

/** Names one of two clues by its digit, and by its side if the digits match. */
export function theOne(position: Position, clue: Cell, other: Cell): string {
  const { cells } = position;
  const look = cells[clue] === cells[other]
    ? sideOf(position, clue, other)
    : "highlighted";
  return `the [${look} ]${cells[clue]}${at(position, [clue])}`;
}

function sideOf(size: Size, clue: Cell, other: Cell): string {
  const here = pointOf(size, clue);
  const there = pointOf(size, other);
  if (Math.abs(here.x - there.x) >= Math.abs(here.y - there.y)) {
    return here.x < there.x ? "left" : "right";
  }
  return here.y < there.y ? "upper" : "lower";
}

export function areSafe({ length }: readonly Cell[]): string {
  return plural(length, "is safe", "are safe");
}

export function areMines({ length }: readonly Cell[]): string {
  return plural(length, "is a mine", "are mines");
}

/** Returns "covered neighbour" or "covered neighbours", and where they are. */
export function coveredNeighbours(size: Size, cells: readonly Cell[]): string {
  return `covered ${plural(cells.length, "neighbour")}${at(size, cells)}`;
}
