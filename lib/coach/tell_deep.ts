import type { Cell } from "../engine/grid.ts";
import type { Position } from "../engine/position.ts";
import {
  cluesIn,
  conclusionsOf,
  type Deduction,
  unique,
  usedBy,
} from "./deduction.ts";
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

/** Cells that are only supposed empty are marked: a tick would invite a click. */
export function tellSupposition(position: Position, step: Deduction): Note[] {
  const sequel = step.sequel!;
  const { safe, mines } = step;
  const marked = conclusionsOf(step);
  const isMine = mines.length > 0;
  const supposed = [...safe];
  const pages: Note[] = [{
    text: `Suppose ${theMarked(position, marked)} ${opposite(step)}, ` +
      "and see what would follow.",
    marked,
  }];
  for (const next of sequel) {
    supposed.push(...next.mines);
    pages.push({ ...follow(position, next), mines: [...supposed] });
  }
  pages.push({
    text: `That cannot be, so ${theMarked(position, marked)} ` +
      `${areWhat(1, isMine)}.`,
    marked,
    safe,
    mines,
  });
  return pages;
}

/** Words one step of what a supposition leads to. */
function follow(position: Position, step: Deduction): Note {
  const { clues: [a, b], safe, mines } = step;
  const clues = cluesIn([step]);
  const empty = usedBy(step, false);
  const full = usedBy(step, true).length;
  const clue = theClues(position, clues);
  const isEnd = safe.length + mines.length === 0;
  const marked = safe.length > 0 ? safe : empty;
  const given = marked.length > 0 && `${theMarked(position, marked)}`;
  const opening = given && marked === empty ? `with ${given} empty, ` : "then ";
  const results = [];
  if (mines.length > 0) {
    const { length } = mines;
    results.push(
      `its other covered ${plural(length, "neighbour")}${at(position, mines)}` +
        ` would be ${plural(length, "a mine", "mines")}`,
    );
  }
  if (safe.length > 0) results.push(`${given} would be empty`);
  const so = results.join(", and ");
  const room = a.cells.length - empty.length;
  const text = isEnd
    ? `But ${opening}${clue} would ` +
      (full
        ? `touch ${counted(full, "mine")}`
        : `have room for ${room ? "only " : ""}${counted(room, "mine")}`)
    : b
    ? `${opening}${theOne(position, b.cell, a.cell)} would use up ` +
      `${theOne(position, a.cell, b.cell)} in the cells they share: ${so}`
    : safe.length > 0
    ? `${opening}${clue} would have ${
      plural(full, "its mine", "all its mines")
    }, so ${so}`
    : `${opening}${clue} would need every cell it has left: ${so}`;
  return { text: `${text}.`, clues, marked };
}

export function tellTrial(position: Position, step: Deduction): Note[] {
  const { safe, mines } = step;
  const marked = conclusionsOf(step);
  const text = `There is no short reason here. Try every way to give ${
    theClues(position, cluesIn([step]))
  } their mines: ${mines.length > 0 ? "each" : "none"} puts one in ${
    theMarked(position, marked)
  }, so it ${areWhat(1, mines.length > 0)}.`;
  return [{ text, marked, safe, mines }];
}

export function tellCount(position: Position, step: Deduction): Note[] {
  const { clues, safe, mines, bound, isPacked } = step;
  const left = step.left!;
  const found = position.mines - left;
  const named = theClues(position, cluesIn([step]));
  const rest = `${left} ${plural(left, "is", "are")} left`;
  const tally = `Count the mines: the board has ${position.mines}` +
    (found
      ? ` and ${found} ${plural(found, "is", "are")} found, so ${rest}.`
      : ".");
  const marked: Cell[] = isPacked
    ? unique(clues.flatMap(({ cells }) => cells))
    : conclusionsOf(step);
  const cells = theMarked(position, marked);
  const sum = clues.length > 1 && clues.length <= MAX_SUM
    ? `${clues.map(({ need }) => need).join(" + ")} = ${left}`
    : left;
  const take = `${sum} ${found ? "more " : ""}${plural(left, "mine")}`;
  const texts = !isPacked
    ? [
      `If ${cells} ${opposite(step)}, ` +
      (bound === undefined
        ? `no way of placing exactly ${left} would satisfy ${named}.`
        : `${clues.length > 0 ? `satisfying ${named} would` : "that would"} ` +
          `${bound > left ? "take at least" : "leave room for at most"} ` +
          `${bound} in all, ${bound > left ? "but only" : "but"} ${rest}.`),
      `So ${cells} ${areWhat(1, mines.length > 0)}.`,
    ]
    : clues.length > 0
    ? [
      `${named} ${plural(clues.length, "needs", "share no cell, and need")} ` +
      `${take} in ${cells}.`,
      `That leaves no mine for anywhere else, so every covered cell ` +
      `[that is not marked]{but those} is safe${at(position, safe)}.`,
    ]
    : [`So every other covered cell is safe${at(position, safe)}.`];
  return [
    { text: tally, clues: [] },
    ...texts.map((text, i) =>
      i < texts.length - 1 ? { text, marked } : { text, marked, safe, mines }
    ),
  ];
}

const MAX_SUM = 6;

function opposite({ mines }: Deduction): string {
  return mines.length > 0 ? "were empty" : "held a mine";
}
