import type { Figure } from "../../base/wording.ts";
import type { View } from "../../controller/view.ts";
import { paletteLine } from "./scene_lines.ts";

const MOVE_TERMS: readonly Figure[] = [
  [
    "open c4",
    "opens column c, row 4. On a fully flagged number, opens around it",
  ],
  [
    "flag c4",
    "flags or unflags. On a number, flags around it if all are mines",
  ],
];

const OTHER_TERMS: readonly Figure[] = [
  ["c4", "says what that cell is, and what is around it"],
  ["row 4, column c", "reads a row or a column"],
  ["numbers", "lists the unfinished numbers, with their covered neighbours"],
  [
    "board",
    "draws the board. board on draws it after each change, until board off",
  ],
  ["o, f, r, c, n, b", "are short for those. open and flag take several cells"],
  ["status", "says how the game stands, and what else you can type"],
  ["hint, odds, undo", "help you. Each hint goes a step further"],
  ["risks", "lists every cell's risk, while the odds are on"],
  ["new, restart", "start a new game, or the same board again"],
  ["daily, course", "start today's board, or the drills"],
  ["menu", "leads to the levels, the settings and your games"],
  ["quit", "ends. The game is kept, and goes on next time"],
];

export const HELP_TERMS: readonly Figure[] = [...MOVE_TERMS, ...OTHER_TERMS];

/** Where cells are set and not played, that takes the place of the moves. */
export function helpLines(view: View): string[] {
  const lines = (view.palette ? OTHER_TERMS : HELP_TERMS)
    .map((term) => `${term.join(": ")}.`);
  return view.palette ? [paletteLine(view), ...lines] : lines;
}
