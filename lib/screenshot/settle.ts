import type { Cell } from "../engine/grid.ts";
import { areaOf, type Size } from "../engine/grid.ts";
import type { Edge, PartialPosition } from "../engine/partial_position.ts";
import { COVERED } from "../engine/position.ts";
import { analyze, ImpossiblePosition } from "../solver/analyze.ts";
import type { Reading } from "./readings.ts";

export type Settled =
  & PartialPosition
  & Readonly<{ cut: Edge[]; unsure: Cell[] }>;

/** The solver is asked no more often, so that a bad reading ends quickly. */
const MOST_CHECKS = 150;
const STEPS_PER_CHECK = 50_000;

/**
 * Lets the rules choose among the options. A cell is unsure if they allow more
 * than one, or if it is part of a conflict.
 */
export function settle(
  { width, height, cut }: Size & Readonly<{ cut: Edge[] }>,
  readings: readonly Reading[],
): Settled {
  const cells = new Uint8Array(areaOf({ width, height }));
  // Only what is trusted so far. A covered cell rules nothing out.
  const trusted = cells.slice().fill(COVERED);
  const unsure = new Set<Cell>();
  const isPlain = ({ options, isUnclear }: Reading): boolean =>
    options.length === 1 && !isUnclear;
  let checks = 0;
  const conflict = (): Cell[] =>
    checks++ < MOST_CHECKS
      ? conflictIn({ width, height, cut, cells: trusted, mines: null })
      : [];

  for (const reading of readings) {
    put(cells, reading.cells, reading.options[0]);
    if (isPlain(reading)) put(trusted, reading.cells, reading.options[0]);
  }
  for (let clues; (clues = conflict()).length > 0;) {
    put(trusted, clues, COVERED);
    for (const cell of clues) unsure.add(cell);
  }
  for (const reading of readings.filter((it) => !isPlain(it))) {
    const possible = reading.options.filter((option) => {
      put(trusted, reading.cells, option);
      return conflict().length === 0;
    });
    const isSure = possible.length === 1 && !reading.isUnclear;
    put(cells, reading.cells, possible[0] ?? reading.options[0]);
    put(trusted, reading.cells, isSure ? possible[0] : COVERED);
    if (!isSure) { for (const cell of reading.cells) unsure.add(cell); }
  }
  return {
    width,
    height,
    cells,
    mines: null,
    cut,
    unsure: [...unsure].sort((a, b) => a - b),
  };
}

function put(
  position: Uint8Array,
  cells: readonly Cell[],
  shown: number,
): void {
  for (const cell of cells) position[cell] = shown;
}

function conflictIn(position: PartialPosition): Cell[] {
  try {
    analyze(position, { budget: STEPS_PER_CHECK });
    return [];
  } catch (error) {
    if (error instanceof ImpossiblePosition) return error.clues;
    throw error;
  }
}
