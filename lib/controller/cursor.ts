import { clamp } from "../base/clamp.ts";
import { type Cell, cellAt, pointOf } from "../engine/grid.ts";
import type { Action } from "./actions.ts";
import type { BoardView } from "./cell_view.ts";
import { highlightedCells, unfinishedNumbers } from "./shown_cells.ts";

/** Returns where the cursor goes. `count` is a number typed before the key. */
type Motion = (board: BoardView, cursor: Cell, count?: number) => Cell;

const FAR = 5;

function within(board: BoardView, x: number, y: number): Cell {
  return cellAt(
    board,
    clamp(x, 0, board.width - 1),
    clamp(y, 0, board.height - 1),
  );
}

function step(dx: number, dy: number): Motion {
  return (board, cursor, count = 1) => {
    const { x, y } = pointOf(board, cursor);
    return within(board, x + dx * count, y + dy * count);
  };
}

function toColumn(usual: number): Motion {
  return (board, cursor, column = usual) =>
    within(board, column - 1, pointOf(board, cursor).y);
}

function toRow(usual: number): Motion {
  return (board, cursor, row = usual) =>
    within(board, pointOf(board, cursor).x, row - 1);
}

/** Goes through cells in reading order, and round again after the last. */
function among(stopsOn: (board: BoardView) => Cell[], way: 1 | -1): Motion {
  return (board, cursor, count = 1) => {
    const stops = way > 0 ? stopsOn(board) : stopsOn(board).reverse();
    const next = stops.findIndex((cell) => (cell - cursor) * way > 0);
    return stops[(Math.max(next, 0) + count - 1) % stops.length] ?? cursor;
  };
}

const MOTIONS: Partial<Record<Action, Motion>> = {
  "left": step(-1, 0),
  "right": step(1, 0),
  "up": step(0, -1),
  "down": step(0, 1),
  "far-left": step(-FAR, 0),
  "far-right": step(FAR, 0),
  "far-up": step(0, -FAR),
  "far-down": step(0, FAR),
  "row-start": toColumn(1),
  "row-end": toColumn(Infinity),
  "top": toRow(1),
  "bottom": toRow(Infinity),
  "next-number": among(unfinishedNumbers, 1),
  "previous-number": among(unfinishedNumbers, -1),
  "next-highlight": among(highlightedCells, 1),
};

export function isCursorAction(action: Action): boolean {
  return action in MOTIONS;
}

/** Returns where an action leaves the cursor, from what is shown alone. */
export function moveCursor(
  board: BoardView,
  cursor: Cell,
  action: Action,
  count?: number,
): Cell {
  return MOTIONS[action]?.(board, cursor, count) ?? cursor;
}
