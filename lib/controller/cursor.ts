import { clamp } from "../base/clamp.ts";
import { type Cell, cellAt, pointOf, type Size } from "../engine/grid.ts";
import type { Action } from "./actions.ts";

const FAR = 5;

const STEPS: Partial<Record<Action, readonly [dx: number, dy: number]>> = {
  "left": [-1, 0],
  "right": [1, 0],
  "up": [0, -1],
  "down": [0, 1],
  "far-left": [-FAR, 0],
  "far-right": [FAR, 0],
  "far-up": [0, -FAR],
  "far-down": [0, FAR],
  "row-start": [-Infinity, 0],
  "row-end": [Infinity, 0],
  "top": [0, -Infinity],
  "bottom": [0, Infinity],
};

export function isCursorAction(action: Action): boolean {
  return action in STEPS;
}

/** Returns where an action leaves the cursor, which stops at an edge. */
export function moveCursor(size: Size, cursor: Cell, action: Action): Cell {
  const [dx, dy] = STEPS[action] ?? [0, 0];
  const { x, y } = pointOf(size, cursor);
  return cellAt(
    size,
    clamp(x + dx, 0, size.width - 1),
    clamp(y + dy, 0, size.height - 1),
  );
}
