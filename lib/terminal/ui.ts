import type { Command } from "../controller/commands.ts";
import type { Controller } from "../controller/controller.ts";
import { actionFor } from "../controller/keys/bindings.ts";
import type { Size } from "../engine/grid.ts";
import { Clicks } from "./input/clicks.ts";
import type { InputEvent, MouseEvent } from "./input/decoder.ts";
import { PanelScreen } from "./panel_screen.ts";
import { BoardScreen } from "./screen/board_screen.ts";
import { Frame } from "./screen/frame.ts";
import type { Look } from "./screen/look.ts";
import { styleOf } from "./screen/style.ts";
import { wrap } from "./screen/text_flow.ts";

const LEAST_SIZE: Size = { width: 24, height: 10 };
/** A key that follows another sooner than this was typed ahead, and keeps its turn. */
const BURST_GAP_MS = 100;

/** The terminal game with no terminal: events go in, and frames come out. */
export class Ui {
  wantsQuit = false;
  #controller: Controller;
  #look: Look;
  #board = new BoardScreen();
  #panel = new PanelScreen();
  #clicks = new Clicks();
  #frame?: Frame;
  #isCramped = false;
  /** Events wait for slow work, since what they mean depends on its outcome. */
  #waiting: InputEvent[] = [];
  #heardAt = -Infinity;

  constructor(controller: Controller, look: Look) {
    this.#controller = controller;
    this.#look = look;
  }

  /** Handles new events, and any that no longer have to wait. */
  handle(events: readonly InputEvent[]): void {
    if (events.length > 0) {
      const isAlone = performance.now() - this.#heardAt > BURST_GAP_MS;
      this.#heardAt = performance.now();
      if (isAlone && this.#interrupts(events[0])) events = events.slice(1);
      this.#waiting = this.#waiting.concat(events);
    }
    let next = 0;
    while (
      next < this.#waiting.length && !this.#controller.isBusy && !this.wantsQuit
    ) {
      this.#handleOne(this.#waiting[next++]);
    }
    this.#waiting.splice(0, next);
  }

  draw(size: Size): Frame {
    const isCramped = size.width < LEAST_SIZE.width ||
      size.height < LEAST_SIZE.height;
    if (isCramped !== this.#isCramped) {
      this.#isCramped = isCramped;
      this.#controller.send({ type: "away", away: isCramped });
    }
    const { view } = this.#controller;
    const frame = this.#frame = new Frame(
      size,
      styleOf(view.settings, this.#look),
    );
    if (isCramped) {
      const notice =
        `Too small: needs ${LEAST_SIZE.width}x${LEAST_SIZE.height}`;
      wrap(notice, frame.style.plain, size.width).forEach((line, y) =>
        frame.centre(y, line)
      );
    } else if (view.panel) this.#panel.draw(frame, view);
    else this.#board.draw(frame, view);
    return frame;
  }

  /** Lets a cancel or a quit jump the queue behind work that shows as busy. */
  #interrupts(event: InputEvent): boolean {
    if (!this.#controller.view.busy) return false;
    const action = event.type === "key"
      ? actionFor(this.#controller.view.keys, event.key)
      : event.type === "press" && this.#frame?.commandAt(event.x, event.y);
    if (action !== "back" && action !== "quit") return false;
    this.#waiting = [];
    this.#send(action);
    return true;
  }

  #handleOne(event: InputEvent): void {
    if (event.type === "key") return this.#press(event.key);
    if (this.#isCramped) return;
    if (event.type !== "wheel") return this.#point(event);
    if (!this.#controller.view.panel) this.#board.wheel(event.dx, event.dy);
    else if (event.dy) this.#press(event.dy > 0 ? "ArrowDown" : "ArrowUp");
  }

  #press(key: string): void {
    const { view } = this.#controller;
    const action = actionFor(view.keys, key);
    if (this.#isCramped && action !== "quit") return;
    if (view.panel) return this.#send(...this.#panel.press(key, view));
    if (!action) return;
    this.#board.findCursor();
    this.#send(action);
  }

  #point(event: MouseEvent): void {
    const { view } = this.#controller;
    const frame = this.#frame;
    const isClick = event.type === "press" && event.button === "left";
    const command = isClick && frame?.commandAt(event.x, event.y);
    if (command || view.panel) {
      this.#clicks.reset();
      if (command) this.#send(command);
      else if (isClick && frame) {
        this.#send(...this.#panel.click(event, frame, view));
      }
      return;
    }
    const type = this.#clicks.read(event) ?? "point";
    const cell = this.#board.pointAt(event, view.board);
    if (cell !== undefined) this.#send({ type, cell });
  }

  #send(...commands: Command[]): void {
    const { panel } = this.#controller.view;
    for (const command of commands) {
      if (command === "quit") this.wantsQuit = true;
      else this.#controller.send(command);
    }
    if (this.#controller.view.panel !== panel) this.#panel = new PanelScreen();
  }
}
