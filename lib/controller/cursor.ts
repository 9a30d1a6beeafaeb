import { clamp } from "../base/clamp.ts";
import { areaOf, type Cell, cellAt, pointOf } from "../engine/grid.ts";
import type { Action } from "./actions.ts";
import { type BoardView, isUnfinished } from "./cell_view.ts";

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

/** Goes through some cells in reading order, and round again after the last. */
function among(
  isStop: (board: BoardView, cell: Cell) => unknown,
  way: 1 | -1,
): Motion {
  return (board, cursor, count = 1) => {
    const area = areaOf(board);
    const stops: Cell[] = [];
    for (let far = 1; far <= area && stops.length < count; far++) {
      const cell = (cursor + far * way + area) % area;
      if (isStop(board, cell)) stops.push(cell);
    }
    return stops[(count - 1) % stops.length] ?? cursor;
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
  "next-number": among(isUnfinished, 1),
  "previous-number": among(isUnfinished, -1),
  "next-highlight": among((board, cell) => board.at(cell).highlight, 1),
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
