import { type Cell, cellAt, pointOf, type Size } from "../engine/grid.ts";
import type { Scene } from "./view.ts";

// A turned board is mirrored on its diagonal: its rows are shown as columns.

const TURNED_SIDES: Readonly<Record<string, string>> = {
  left: "upper",
  upper: "left",
  right: "lower",
  lower: "right",
};

/** The coach tells two equal clues apart as "the left 2" and "the right 2". */
const SIDE_OF_CLUE = /(?<=\b[Tt]he )(left|right|upper|lower)(?= \d)/g;

export function turnedSize({ width, height }: Size): Size {
  return { width: height, height: width };
}

/** Returns where a cell lies once its board is turned, or turned back. */
export function turnedCell(size: Size, cell: Cell): Cell {
  const { x, y } = pointOf(size, cell);
  return cellAt(turnedSize(size), y, x);
}

export function turnedScene(scene: Scene): Scene {
  const { board, cursor, message } = scene;
  const size = turnedSize(board);
  const { focus } = board;
  return {
    ...scene,
    board: {
      ...board,
      ...size,
      at: (cell) => board.at(turnedCell(size, cell)),
      focus: focus === undefined ? focus : turnedCell(board, focus),
    },
    cursor: turnedCell(board, cursor),
    message: message?.replace(SIDE_OF_CLUE, (side) => TURNED_SIDES[side]),
  };
}
