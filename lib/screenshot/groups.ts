import type { Cell } from "../engine/grid.ts";
import { FLAGGED } from "../engine/position.ts";
import { type Board, nearestOf } from "./board.ts";
import { isDigit, type Mark } from "./mark.ts";
import { distance, median } from "./pixels.ts";
import { likeness, normalised } from "./shape.ts";
import { guessesFor } from "./signs.ts";
import type { CellPatch } from "./tile.ts";

/** Cells with the same mark, which is given as the mean of theirs. */
export type MarkGroup = Readonly<{
  cells: readonly Cell[];
  mark: Mark;
  /** The number or flag that it seems to be from its shape alone, if that is clear. */
  seems?: number;
}>;

/** A mark that stands out less is shading, unless it is a clear digit. */
const BOLD = 40;

/** Groups the marks that look alike, so that their noise evens out. */
export function groupMarks(board: Board): MarkGroup[] {
  const { tiles } = board;
  const alike: Cell[][] = [];
  tiles.forEach((tile, cell) => {
    if (!isMarked(tile)) return;
    const group = alike.find(([first]) => isAlike(tiles[first], tile));
    if (group) group.push(cell);
    else alike.push([cell]);
  });
  const groups = alike.map((cells) => {
    const mark = meanOf(cells.map((cell) => tiles[cell].mark!));
    return { cells, mark, seems: seemsToBe(mark) };
  });
  const suspects = groups.filter((group) => mayBeFlags(group, groups, tiles));
  return groups.map((group) => {
    // On a chequered board the same digit is on two kinds of tile.
    const isCleared = !suspects.includes(group) ||
      groups.some((other) =>
        !suspects.includes(other) && other.seems === group.seems &&
        isSameInk(group.mark, other.mark)
      );
    return isCleared ? group : { ...group, seems: FLAGGED };
  });
}

function seemsToBe(mark: Mark): number | undefined {
  const [{ shown }] = mark.guesses;
  if (isDigit(mark)) return shown;
  const isFlag = mark.isCentred && (mark.isTwoTone || shown === FLAGGED);
  return isFlag ? FLAGGED : undefined;
}

/**
 * A flag on a foot can pass for a digit. What gives it away is its tile, which
 * looks like a blank one and unlike those of the other numbers.
 */
function mayBeFlags(
  group: MarkGroup,
  groups: readonly MarkGroup[],
  tiles: readonly CellPatch[],
): boolean {
  if (!isDigit(group.mark)) return false;
  const others = groups
    .filter(({ mark, seems }) => isDigit(mark) && seems !== group.seems)
    .flatMap(({ cells }) => cells);
  const blanks = [...tiles.keys()].filter((cell) => !isMarked(tiles[cell]));
  const toOthers = median(group.cells.map(nearestOf(tiles, others)));
  const toBlanks = median(group.cells.map(nearestOf(tiles, blanks)));
  return others.length > 0 && toOthers > 4 + 2 * toBlanks;
}

function isMarked({ mark }: CellPatch): boolean {
  return isDigit(mark) || mark !== undefined && mark.contrast > BOLD;
}

function isAlike(a: CellPatch, b: CellPatch): boolean {
  return distance(a.look, b.look) < 15 && isSameInk(a.mark!, b.mark!);
}

function isSameInk(a: Mark, b: Mark): boolean {
  return a.isCentred === b.isCentred &&
    a.guesses[0].shown === b.guesses[0].shown &&
    distance(a.colour, b.colour) < 25 && likeness(a.shape, b.shape) > 0.9;
}

function meanOf(marks: readonly Mark[]): Mark {
  const shape = normalised(
    marks[0].shape.map((_, at) =>
      marks.reduce((sum, mark) => sum + mark.shape[at], 0)
    ),
  );
  const twoTone = marks.filter(({ isTwoTone }) => isTwoTone);
  return {
    ...marks[0],
    shape,
    guesses: guessesFor(shape),
    isTwoTone: twoTone.length > marks.length / 2,
  };
}
