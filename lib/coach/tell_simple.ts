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
  areWhat,
  at,
  counted,
  plural,
  spelled,
  theClues,
  theMarked,
  theOne,
} from "./words.ts";

export function tellSingle(position: Position, step: Deduction): Note[] {
  const { safe, mines, uses: { length: known } } = step;
  const clue = theClues(position, cluesIn([step]));
  const { length } = mines;
  const text = length > 0
    ? `${
      known ? "Apart from cells known to be safe, " : ""
    }${clue} touches only ` +
      `${counted(length, "covered cell")}, so ` +
      `${plural(length, "that cell", "those cells")}${at(position, mines)} ` +
      `${areWhat(length, true)}.`
    : known
    ? `${clue} already touches ${counted(known, "mine")}, ` +
      `so its ${others(position, safe)}.`
    : `${clue} touches no mines, so its ${others(position, safe, false, "")}.`;
  return [{ text, safe, mines }];
}

export function tellPair(position: Position, step: Deduction): Note[] {
  const { kind, clues: [a, b], safe, mines } = step;
  const light = theOne(position, a.cell, b.cell);
  const heavy = theOne(position, b.cell, a.cell);
  const marked = without(a.cells, safe);
  const shared = theMarked(position, marked);
  const few = counted(a.need, "mine");
  const pages = setAside(
    step,
    `${light} needs ${counted(a.need, "more mine")}, ` +
      `and ${heavy} needs ${spelled(b.need)}`,
  );
  let opening = kind === "two-clues" ? "" : `The ${kind} pattern: `;
  if (mines.length > 0) {
    const text = `${opening}${light} allows only ${few} in ${shared}. ` +
      `${heavy} needs ${spelled(b.need)}, ` +
      `so its ${others(position, mines, true)}.`;
    pages.push({ text, marked, mines });
    opening = "Now ";
  }
  if (safe.length > 0) {
    const text = `${opening}${heavy} must have ${few} in ${shared}. ` +
      `${light} touches them too and needs no more, ` +
      `so its ${others(position, safe)}.`;
    pages.push({ text, marked, mines, safe });
  }
  return pages;
}

export function tellWall(position: Position, step: Deduction): Note[] {
  const { kind, clues, safe, mines } = step;
  const cells = cluesIn([step]);
  const ends = [cells[0], cells.at(-1)!];
  const inner = without(cells, ends);
  const marked = unique(clues.slice(1, -1).flatMap((clue) => clue.cells));
  const reason = inner.length === 1
    ? `the middle clue${at(position, inner)} needs two mines in ` +
      `${theMarked(position, marked)}. Side by side they would be too many ` +
      "for an outer clue, so the end cells"
    : `the inner clues${at(position, inner)} each need two mines, but the ` +
      "outer clue beside each allows only one in the cells they share. So the " +
      "middle two [marked ]cells";
  const between = without(marked, mines);
  const beyond = without(safe, marked);
  const text = `The outer clues${at(position, ends)} now have their mines, ` +
    `so the ${plural(between.length, "middle cell", "end cells")}` +
    `${at(position, between)} ${areWhat(between.length, false)}.` +
    (beyond.length > 0 ? ` Their ${others(position, beyond)} too.` : "");
  return [
    ...setAside(step, `${theClues(position, cells)} act as ${kind}`),
    {
      text: `The ${kind} pattern: ${reason}${at(position, mines)} are mines.`,
      marked,
      mines,
    },
    { text, clues: ends, marked, mines, safe },
  ];
}

/** Says what the clues still need, if any of their cells is already known. */
function setAside(step: Deduction, needs: string): Note[] {
  const known = usedBy(step, false).length > 0
    ? "what is"
    : `the ${plural(usedBy(step, true).length, "mine")}`;
  return step.uses.length > 0
    ? [{ text: `Setting aside ${known} already found, ${needs}.` }]
    : [];
}

function others(
  position: Position,
  cells: readonly Cell[],
  isMine = false,
  other = "other ",
): string {
  const { length } = cells;
  return `${other}covered ${plural(length, "neighbour")}` +
    `${at(position, cells)} ${areWhat(length, isMine)}`;
}
