import { type Cell, neighbours, type Size } from "../engine/grid.ts";
import { BEYOND, narrowCells, type Widened } from "../engine/widen.ts";
import type { Note } from "./note.ts";
import { percent } from "./percent.ts";

/** The parts of a hint that name cells. */
type Proved = Readonly<
  {
    steps: readonly Note[];
    text: string;
    clues: readonly Cell[];
    cells: readonly Cell[];
  }
>;

/** Why a position with a cut edge or no total has only a guess to offer. */
export const NO_PROOF_IN_PART: Note = {
  text:
    "These numbers prove no cell safe, though the whole board and its total might.",
};

export function assumption(density: number): string {
  return `Risks assume that ${percent(density)} of cells are mines.`;
}

/** Takes a hint on a widened position back to the cells that were seen. */
export function narrowHint(seen: Size, wide: Widened, hint: Proved): Proved {
  const narrow = (cells: readonly Cell[] = []): Cell[] =>
    narrowCells(seen, wide, cells);
  const looksPast = hint.clues.some((clue) =>
    neighbours(wide, clue).some((cell) => wide.cells[cell] === BEYOND)
  );
  const reminder = looksPast
    ? " Cells just past a cut edge count as covered."
    : "";
  return {
    steps: hint.steps.map(({ text, clues, marked, safe, mines }, step) => ({
      text: step === 1 ? text + reminder : text,
      clues: narrow(clues),
      marked: narrow(marked),
      safe: narrow(safe),
      mines: narrow(mines),
    })),
    text: hint.text + reminder,
    clues: narrow(hint.clues),
    cells: narrow(hint.cells),
  };
}
