import type { Action } from "../../controller/actions.ts";
import type { Command } from "../../controller/commands.ts";
import { actionFor } from "../../controller/keys/binding.ts";
import type { View } from "../../controller/view.ts";
import {
  areaOf,
  type Cell,
  cellAt,
  type Point,
  type Size,
} from "../../engine/grid.ts";
import { drawBoardFrame, drawCells } from "./board.ts";
import { keylessActions } from "./board_keys.ts";
import { widthOf } from "./canvas.ts";
import { drawHeader, gaugeLine, rangeLine, usualOddsLine } from "./captions.ts";
import { drawFooter, footerRows } from "./footer.ts";
import type { ScreenFrame } from "./frame.ts";
import {
  cellUnder,
  fit,
  follow,
  type Geometry,
  keepInside,
} from "./geometry.ts";
import { lacksShades } from "./style.ts";
import type { Line } from "./text_flow.ts";

const WHEEL_CELLS = 3;

/** A replay's cursor is the cell under its pointer, but for a move that is being judged. */
function cursorOf({ timeline, screen, board, cursor }: View): Cell {
  const { pointer, isPlaying } = timeline ?? {};
  if (!pointer || screen === "review" && !isPlaying) return cursor;
  const along = (at: number, side: number): number =>
    Math.min(Math.floor(at), side - 1);
  return cellAt(
    board,
    along(pointer.x, board.width),
    along(pointer.y, board.height),
  );
}

/** The screen with a board on it, and how far that board is scrolled. */
export class BoardScreen {
  #geometry?: Geometry;
  #scroll: Point = { x: 0, y: 0 };
  /** The cursor and highlight that were last brought into view. */
  #followed: { cursor?: Cell; focus?: Cell } = {};
  /** The button that Tab has reached. */
  #focused?: Action;

  draw(frame: ScreenFrame, shown: View): void {
    const view = { ...shown, cursor: cursorOf(shown) };
    const { style } = frame;
    const geometry = this.#place(frame, view);
    const { top, width, height } = geometry;
    this.#scrollTo(geometry, view);
    drawHeader(frame, top - geometry.frame - 1, view, width);
    drawBoardFrame(frame, view, geometry, this.#scroll);
    const odds = view.isPaused
      ? undefined
      : drawCells(frame, view, geometry, this.#scroll);

    // A caption is set into the frame, or else goes under the board.
    const captions: Line[] = [];
    const caption = (y: number, line: Line): void => {
      if (line.length === 0) return;
      if (!geometry.frame || widthOf(line) + 2 > width) captions.push(line);
      else frame.centre(y, [[" ", style.plain], ...line, [" ", style.plain]]);
    };
    const range = rangeLine(geometry, this.#scroll, style);
    caption(top - 1, view.gauge ? gaugeLine(view.gauge, style) : range);
    if (odds) caption(top + height, usualOddsLine(odds, style));
    drawFooter(frame, top + height + geometry.frame, view, {
      captions,
      focused: this.#focused,
    });
  }

  /** Returns the command that a key leads to, if any. */
  press(key: string, view: View): Command | undefined {
    const action = actionFor(view.keys, key);
    const buttons = keylessActions(view);
    const at = buttons.findIndex((button) => button === this.#focused);
    this.#focused = key === "Tab" && !action ? buttons[at + 1] : undefined;
    if (this.#focused || at >= 0 && action === "back") return;
    if (at >= 0 && (key === "Enter" || key === " ")) return buttons[at];
    // A key brings the cursor back into view, wherever the wheel has gone.
    this.#followed.cursor = undefined;
    return action === "quit" ? action : { type: "key", key };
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

  wheel(dx: number, dy: number): void {
    if (!this.#geometry) return;
    const { board, visible } = this.#geometry;
    const across = visible.height === board.height ? dx + dy : dx;
    this.#scroll = keepInside(this.#geometry, {
      x: this.#scroll.x + across * WHEEL_CELLS,
      y: this.#scroll.y + dy * WHEEL_CELLS,
    });
  }

  #place({ canvas, style }: ScreenFrame, view: View): Geometry {
    const { board } = view;
    const least = footerRows(view);
    const { width, height } = canvas.size;
    // On a narrow screen the same words take more rows, if the board can spare them.
    const wanted = Math.ceil(least * Math.max(1, 72 / width));
    const underBoard = height - 1 - board.height;
    const footer = Math.min(
      wanted,
      underBoard >= least ? underBoard : height - 6,
    );
    const room = { width, height: height - 1 - footer };
    // Without a chequer and raised digits, odds need a space between them.
    const needsSpace = board.usualOdds !== undefined &&
      (lacksShades(style) || style.look.isAscii);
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
