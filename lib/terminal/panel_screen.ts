import { clamp } from "../base/clamp.ts";
import type { Command } from "../controller/commands.ts";
import { actionFor } from "../controller/keys/bindings.ts";
import type { View } from "../controller/view.ts";
import type { Point } from "../engine/grid.ts";
import { Menu } from "./menu.ts";
import { widthOf } from "./screen/canvas.ts";
import type { Frame } from "./screen/frame.ts";
import type { KeyTip } from "./screen/key_bar.ts";
import { type MenuLine, menuLines, menuTip } from "./screen/menu_lines.ts";
import { helpLines, statsLines } from "./screen/panels.ts";
import { drawSheet, SHEET_TOP, sheetRows } from "./screen/sheet.ts";

const SCROLL_STEPS: Readonly<Record<string, number>> = {
  ArrowUp: -1,
  k: -1,
  ArrowDown: 1,
  j: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -Infinity,
  End: Infinity,
};

const MENU_KEYS: readonly KeyTip[] = [
  { key: "Up/Down", label: "choose" },
  { key: "Left/Right", label: "change" },
  { key: "Enter", label: "go" },
];

/** The menu, the help or the statistics, from opening to closing. */
export class PanelScreen {
  #menu = new Menu();
  #first = 0;
  #shownMenu: readonly MenuLine[] = [];

  draw(frame: Frame, view: View): void {
    const { style, textWidth } = frame;
    if (view.panel !== "menu") {
      const isHelp = view.panel === "help";
      const lines = (isHelp ? helpLines : statsLines)(view, textWidth, style);
      const title = isHelp ? "Keys" : "Statistics";
      this.#first = drawSheet(frame, { title, lines, keys: [] }, this.#first);
      return;
    }
    const { row } = this.#menu;
    const rows = sheetRows(frame);
    const entries = menuLines(this.#menu, view.settings, textWidth, style);
    this.#first = drawSheet(frame, {
      title: "Menu",
      lines: entries.map(({ line }) => line),
      tip: menuTip(this.#menu, view.settings, style),
      keys: MENU_KEYS,
    }, clamp(this.#first, row - rows + 1, row));
    this.#shownMenu = entries.slice(this.#first, this.#first + rows);
  }

  press(key: string, view: View): Command[] {
    const action = actionFor(view.keys, key);
    if (action) return [action];
    if (view.panel === "menu") return this.#menu.press(key, view.settings);
    if (key === "Enter" || key === " ") return ["back"];
    this.#first = clamp(this.#first + (SCROLL_STEPS[key] ?? 0), 0, 1e6);
    const id = view.panel === "stats" && view.records?.recent[+key - 1]?.id;
    return id ? [{ type: "watch", id }] : [];
  }

  click({ x, y }: Point, frame: Frame, view: View): Command[] {
    const entry = this.#shownMenu[y - SHEET_TOP];
    if (!entry) return [];
    this.#menu.row = this.#first + y - SHEET_TOP;
    const span = entry.line.findIndex((_, at) =>
      x < frame.textLeft + widthOf(entry.line.slice(0, at + 1))
    );
    const settings = entry.choices[span];
    if (settings) return [{ type: "set", settings }];
    return entry.choices.length ? [] : this.#menu.press(" ", view.settings);
  }
}
