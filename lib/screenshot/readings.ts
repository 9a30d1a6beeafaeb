import type { Cell } from "../engine/grid.ts";
import { COVERED, FLAGGED, isOpen, QUESTIONED } from "../engine/position.ts";
import type { Board } from "./board.ts";
import type { Distances } from "./cover.ts";
import type { MarkGroup } from "./groups.ts";
import { isDigit, type Mark } from "./mark.ts";
import { median } from "./pixels.ts";

/** What some cells that look alike show. */
export type GroupReading = Readonly<{
  cells: readonly Cell[];
  /** The likeliest first. More than one leaves the choice to the rules. */
  options: readonly number[];
  /** Whether they may well show something else altogether. */
  isUnclear?: boolean;
}>;

/** A guess this little behind the best is an option too. */
const CLOSE = 0.07;
/** A mark less like a sign than this may be anything. */
const LEGIBLE = 0.68;
/** A mark that stands out less may be a glint, or have lost a stroke to noise. */
const CLEAR = 60;

/** Reads every cell of a board, by looks alone. */
export function readingsOf(
  { tiles }: Board,
  groups: readonly MarkGroup[],
  distances: readonly Distances[],
): GroupReading[] {
  const marked = new Set(groups.flatMap(({ cells }) => cells));
  const blanks = [...tiles.keys()].filter((cell) => !marked.has(cell));
  const shadingOf = (cell: Cell): number => tiles[cell].mark?.contrast ?? 0;
  // Far more shading than the other blanks have may be a faint digit.
  const mostShading = 30 + median(blanks.map(shadingOf));
  return [
    ...blanks.map((cell) => ({
      ...readBlank(cell, distances[cell]),
      isUnclear: shadingOf(cell) > mostShading,
    })),
    ...groups.map((group) => readGroup(group, distances)),
  ];
}

function readBlank(cell: Cell, { toCovered, toOpen }: Distances): GroupReading {
  const options = toCovered < toOpen ? [COVERED, 0] : [0, COVERED];
  const isPlain = 2 * Math.min(toCovered, toOpen) < Math.max(toCovered, toOpen);
  return { cells: [cell], options: isPlain ? [options[0]] : options };
}

function readGroup(
  { cells, mark, seems }: MarkGroup,
  distances: readonly Distances[],
): GroupReading {
  const toCovered = median(cells.map((cell) => distances[cell].toCovered));
  const toOpen = median(cells.map((cell) => distances[cell].toOpen));
  const looksCovered = toCovered < (isDigit(mark) ? 1 / 3 : toOpen);
  const [{ shown, likeness }] = mark.guesses;
  const isSign = !isOpen(shown) && likeness > LEGIBLE;
  if (!looksCovered && !isSign && !mark.isTwoTone) {
    return { cells, ...readDigit(mark) };
  }
  // Something lies over the cell, such as the pointer.
  if (!mark.isCentred) return { cells, options: [COVERED], isUnclear: true };
  // An open tile can be tinted like a covered one. But a 1 is usually a flag.
  if (isDigit(mark) && shown !== 1 && (likeness > 0.8 || cells.length < 3)) {
    return { cells, options: [shown, FLAGGED] };
  }
  const isStray = cells.length < 3 &&
    (seems === undefined || mark.contrast < CLEAR);
  const options = [isSign && shown === QUESTIONED ? QUESTIONED : FLAGGED];
  return { cells, options, isUnclear: !looksCovered || isStray };
}

function readDigit(mark: Mark): Omit<GroupReading, "cells"> {
  const guesses = mark.guesses.filter(({ shown }) => isOpen(shown));
  const best = guesses[0].likeness;
  const isUnclear = best < LEGIBLE || !mark.isCentred;
  const close = mark.contrast < CLEAR ? 2 * CLOSE : CLOSE;
  const options = guesses
    .filter(({ likeness }) => isUnclear || likeness > best - close)
    .map(({ shown }) => shown);
  return { options: isUnclear ? [...options, COVERED] : options, isUnclear };
}
