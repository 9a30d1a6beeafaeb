import type { View } from "../../controller/view.ts";
import { cellAt, type Point } from "../../engine/grid.ts";
import { drawBox, thumbOf } from "./box.ts";
import type { Pen } from "./canvas.ts";
import { looksCovered } from "./cell_face.ts";
import type { ScreenFrame } from "./frame.ts";
import type { Geometry } from "./geometry.ts";
import type { ScreenStyle } from "./style.ts";

/** Draws the lines between the cells. Among covered cells they share their ground. */
function drawGrid(
  { canvas, style }: ScreenFrame,
  { left, top, width, height, faceWidth }: Geometry,
  isCovered: (column: number, row: number) => boolean,
): void {
  const { glyphs, theme } = style;
  const onOpen = { text: theme.grid, ground: theme.open };
  const onCovered = { text: theme.open, ground: theme.covered };
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [column, row] = [Math.floor(x / (faceWidth + 1)), y >> 1];
      const right = x % (faceWidth + 1) === faceWidth ? 1 : 0;
      const below = y % 2;
      if (!right && !below) continue;
      const isAmongCovered = [column, column + right].every((at) =>
        isCovered(at, row) && isCovered(at, row + below)
      );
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
    drawGrid(
      frame,
      geometry,
      (x, y) =>
        looksCovered(view.board.at(cellAt(board, scroll.x + x, scroll.y + y))),
    );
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
