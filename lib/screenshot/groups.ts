import type { Cell } from "../engine/grid.ts";
import { FLAGGED } from "../engine/position.ts";
import { type Board, roomAround } from "./board.ts";
import { isDigit, type Mark } from "./mark.ts";
import { distance } from "./pixels.ts";
import { likeness, normalised } from "./shape.ts";
import { guessesFor } from "./signs.ts";
import type { Tile } from "./tile.ts";

/** Cells with the same mark, which is given as the mean of theirs. */
export type Group = Readonly<{
  cells: readonly Cell[];
  mark: Mark;
  /** The number or flag that it seems to be from its shape alone, if that is clear. */
  seems?: number;
}>;

/** A mark that stands out less is shading, unless it is a clear digit. */
const BOLD = 40;

/** Groups the marks that look alike, so that their noise evens out. */
export function groupMarks(board: Board): Group[] {
  const { tiles } = board;
  const alike: Cell[][] = [];
  tiles.forEach((tile, cell) => {
    if (!tile.mark || tile.mark.contrast < BOLD && !isDigit(tile.mark)) return;
    const group = alike.find(([first]) => isAlike(tiles[first], tile));
    if (group) group.push(cell);
    else alike.push([cell]);
  });
  const groups = alike.map((cells) => ({
    cells,
    mark: meanOf(cells.map((cell) => tiles[cell].mark!)),
  }));
  const digits = new Set(
    groups.flatMap(({ cells, mark }) => isDigit(mark) ? cells : []),
  );
  return groups.map(({ cells, mark }) => {
    const [{ shown }] = mark.guesses;
    if (!isDigit(mark)) {
      const isFlag = mark.isCentred && (mark.isTwoTone || shown === FLAGGED);
      return { cells, mark, seems: isFlag ? FLAGGED : undefined };
    }
    // A flag can pass for a digit, but then it often lacks room for its mines.
    const isOpen = (cell: Cell): boolean => digits.has(cell);
    const cramped = cells.filter((it) => roomAround(board, it, isOpen) < shown);
    const isCramped = cramped.length > cells.length / 4;
    return {
      cells,
      mark,
      seems: isCramped && mark.guesses[0].likeness < 0.8 ? undefined : shown,
    };
  });
}

function isAlike(a: Tile, b: Tile): boolean {
  const [first, second] = [a.mark!, b.mark!];
  return distance(a.face, b.face) < 25 &&
    distance(first.colour, second.colour) < 25 &&
    first.isCentred === second.isCentred &&
    first.guesses[0].shown === second.guesses[0].shown &&
    likeness(first.shape, second.shape) > 0.85;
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
