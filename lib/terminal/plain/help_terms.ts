import type { Figure } from "../../base/wording.ts";

export const HELP_TERMS: readonly Figure[] = [
  [
    "open c4",
    "opens column c, row 4. On a fully flagged number, opens around it",
  ],
  [
    "flag c4",
    "flags or unflags. On a number, flags around it if all are mines",
  ],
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
  ["new, daily, course", "start a new game, today's board or the drills"],
  ["menu", "leads to the levels, the settings and your games"],
  ["quit", "ends. The game is kept, and goes on next time"],
];
