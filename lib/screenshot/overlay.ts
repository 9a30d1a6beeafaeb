import { type Cell, pointOf } from "../engine/grid.ts";
import { type Board, regionsOf } from "./board.ts";
import { cellsIn, union } from "./box.ts";
import type { Mark } from "./mark.ts";
import type { Levels } from "./pixels.ts";
import { MINE } from "./signs.ts";

/** How far two sides may differ, all along and at any one place. */
const [TINT, BLOT] = [70, 42];
/** The step to the cell across each side, from the top, clockwise. */
const ACROSS = [[0, -1], [1, 0], [0, 1], [-1, 0]];

/**
 * Finds the cells with something drawn over them. A program draws each side of
 * a tile in a few ways, again and again. A pointer, a pen or a button that
 * floats crosses a side, which is then like none in another row and column.
 */
export function overlaidCells(board: Board): Set<Cell> {
  const { width, height, tiles } = board;
  const points = tiles.map((_, cell) => pointOf(board, cell));
  const overlaid = new Set<Cell>();
  tiles.forEach(({ sides, mark }, cell) => {
    const { x, y } = points[cell];
    sides.forEach(({ tint, blots }, side) => {
      const [right, down] = ACROSS[side];
      if (mark && reachesSide(mark, right, down)) return;
      const isRinged = !tiles.some((it, other) =>
        other !== cell && isWithin(TINT, tint, it.sides[side].tint)
      );
      const isCrossed = blots.some((it) => Math.abs(it) > BLOT) &&
        !points.some((it, other) =>
          it.x !== x && it.y !== y &&
          isWithin(BLOT, blots, tiles[other].sides[side].blots)
        );
      if (isRinged || isCrossed) overlaid.add(cell);
      // What crosses a side is in the next cell too, though it may not show there.
      const hasNext = x + right >= 0 && x + right < width && y + down >= 0 &&
        y + down < height;
      if (isCrossed && hasNext) overlaid.add(cell + right + down * width);
    });
  });
  // A button or a dialog also hides the cells that lie wholly under it.
  for (const region of regionsOf(board, overlaid)) {
    const box = region.map((cell) => {
      return { left: points[cell].x, top: points[cell].y, width: 1, height: 1 };
    }).reduce(union);
    if (region.length < 0.6 * box.width * box.height) continue;
    for (const { left, top } of cellsIn(box)) overlaid.add(top * width + left);
  }
  return overlaid;
}

/** Whether a tile's own sign comes so near a side as to show there. */
function reachesSide(mark: Mark, right: number, down: number): boolean {
  const [{ shown, likeness }] = mark.guesses;
  const [x, y] = mark.centre;
  const half = mark.height * (down ? 1 : mark.aspect) / 2;
  return mark.isCentred && shown < MINE && likeness > 0.6 &&
    x * right + y * down + half > 0.33;
}

function isWithin(most: number, a: Levels, b: Levels): boolean {
  return a.every((level, at) => Math.abs(level - b[at]) < most);
}
