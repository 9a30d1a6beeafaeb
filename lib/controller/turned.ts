import { worded } from "../base/message.ts";
import {
  type Cell,
  cellAt,
  checkCell,
  type Point,
  pointOf,
  type Size,
} from "../engine/grid.ts";
import type { Activity } from "./activity.ts";
import type { Platform } from "./platform.ts";
import type { Scene } from "./view.ts";

// A turned board is mirrored on its diagonal: its rows are shown as columns.

function turnedSize({ width, height }: Size): Size {
  return { width: height, height: width };
}

/** Returns where a cell lies once its board is turned, or turned back. */
export function turnedCell(size: Size, cell: Cell): Cell {
  const { x, y } = pointOf(size, cell);
  return cellAt(turnedSize(size), y, x);
}

export function turnedScene(scene: Scene): Scene {
  const { board, cursor } = scene;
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
    isTurned: true,
  };
}

function isTurned(activity: Activity, { turns }: Platform): boolean {
  return !activity.keepsOrientation && !!turns?.(activity.size);
}

/** Returns an activity's scene as the front end shows it. */
export function shownScene(activity: Activity, platform: Platform): Scene {
  const turns = isTurned(activity, platform);
  const scene = worded<Scene>(activity.scene(), turns);
  return turns ? turnedScene(scene) : scene;
}

/** Tells an activity where the mouse is on the board as it is shown. */
export function traceOn(
  activity: Activity,
  platform: Platform,
  { x, y }: Point,
): void {
  activity.trace?.(isTurned(activity, platform) ? { x: y, y: x } : { x, y });
}

/** Puts the cursor on a cell of the board as it is shown. */
export function pointAt(
  activity: Activity,
  platform: Platform,
  cell: Cell,
): void {
  const { size } = activity;
  checkCell(size, cell);
  activity.cursor = isTurned(activity, platform)
    ? turnedCell(turnedSize(size), cell)
    : cell;
}
