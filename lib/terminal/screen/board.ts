import type { BoardView } from "../../controller/cell_view.ts";
import type { View } from "../../controller/view.ts";
import { cellAt, type Point } from "../../engine/grid.ts";
import type { Canvas, Span } from "./canvas.ts";
import { faceOf } from "./cell_face.ts";
import { type Geometry, scrolls } from "./geometry.ts";
import type { Style } from "./style.ts";

function drawLines(canvas: Canvas, geometry: Geometry, style: Style): void {
  const { left, top, width, height, faceWidth, gap, frame } = geometry;
  const { glyphs, theme } = style;
  const edge = { text: theme.grid, ground: theme.page };
  for (let y = -frame; y < height + frame; y++) {
    const end = y < 0 ? 0 : y === height ? 1 : -1;
    const isAcross = end >= 0 || gap > 0 && y % 2 === 1;
    for (let x = -frame; x < width + frame; x++) {
      const side = x < 0 ? 0 : x === width ? 1 : -1;
      const isDown = side >= 0 || gap > 0 && x % (faceWidth + 1) === faceWidth;
      if (!isAcross && !isDown) continue;
      let glyph = isAcross ? glyphs.across : glyphs.down;
      if (end >= 0 && side >= 0) glyph = glyphs.corners[2 * end + side];
      else if (isAcross && isDown) {
        glyph = end >= 0
          ? glyphs.tees[end]
          : side >= 0
          ? glyphs.tees[2 + side]
          : glyphs.cross;
      }
      canvas.put(left + x, top + y, glyph, edge);
    }
  }
}

function drawScrollBars(
  canvas: Canvas,
  geometry: Geometry,
  scroll: Point,
  { glyphs, accent }: Style,
): void {
  if (!scrolls(geometry)) return;
  const { board, visible, left, top, width, height } = geometry;
  const thumb = (
    track: number,
    first: number,
    shown: number,
    all: number,
  ): number[] => {
    if (shown === all) return [];
    const length = Math.max(1, Math.floor(track * shown / all));
    const start = Math.round((track - length) * first / (all - shown));
    return Array.from({ length }, (_, at) => start + at);
  };
  for (const x of thumb(width, scroll.x, visible.width, board.width)) {
    canvas.put(left + x, top + height, glyphs.thumbAcross, accent);
  }
  for (const y of thumb(height, scroll.y, visible.height, board.height)) {
    canvas.put(left + width, top + y, glyphs.thumbDown, accent);
  }

  const range = (first: number, shown: number, all: number): string =>
    `${first + 1}-${first + shown} of ${all}`;
  const label = ` columns ${range(scroll.x, visible.width, board.width)}, ` +
    `rows ${range(scroll.y, visible.height, board.height)} `;
  const x = Math.max(0, (canvas.size.width - label.length) >> 1);
  canvas.write(x, top - 1, [[label, { ...accent, isBold: false }]]);
}

/** In narrow cells the commonest odds are a wall of digits, so the header gives them. */
export function unprintedOdds(
  { usualOdds }: BoardView,
  { faceWidth }: Geometry,
): number | undefined {
  return faceWidth < 3 && usualOdds ? usualOdds : undefined;
}

export function drawBoard(
  canvas: Canvas,
  { board, cursor, isPaused }: View,
  geometry: Geometry,
  scroll: Point,
  style: Style,
): void {
  const { visible, faceWidth, gap, left, top } = geometry;
  // A board has few different faces, and working one out mixes colours.
  const faces = new Map<string, Span>();
  drawLines(canvas, geometry, style);
  drawScrollBars(canvas, geometry, scroll, style);
  if (isPaused) return;
  const unprinted = unprintedOdds(board, geometry);
  for (let row = 0; row < visible.height; row++) {
    for (let column = 0; column < visible.width; column++) {
      const x = scroll.x + column;
      const y = scroll.y + row;
      const index = cellAt(board, x, y);
      const seen = board.at(index);
      const isSpared = seen.odds !== undefined && seen.odds === unprinted;
      const cell = isSpared ? { ...seen, odds: undefined } : seen;
      const hasCursor = index === cursor;
      const isShaded = gap === 0 && (x + y) % 2 === 1;
      const key = [
        cell.tile,
        cell.isRevealed,
        cell.highlight,
        cell.odds,
        hasCursor,
        isShaded,
      ].join();
      let face = faces.get(key);
      if (!face) {
        faces.set(
          key,
          face = faceOf(
            cell,
            { hasCursor, isShaded, usualOdds: board.usualOdds },
            faceWidth,
            style,
          ),
        );
      }
      const place = {
        x: left + column * (faceWidth + gap),
        y: top + row * (1 + gap),
      };
      for (let at = 0; at < faceWidth; at++) {
        canvas.put(place.x + at, place.y, face[0][at], face[1]);
      }
      if (hasCursor) canvas.cursor = { x: place.x + 1, y: place.y };
    }
  }
}
