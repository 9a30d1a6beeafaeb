import type { Cell } from "../engine/grid.ts";
import { COVERED, FLAGGED, isOpen, QUESTIONED } from "../engine/position.ts";
import { type Distances, isSign } from "./cover.ts";
import { isCentred, isDigit, type Mark } from "./mark.ts";
import { distance } from "./pixels.ts";
import { likeness, normalised } from "./shape.ts";
import { guessesFor } from "./signs.ts";
import type { Tile } from "./tile.ts";

/** What some cells that look alike show. */
export type Reading = Readonly<{
  cells: readonly Cell[];
  /** The likeliest first. More than one leaves the choice to the rules. */
  options: readonly number[];
  /** Whether they may well show something else altogether. */
  isUnclear?: boolean;
}>;

type Group = Readonly<{ cells: Cell[]; marks: Mark[]; tile: Tile }>;

/** A guess this little behind the best is an option too. */
const CLOSE = 0.07;

export function readTiles(
  tiles: readonly Tile[],
  distances: readonly Distances[],
): Reading[] {
  const readings: Reading[] = [];
  const groups: Group[] = [];
  tiles.forEach((tile, cell) => {
    const { mark } = tile;
    const { toCovered, toOpen } = distances[cell];
    if (!isSign(mark)) {
      const options = toCovered < toOpen ? [COVERED, 0] : [0, COVERED];
      const isPlain =
        Math.min(toCovered, toOpen) < Math.abs(toCovered - toOpen);
      readings.push({
        cells: [cell],
        options: options.slice(0, isPlain ? 1 : 2),
      });
    } else if (toCovered < (isDigit(mark) ? 1 / 3 : toOpen) || isFlag(mark)) {
      readings.push(readCovered(cell, mark, toCovered < toOpen));
    } else {
      const group = groups.find((it) => isAlike(it.tile, tile));
      group?.cells.push(cell);
      group?.marks.push(mark);
      if (!group) groups.push({ cells: [cell], marks: [mark], tile });
    }
  });
  return [...readings, ...readDigits(groups)];
}

function isFlag(mark: Mark): boolean {
  return mark.guesses[0].shown === FLAGGED && mark.guesses[0].likeness > 0.7;
}

function readCovered(cell: Cell, mark: Mark, looksCovered: boolean): Reading {
  const cells = [cell];
  // Something lies over the cell, such as the pointer.
  if (!isCentred(mark)) return { cells, options: [COVERED], isUnclear: true };
  const [{ shown, likeness }] = mark.guesses;
  const isQuestion = shown === QUESTIONED && likeness > 0.7;
  return {
    cells,
    options: [isQuestion ? QUESTIONED : FLAGGED],
    isUnclear: !looksCovered,
  };
}

function hasSameColours(a: Tile, b: Tile): boolean {
  return distance(a.face, b.face) < 25 &&
    distance(a.mark!.colour, b.mark!.colour) < 25;
}

function isAlike(a: Tile, b: Tile): boolean {
  const [first, second] = [a.mark!, b.mark!];
  return hasSameColours(a, b) && likeness(first.shape, second.shape) > 0.85 &&
    first.guesses[0].shown === second.guesses[0].shown;
}

/** Reads each group by its mean shape, in which the noise evens out. */
function readDigits(groups: readonly Group[]): Reading[] {
  return groups.map(({ cells, marks }) => {
    const shape = normalised(
      marks[0].shape.map((_, at) =>
        marks.reduce((sum, mark) => sum + mark.shape[at], 0)
      ),
    );
    const guesses = guessesFor(shape).filter(({ shown }) => isOpen(shown));
    const best = guesses[0].likeness;
    const isUnclear = best < 0.65;
    const options = guesses
      .filter(({ likeness }) => isUnclear || likeness > best - CLOSE)
      .map(({ shown }) => shown);
    return { cells, options, isUnclear };
  });
}
