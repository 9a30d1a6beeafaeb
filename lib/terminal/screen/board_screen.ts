import type { View } from "../../controller/view.ts";
import { areaOf, type Cell, type Point, type Size } from "../../engine/grid.ts";
import { drawBoard } from "./board.ts";
import type { Frame } from "./frame.ts";
import {
  cellUnder,
  fit,
  follow,
  type Geometry,
  keepInside,
} from "./geometry.ts";
import { drawFooter, drawHeader } from "./status.ts";

/** Rows under the board: three for a hint and one for keys, and a review's tracks. */
const FOOTER_ROWS = { plain: 4, withTimeline: 7 };
const WHEEL_CELLS = 3;

/** The screen with a board on it, and how far that board is scrolled. */
export class BoardScreen {
  #geometry?: Geometry;
  #scroll: Point = { x: 0, y: 0 };
  /** The cursor and highlight that were last brought into view. */
  #followed: { cursor?: Cell; focus?: Cell } = {};

  draw(frame: Frame, view: View): void {
    const geometry = this.#place(frame, view);
    this.#scrollTo(geometry, view);
    drawHeader(frame, geometry.top - geometry.frame - 1, view, geometry);
    drawBoard(frame.canvas, view, geometry, this.#scroll, frame.style);
    drawFooter(frame, geometry.top + geometry.height + geometry.frame, view);
  }

  /** Returns the cell under the mouse. The view holds still for it. */
  pointAt(point: Point, { width, height }: Size): Cell | undefined {
    const drawn = this.#geometry;
    // Input that came with the click may have changed boards since it was drawn.
    if (drawn?.board.width !== width || drawn.board.height !== height) return;
    const cell = cellUnder(drawn, this.#scroll, point);
    this.#followed.cursor = cell ?? this.#followed.cursor;
    return cell;
  }

  /** Brings the cursor back into view, wherever the wheel has gone. */
  findCursor(): void {
    this.#followed.cursor = undefined;
  }

  wheel(dx: number, dy: number): void {
    if (!this.#geometry) return;
    const { board, visible } = this.#geometry;
    const across = visible.height === board.height ? dx + dy : dx;
    this.#scroll = keepInside(this.#geometry, {
      x: this.#scroll.x + across * WHEEL_CELLS,
      y: this.#scroll.y + dy * WHEEL_CELLS,
    });
  }

  #place({ canvas, style }: Frame, { board, timeline }: View): Geometry {
    const least = timeline ? FOOTER_ROWS.withTimeline : FOOTER_ROWS.plain;
    const { width, height } = canvas.size;
    // On a narrow screen the same words take more rows, if the board can spare them.
    const wanted = Math.ceil(least * Math.max(1, 72 / width));
    const underBoard = height - 1 - board.height;
    const footer = Math.min(
      wanted,
      underBoard >= least ? underBoard : height - 6,
    );
    const room = { width, height: height - 1 - footer };
    // Without a chequer in colour, two-digit odds need a space between them.
    const needsSpace = board.usualOdds !== undefined &&
      ["none", "16"].includes(style.look.depth);
    const fitted = fit(board, room, 1, needsSpace ? 3 : 2);
    const spare = room.height - fitted.height - 2 * fitted.frame - 2;
    return { ...fitted, top: fitted.top + Math.max(0, Math.floor(spare / 3)) };
  }

  #scrollTo(geometry: Geometry, { cursor, board }: View): void {
    const { focus } = board;
    const before = this.#geometry;
    const isReshaped = !before || areaOf(before.board) !== areaOf(board) ||
      areaOf(before.visible) !== areaOf(geometry.visible);
    this.#scroll = keepInside(geometry, this.#scroll);
    if (isReshaped || cursor !== this.#followed.cursor) {
      this.#scroll = follow(geometry, this.#scroll, cursor);
    }
    if (focus !== undefined && focus !== this.#followed.focus) {
      this.#scroll = follow(geometry, this.#scroll, focus);
    }
    this.#geometry = geometry;
    this.#followed = { cursor, focus };
  }
}
