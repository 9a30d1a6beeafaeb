import { catalogue } from "../../base/message.ts";
import { capitalised, plural } from "../../base/wording.ts";
import type { NamedCells, NamedClues } from "../note.ts";
import { percent } from "../percent.ts";
import { riskOf, theClues, theMarked } from "./nouns.ts";

/** What a hint says around its proof, or in place of one. */
export const HINT_WORDS = catalogue("hint", {
  safeMove: "There is a safe move.",
  wrongFlags: (flags: NamedCells) =>
    `There is a safe move: ${flagsAre(flags)} wrong.`,
  rightFlags: (flags: NamedCells) => `${capitalised(flagsAre(flags))} right.`,
  lookAt: (clues: NamedClues) => `Look at ${theClues(clues)}.`,
  count: "Count the mines that are left.",
  countAndLookAt: (clues: NamedClues) =>
    `Count the mines that are left, and look at ${theClues(clues)}.`,
  pastCutEdge: "Cells just past a cut edge count as covered.",
  doubtfulNumber: "A number that may be misread counts as covered.",

  onlyMines: "Every covered cell is a mine. Flag them to win.",
  onlyMinesInPart: "No covered cell here is safe.",
  firstClick: (cell: NamedCells) =>
    "With no clues yet, there is no safe move to work out. " +
    `${capitalised(theMarked(cell))} is a good place to start.`,
  mustGuess: "There is no safe move: you have to guess.",
  mayHaveToGuess:
    "There may be no safe move: a search found none, but could not finish.",
  noProofInPart: "These numbers prove no cell safe, " +
    "though the whole board and its total might.",
  bestGuess: (cell: NamedCells, risk: number, exact: boolean) =>
    `The best guess is ${theMarked(cell)}: ${riskOf(risk, exact)} risk.`,
  notTheSafest: (lowest: number, exact: boolean) =>
    `The lowest is ${riskOf(lowest, exact)}, but this cell looks more useful.`,
  assumedDensity: (density: number) =>
    `Risks assume that ${percent(density)} of cells are mines.`,
  unflagFirst: "Nothing proves its flag right, so take that off first.",
  fairGuess: "In fair mode a forced guess is safe.",
  fairButTangled:
    "This position is too tangled to count, so fair mode may not spare you.",
});

function flagsAre(flags: NamedCells): string {
  return `${theMarked(flags, "flag")} ${plural(flags.count, "is", "are")}`;
}
