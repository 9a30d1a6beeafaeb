import type { Action } from "../../controller/actions.ts";
import type { Command } from "../../controller/commands.ts";
import { actionFor } from "../../controller/keys/binding.ts";
import { STEERING_KEYS } from "../../controller/keys/bindings.ts";
import { control } from "../../controller/panels/panel.ts";
import type { Field } from "../../controller/panels/sheet.ts";
import type { View } from "../../controller/view.ts";
import type { Size } from "../../engine/grid.ts";
import type { Link } from "../screen/canvas.ts";
import type { Frame } from "../screen/frame.ts";
import type { Style } from "../screen/style.ts";
import { optionAfter } from "./controls.ts";
import { drawSheet, roomIn } from "./draw_sheet.ts";
import { Focus } from "./focus.ts";
import { type Layout, layOut } from "./layout.ts";

const LONGEST_VALUE = { numeric: 7, text: 200 };
const WHEEL_LINES = 3;

/** How many pages each of the far moves turns. */
const PAGES: Partial<Record<Action, number>> = {
  "top": -1,
  "bottom": 1,
  "far-up": -1,
  "far-down": 1,
  "row-start": -Infinity,
  "row-end": Infinity,
};

/** One open panel: what its keys and clicks mean, and how it is drawn. */
export class SheetScreen {
  readonly name: string;
  #focus = new Focus();
  #layout: Layout = { lines: [], stops: [] };
  /** The field being typed in. In any other, a character replaces the value. */
  #typingIn?: string;

  constructor(name: string) {
    this.name = name;
  }

  /** Catches up with the sheet. It comes before each of the other methods. */
  update({ sheet, timeline }: View, screen: Size, style: Style): void {
    const { width, height } = roomIn(screen);
    const hasTimeline = timeline !== undefined;
    this.#layout = layOut(sheet?.items ?? [], { width, style, hasTimeline });
    this.#focus.update(this.#layout, height);
  }

  draw(frame: Frame, view: View): void {
    drawSheet(frame, view, this.#layout, this.#focus);
  }

  wheel(step: number): void {
    this.#focus.scroll(step * WHEEL_LINES);
  }

  click({ controlId, command }: Link): Command | undefined {
    this.#typingIn = undefined;
    this.#focus.stop = this.#layout.stops.find(({ id }) => id === controlId) ??
      this.#focus.stop;
    return command;
  }

  /** Returns the command that a key leads to, if any. */
  press(key: string, { keys, steeringKeys, sheet }: View): Command | undefined {
    if (sheet?.takesKey) return { type: "key", key };
    const { stop } = this.#focus;
    const edit = stop?.field && this.#edit(stop.field, key);
    this.#typingIn = edit && stop?.field?.name;
    if (edit) return edit;
    if (key === "Enter") return stop && !stop.choice ? stop.command : "back";
    // As in "30x16x99".
    const isSeparator = stop?.field && (key === "x" || key === " ");
    if (key === "Tab" || isSeparator) return void this.#focus.moveOn(1);
    if (key === "Shift+Tab") return void this.#focus.moveOn(-1);
    const numbered = this.#layout.stops.find(({ digit }) => digit === key);
    if (numbered) return numbered.command;
    const steering = actionFor(steeringKeys, key);
    if (steering) return this.#steer(steering);
    return actionFor(keys, key) ?? this.#steer(actionFor(STEERING_KEYS, key));
  }

  #steer(action: Action | undefined): Command | undefined {
    const focus = this.#focus;
    if (action === "open") {
      if (focus.stop?.choice) return this.#steer("right");
      return focus.stop ? focus.stop.command : "back";
    }
    if (action === "up" || action === "down") {
      focus.moveDown(action === "up" ? -1 : 1);
    } else if (action === "left" || action === "right") {
      const step = action === "left" ? -1 : 1;
      const choice = focus.stop?.choice;
      if (choice) return optionAfter(choice, step).command;
      if (focus.stop) focus.moveOn(step);
    } else if (action && PAGES[action]) focus.turn(PAGES[action]);
  }

  #edit({ name, value, isNumeric }: Field, key: string): Command | undefined {
    const characters = [...value];
    if (key === "Backspace") {
      return control(name, characters.slice(0, -1).join(""));
    }
    if (!(isNumeric ? /^\d$/ : /^.$/u).test(key)) return;
    const kept = this.#typingIn === name ? characters : [];
    const longest = isNumeric ? LONGEST_VALUE.numeric : LONGEST_VALUE.text;
    return control(name, [...kept, key].slice(0, longest).join(""));
  }
}
