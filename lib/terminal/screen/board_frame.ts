import type { Point } from "../../engine/grid.ts";
import { drawBox, thumbOf } from "./box.ts";
import type { Pen } from "./canvas.ts";
import type { Frame } from "./frame.ts";
import type { Geometry } from "./geometry.ts";

/** Draws the lines between the cells, and joins them to the frame. */
function drawGrid(
  { canvas, style }: Frame,
  geometry: Geometry,
  edge: Pen,
): void {
  const { left, top, width, height, faceWidth, frame } = geometry;
  const { glyphs: { across, down, cross, tees }, rule } = style;
  for (let y = top + 1; y < top + height; y += 2) {
    canvas.write(left, y, [[across.repeat(width), rule]]);
    if (!frame) continue;
    canvas.put(left - 1, y, tees[2], edge);
    canvas.put(left + width, y, tees[3], edge);
  }
  for (let x = left + faceWidth; x < left + width; x += faceWidth + 1) {
    for (let y = 0; y < height; y++) {
      canvas.put(x, top + y, y % 2 ? cross : down, rule);
    }
    if (!frame) continue;
    canvas.put(x, top - 1, tees[0], edge);
    canvas.put(x, top + height, tees[1], edge);
  }
}

/** Draws whichever of the frame, the grid and the scroll bars a board has. */
export function drawBoardFrame(
  frame: Frame,
  geometry: Geometry,
  scroll: Point,
  edge: Pen,
): void {
  const { canvas, style: { glyphs, accent } } = frame;
  const { board, visible, left, top, width, height } = geometry;
  if (geometry.frame) drawBox(frame, { x: left, y: top, width, height }, edge);
  if (geometry.gap) drawGrid(frame, geometry, edge);
  const across = { first: scroll.x, shown: visible.width, all: board.width };
  for (const x of thumbOf(width, across)) {
    canvas.put(left + x, top + height, glyphs.thumbAcross, accent);
  }
  const down = { first: scroll.y, shown: visible.height, all: board.height };
  for (const y of thumbOf(height, down)) {
    canvas.put(left + width, top + y, glyphs.thumbDown, accent);
  }
}
