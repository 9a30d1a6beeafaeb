import { areaOf, type Cell, neighbours, type Size } from "../engine/grid.ts";
import type { Edge, PartialPosition } from "../engine/partial_position.ts";
import { COVERED, isOpen } from "../engine/position.ts";
import { analyze, ImpossiblePosition } from "../solver/analyze.ts";
import type { GroupReading } from "./readings.ts";

type CutSize = Size & Readonly<{ cut: readonly Edge[] }>;

export type Settled = Required<PartialPosition>;

/** The solver is asked no more often, so that a bad reading ends quickly. */
const MOST_CHECKS = 150;
const STEPS_PER_CHECK = 50_000;

/**
 * Lets the rules choose among the options. A cell is unsure if they allow more
 * than one, or if it is part of a conflict or of something that they make rare.
 */
export function settle(
  frame: CutSize,
  readings: readonly GroupReading[],
): Settled {
  const { width, height, cut } = frame;
  const cells = new Uint8Array(areaOf(frame));
  const trusted = plainCells(frame, readings);
  const unsure = new Set<Cell>();
  let checks = 0;
  const conflict = (): Cell[] =>
    checks++ < MOST_CHECKS ? conflictIn(frame, trusted) : [];

  for (let clues = conflict(); clues.length > 0; clues = conflict()) {
    put(trusted, clues, COVERED);
    clues.forEach((cell) => unsure.add(cell));
  }
  for (const reading of readings) {
    put(cells, reading.cells, reading.options[0]);
    if (isPlain(reading)) continue;
    const possible = reading.options.filter((option) => {
      put(trusted, reading.cells, option);
      return conflict().length === 0;
    });
    const isSure = possible.length === 1 && !reading.isUnclear;
    put(cells, reading.cells, possible[0] ?? reading.options[0]);
    put(trusted, reading.cells, isSure ? possible[0] : COVERED);
    if (!isSure) reading.cells.forEach((cell) => unsure.add(cell));
  }
  // It can happen that a zero borders a covered cell, but a misreading is likelier.
  cells.forEach((shown, cell) => {
    const isOdd = (other: Cell): boolean =>
      !isOpen(cells[other]) && !unsure.has(other);
    if (shown === 0 && neighbours(frame, cell).some(isOdd)) unsure.add(cell);
  });
  const inOrder = [...unsure].sort((a, b) => a - b);
  return { width, height, cells, mines: null, cut, unsure: inOrder };
}

/** Whether the cells that were read beyond doubt break no rule. */
export function isPossible(
  frame: CutSize,
  readings: readonly GroupReading[],
): boolean {
  return conflictIn(frame, plainCells(frame, readings)).length === 0;
}

function isPlain({ options, isUnclear }: GroupReading): boolean {
  return options.length === 1 && !isUnclear;
}

/** Leaves the doubtful cells covered, which rules nothing out. */
function plainCells(size: Size, readings: readonly GroupReading[]): Uint8Array {
  const cells = new Uint8Array(areaOf(size)).fill(COVERED);
  for (const reading of readings.filter(isPlain)) {
    put(cells, reading.cells, reading.options[0]);
  }
  return cells;
}

function put(into: Uint8Array, cells: readonly Cell[], shown: number): void {
  for (const cell of cells) into[cell] = shown;
}

function conflictIn(frame: CutSize, cells: Uint8Array): Cell[] {
  try {
    analyze({ ...frame, cells, mines: null }, { budget: STEPS_PER_CHECK });
    return [];
  } catch (error) {
    if (error instanceof ImpossiblePosition) return error.clues;
    throw error;
  }
}
