import { clamp } from "../../base/clamp.ts";
import {
  type Cell,
  cellAt,
  isOnBoard,
  type Point,
  pointOf,
  type Size,
} from "../../engine/grid.ts";

/** Where and how large the board is drawn. */
export type Geometry = Readonly<{
  board: Size;
  /** The columns that a cell's face takes. */
  faceWidth: number;
  /** 1 if lines run between the cells, else 0. */
  gap: number;
  /** 1 if a frame surrounds the cells, else 0. */
  frame: number;
  /** How many cells are in view. */
  visible: Size;
  /** The place and size on screen of the cells, without the frame. */
  left: number;
  top: number;
  width: number;
  height: number;
}>;

/** The roomiest comes first. */
const FORMS = [
  { faceWidth: 3, gap: 1, frame: 1 },
  { faceWidth: 3, gap: 1, frame: 0 },
  { faceWidth: 3, gap: 0, frame: 1 },
  { faceWidth: 3, gap: 0, frame: 0 },
  { faceWidth: 2, gap: 0, frame: 1 },
  { faceWidth: 2, gap: 0, frame: 0 },
];

/** Cells kept in view beyond the cursor, so that its neighbours show. */
const MARGIN = 2;

/** Fits a board into `room`, which starts `top` rows down the screen. */
export function fit(
  board: Size,
  room: Size,
  top: number,
  leastFaceWidth: number,
): Geometry {
  const options = FORMS.filter(({ faceWidth }) => faceWidth >= leastFaceWidth)
    .map((form): Geometry => {
      const { faceWidth, gap, frame } = form;
      const count = (side: number, face: number): number =>
        Math.floor((side - 2 * frame + gap) / (face + gap));
      const visible = {
        width: Math.min(board.width, count(room.width, faceWidth)),
        height: Math.min(board.height, count(room.height, 1)),
      };
      const width = visible.width * (faceWidth + gap) - gap;
      const height = visible.height * (1 + gap) - gap;
      const left = (room.width - width) >> 1;
      return { ...form, board, visible, left, top: top + frame, width, height };
    });
  // A scrolling board needs its frame for the scroll bars.
  return options.find((option) => !scrolls(option)) ??
    options.findLast(({ frame }) => frame) as Geometry;
}

export function scrolls({ board, visible }: Geometry): boolean {
  return visible.width < board.width || visible.height < board.height;
}

/** Returns the nearest first visible cell that leaves no empty space. */
export function keepInside(
  { board, visible }: Geometry,
  { x, y }: Point,
): Point {
  return {
    x: clamp(x, 0, board.width - visible.width),
    y: clamp(y, 0, board.height - visible.height),
  };
}

/** Centres the view on `cell` along each axis on which it nears the edge. */
export function follow(geometry: Geometry, scroll: Point, cell: Cell): Point {
  const { x, y } = pointOf(geometry.board, cell);
  const along = (at: number, first: number, count: number): number => {
    const margin = Math.min(MARGIN, (count - 1) >> 1);
    const isClear = at >= first + margin && at < first + count - margin;
    return isClear ? first : at - (count >> 1);
  };
  return keepInside(geometry, {
    x: along(x, scroll.x, geometry.visible.width),
    y: along(y, scroll.y, geometry.visible.height),
  });
}

/** Returns the cell at a place on screen. A line belongs to the cell before it. */
export function cellUnder(
  { board, visible, faceWidth, gap, left, top }: Geometry,
  scroll: Point,
  { x, y }: Point,
): Cell | undefined {
  const column = Math.floor((x - left) / (faceWidth + gap));
  const row = Math.floor((y - top) / (1 + gap));
  if (!isOnBoard(visible, column, row)) return;
  return cellAt(board, scroll.x + column, scroll.y + row);
}
