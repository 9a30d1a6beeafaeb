import type { BoardView, CellView } from "../../controller/cell_view.ts";
import type { View } from "../../controller/view.ts";
import { cellAt, type Point } from "../../engine/grid.ts";
import { faceLine } from "./cell_face.ts";
import type { ScreenFrame } from "./frame.ts";
import type { Geometry } from "./geometry.ts";
import type { Line } from "./text_flow.ts";

/** More cells than this with the same odds would be a wall of digits. */
const MOST_REPEATS = 8;

type Placed = Point & Readonly<{ cell: CellView }>;

function cellsInView(
  board: BoardView,
  { visible }: Geometry,
  scroll: Point,
): Placed[] {
  const cells: Placed[] = [];
  for (let y = scroll.y; y < scroll.y + visible.height; y++) {
    for (let x = scroll.x; x < scroll.x + visible.width; x++) {
      cells.push({ x, y, cell: board.at(cellAt(board, x, y)) });
    }
  }
  return cells;
}

/** Draws the cells, and returns the odds that it left out for a caption to give. */
export function drawCells(
  { canvas, style }: ScreenFrame,
  { board, cursor }: View,
  geometry: Geometry,
  scroll: Point,
): number | undefined {
  const { faceWidth, gap, left, top } = geometry;
  const { usualOdds } = board;
  const cells = cellsInView(board, geometry, scroll);
  const isUsual = ({ tile, odds }: CellView): boolean =>
    !!odds && odds < 100 && odds === usualOdds && tile === "covered";
  const sparesUsual =
    cells.filter(({ cell }) => isUsual(cell)).length > MOST_REPEATS;
  // A board has few different faces, and working one out mixes colours.
  const faces = new Map<string, Line>();
  for (const { x, y, cell } of cells) {
    const shown = sparesUsual && isUsual(cell)
      ? { ...cell, odds: undefined }
      : cell;
    const place = {
      hasCursor: cellAt(board, x, y) === cursor,
      isShaded: gap === 0 && (x + y) % 2 === 1,
    };
    const key = JSON.stringify([shown, place]);
    const face = faces.get(key) ?? faceLine(shown, place, faceWidth, style);
    faces.set(key, face);
    const column = left + (x - scroll.x) * (faceWidth + gap);
    const row = top + (y - scroll.y) * (1 + gap);
    face.forEach(([glyph, pen], at) =>
      canvas.put(column + at, row, glyph, pen)
    );
    if (place.hasCursor) canvas.cursor = { x: column + 1, y: row };
  }
  return sparesUsual ? usualOdds : undefined;
}
