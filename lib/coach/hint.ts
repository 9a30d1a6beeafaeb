import type { Cell } from "../engine/grid.ts";
import { FLAGGED, isOpen, type Position } from "../engine/position.ts";
import { type Analysis, analyze } from "../solver/analyze.ts";
import { chooseMove } from "../solver/choose_move.ts";
import { cluesIn, unique } from "./deduction.ts";
import { explain } from "./explain.ts";
import type { Note } from "./note.ts";
import { lowestRiskOf, riskText } from "./judge.ts";
import { premisesOf, type Proof, prove } from "./proof.ts";
import { onBoard, plural, standalone, theClues, theMarked } from "./words.ts";

/** Advice on a position, both step by step and in one piece. */
export type Hint = Readonly<{
  /** One for each time the player asks. */
  steps: readonly Note[];
  /** The whole hint for reading without a board, naming cells as (x,y). */
  text: string;
  /** The clues that prove `cells`, with the mine total if `text` counts mines. */
  clues: readonly Cell[];
  /** The cells proved safe: none if the advice is to guess. */
  cells: readonly Cell[];
}>;

/** Finds the simplest safe move near `cursor`, or else the best guess. */
export function hintFor(position: Position, cursor: Cell): Hint {
  const analysis = analyze(position);
  if (analysis.safe.length === 0) {
    const drafts = adviseGuess(position, analysis);
    const steps = drafts.map(onBoard);
    return { steps, text: standalone(drafts), clues: [], cells: [] };
  }
  const isFlagged = (cell: Cell): boolean => position.cells[cell] === FLAGGED;
  const wrong = analysis.safe.filter(isFlagged);
  const proof = prove(
    position,
    wrong.length > 0 ? wrong : analysis.safe,
    cursor,
  );
  const cells = proof.last.safe;
  const marked = cells.filter(isFlagged);
  const first: Note = {
    text: marked.length > 0
      ? `There is a safe move: ${theMarked(position, marked, "flag")} ` +
        `${plural(marked.length, "is", "are")} wrong.`
      : "There is a safe move.",
    marked,
  };
  const flags = flagsIn(position, proof);
  const pages = explain(position, proof);
  const look = lookAt(position, proof);
  const text = [look.text, ...flags.map((note) => note.text)].join(" ");
  return {
    steps: [first, { ...flags[0], ...look, text }, ...pages].map(onBoard),
    text: standalone([first, ...flags, ...pages]),
    clues: premisesOf(proof),
    cells,
  };
}

function lookAt(position: Position, { steps, last }: Proof): Note {
  const counts = last.kind === "mine-count";
  const clues = cluesIn(counts ? [last] : steps);
  const look = `look at ${theClues(position, clues)}`;
  const text = !counts
    ? look
    : `Count the mines that are left${clues.length > 0 ? `, and ${look}` : ""}`;
  return { text: `${text}.`, clues };
}

/** Vouches for the flags that a proof takes as known, if there are any. */
function flagsIn(position: Position, { steps }: Proof): Note[] {
  const marked = unique(
    steps.flatMap(({ uses }) => uses.flatMap((f) => f.isFlagged ? f.cell : [])),
  );
  const text = `${theMarked(position, marked, "flag")} ` +
    `${plural(marked.length, "is", "are")} right.`;
  return marked.length > 0 ? [{ text, marked }] : [];
}

function adviseGuess(position: Position, analysis: Analysis): Note[] {
  const lowest = lowestRiskOf(analysis);
  if (lowest === 1) {
    return [{ text: "Every covered cell is a mine. Flag them to win." }];
  }
  const marked = [chooseMove(position)];
  const best = theMarked(position, marked);
  if (!position.cells.some(isOpen)) {
    const text = "With no clues yet, there is no safe move to work out. " +
      `${best} is a good place to start.`;
    return [{ text, marked }];
  }
  const risk = riskText(analysis.exact, analysis.mineProbability[marked[0]]!);
  const least = riskText(analysis.exact, lowest);
  const why = risk === least
    ? ""
    : ` The lowest is ${least}, but this cell looks more useful.`;
  return [
    {
      text: analysis.exact
        ? "There is no safe move: you have to guess."
        : "There may be no safe move: a search found none, but could not finish.",
    },
    { text: `The best guess is ${best}: ${risk} risk.${why}`, marked },
  ];
}
