import { clamp } from "../base/clamp.ts";
import type { Command } from "../controller/commands.ts";
import {
  chosenIn,
  CUSTOM_FIELDS,
  type CustomField,
  customProblems,
  MENU_BUTTONS,
  MENU_ENTRIES,
  type MenuEntry,
} from "../controller/panels/menu_entries.ts";
import type { Settings } from "../controller/settings.ts";
import type { Button } from "../controller/view.ts";
import { capitalised } from "../base/wording.ts";
import { type BoardSpec, MAX_SIDE } from "../engine/grid.ts";

export type MenuRow = MenuEntry | Button | "custom";

export const MENU_ROWS: readonly MenuRow[] = [
  MENU_ENTRIES[0],
  "custom",
  ...MENU_ENTRIES.slice(1),
  ...MENU_BUTTONS,
];

const STEPS: Readonly<Record<string, readonly [across: number, down: number]>> =
  {
    "ArrowLeft": [-1, 0],
    "ArrowRight": [1, 0],
    "ArrowUp": [0, -1],
    "ArrowDown": [0, 1],
    "h": [-1, 0],
    "l": [1, 0],
    "k": [0, -1],
    "j": [0, 1],
    " ": [1, 0],
    "Tab": [1, 0],
    "x": [1, 0],
  };

/** The state of the open menu: the chosen row, and a custom board being typed. */
export class Menu {
  row = 0;
  field: CustomField = "width";
  #typed: Partial<Record<CustomField, string>> = {};
  /** The next digit replaces the field, as if its text were selected. */
  #isFresh = true;

  textOf(field: CustomField, settings: Settings): string {
    return this.#typed[field] ?? `${settings[field]}`;
  }

  /** Says what is wrong with the custom board, if anything. */
  problem(settings: Settings): string | undefined {
    const problems = customProblems(this.#spec(settings), MAX_SIDE);
    const field = CUSTOM_FIELDS.find((name) => problems[name]);
    return field && `${capitalised(field)}: ${problems[field]}`;
  }

  /** Returns the commands that a key leads to. */
  press(key: string, settings: Settings): Command[] {
    const [across, down] = Object.hasOwn(STEPS, key) ? STEPS[key] : [0, 0];
    this.row = (this.row + down + MENU_ROWS.length) % MENU_ROWS.length;
    if (key === "Home" || key === "PageUp") this.row = 0;
    if (key === "End" || key === "PageDown") this.row = MENU_ROWS.length - 1;
    const row = MENU_ROWS[this.row];
    if (row === "custom") return this.#type(key, across, settings);
    this.#typed = {};
    if ("action" in row) {
      return key === "Enter" || key === " " ? [row.action] : [];
    }
    if (key === "Enter") return ["back"];
    if (!across) return [];
    const { length } = row.choices;
    const chosen = Math.max(chosenIn(row, settings), across < 0 ? 0 : -1);
    const choice = row.choices[(chosen + across + length) % length];
    return [{ type: "set", settings: choice.settings }];
  }

  #spec(settings: Settings): BoardSpec {
    const [width, height, mines] = CUSTOM_FIELDS.map((field) =>
      Number(this.textOf(field, settings))
    );
    return { width, height, mines };
  }

  #type(key: string, across: number, settings: Settings): Command[] {
    const text = this.textOf(this.field, settings);
    if (/^\d$/.test(key)) {
      this.#typed[this.field] = ((this.#isFresh ? "" : text) + key).slice(0, 6);
    } else if (key === "Backspace") this.#typed[this.field] = text.slice(0, -1);
    this.#isFresh = !/^\d$|^Backspace$/.test(key);
    const at = CUSTOM_FIELDS.indexOf(this.field) + across;
    this.field = CUSTOM_FIELDS[clamp(at, 0, CUSTOM_FIELDS.length - 1)];
    if (key !== "Enter" || this.problem(settings)) return [];
    return [{ type: "set", settings: this.#spec(settings) }, "back"];
  }
}
