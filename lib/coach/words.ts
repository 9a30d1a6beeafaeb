import { type Cell, pointOf, type Size } from "../engine/grid.ts";
import type { Position } from "../engine/position.ts";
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

export function plural(count: number, one: string, many = `${one}s`): string {
  return count === 1 ? one : many;
}

export function counted(count: number, one: string, many?: string): string {
  return `${spelled(count)} ${plural(count, one, many)}`;
}

export function listed(items: readonly string[]): string {
  return [items.slice(0, -1).join(", "), items.at(-1)].filter(Boolean)
    .join(" and ");
}

/** Gives the coordinates of cells, in standalone text only. */
export function at(size: Size, cells: readonly Cell[]): string {
  const names = cells.slice(0, MAX_LISTED).map((cell) => {
    const { x, y } = pointOf(size, cell);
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
  const { length } = cells;
  const count = length > 1 ? `${spelled(length)} ` : "";
  return `the ${count}[marked ]${plural(length, noun)}${at(size, cells)}`;
}

/** Names one clue by its digit, and several by their count. */
export function theClues(position: Position, clues: readonly Cell[]): string {
  const name = clues.length === 1
    ? `[highlighted ]${position.cells[clues[0]]}`
    : `${spelled(clues.length)} [highlighted ]clues`;
  return `the ${name}${at(position, clues)}`;
}

/** Names one of two clues by its digit, and by its side if the digits match. */
export function theOne(position: Position, clue: Cell, other: Cell): string {
  const { cells, width } = position;
  const across = clue % width - other % width;
  const down = (clue - other - across) / width;
  const side = Math.abs(across) >= Math.abs(down)
    ? across < 0 ? "left" : "right"
    : down < 0
    ? "upper"
    : "lower";
  const look = cells[clue] === cells[other] ? side : "highlighted";
  return `the [${look} ]${cells[clue]}${at(position, [clue])}`;
}

/** Says that cells are safe or are mines, as in "are mines". */
export function areWhat(count: number, isMine: boolean): string {
  return isMine
    ? plural(count, "is a mine", "are mines")
    : plural(count, "is safe", "are safe");
}
