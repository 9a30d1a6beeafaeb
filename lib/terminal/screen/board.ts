import {
  type BoardView,
  type CellView,
  hasItsFlags,
} from "../../controller/cell_view.ts";
import type { View } from "../../controller/view.ts";
import { cellAt, type Point } from "../../engine/grid.ts";
import type { Pen } from "./canvas.ts";
import { faceLine, looksCovered } from "./cell_face.ts";
import { drawBox, type ScreenFrame, thumbOf } from "./frame.ts";
import type { Geometry } from "./geometry.ts";
import type { ScreenStyle } from "./style.ts";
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
  { board, cursor, settings, status }: View,
  geometry: Geometry,
  scroll: Point,
): number | undefined {
  const { faceWidth, gap, left, top } = geometry;
  const { usualOdds } = board;
  const dims = settings.dimming && status === "playing";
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
      isDim: dims && hasItsFlags(board, cellAt(board, x, y)),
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

/** Draws the lines between the cells. Among covered cells they share their ground. */
function drawGrid(
  { canvas, style }: ScreenFrame,
  { left, top, width, height, faceWidth, visible }: Geometry,
  covered: readonly boolean[],
): void {
  const { glyphs, theme } = style;
  const onOpen = { text: theme.grid, ground: theme.open };
  const onCovered = { text: theme.open, ground: theme.covered };
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const right = x % (faceWidth + 1) === faceWidth ? 1 : 0;
      const below = y % 2;
      if (!right && !below) continue;
      const upper = cellAt(visible, Math.floor(x / (faceWidth + 1)), y >> 1);
      const lower = upper + below * visible.width;
      const isAmongCovered = covered[upper] && covered[upper + right] &&
        covered[lower] && covered[lower + right];
      const pen = isAmongCovered ? onCovered : onOpen;
      const line = right ? glyphs.down : glyphs.across;
      canvas.put(left + x, top + y, right && below ? glyphs.cross : line, pen);
    }
  }
}

/** Joins the lines between the cells to the frame. */
function drawTees(
  { canvas, style }: ScreenFrame,
  geometry: Geometry,
  pen: Pen,
): void {
  const { left, top, width, height, faceWidth } = geometry;
  const [upper, lower, leftmost, rightmost] = style.glyphs.tees;
  for (let x = left + faceWidth; x < left + width; x += faceWidth + 1) {
    canvas.put(x, top - 1, upper, pen);
    canvas.put(x, top + height, lower, pen);
  }
  for (let y = top + 1; y < top + height; y += 2) {
    canvas.put(left - 1, y, leftmost, pen);
    canvas.put(left + width, y, rightmost, pen);
  }
}

function edgePen({ status }: View, style: ScreenStyle): Pen {
  if (status === "won") return style.good;
  return status === "lost" ? style.bad : style.rule;
}

/** Draws whichever of the frame, the grid and the scroll bars a board has. */
export function drawBoardFrame(
  frame: ScreenFrame,
  view: View,
  geometry: Geometry,
  scroll: Point,
): void {
  const edge = edgePen(view, frame.style);
  const { canvas, style: { glyphs, accent } } = frame;
  const { board, visible, left, top, width, height } = geometry;
  if (geometry.frame) drawBox(frame, { x: left, y: top, width, height }, edge);
  if (geometry.frame && geometry.gap) drawTees(frame, geometry, edge);
  if (geometry.gap && !view.isPaused) {
    const cells = cellsInView(view.board, geometry, scroll);
    drawGrid(frame, geometry, cells.map(({ cell }) => looksCovered(cell)));
  }
  const across = { first: scroll.x, shown: visible.width, all: board.width };
  for (const x of thumbOf(width, across)) {
    canvas.put(left + x, top + height, glyphs.thumbAcross, accent);
  }
  const down = { first: scroll.y, shown: visible.height, all: board.height };
  for (const y of thumbOf(height, down)) {
    canvas.put(left + width, top + y, glyphs.thumbDown, accent);
  }
}
