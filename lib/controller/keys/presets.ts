import type { Action } from "../actions.ts";

/** Changes to the default keys: what each key does now, or `null` for nothing. */
export type KeyChanges = Readonly<Record<string, Action | null>>;

export type Preset = Readonly<{
  label: string;
  help: string;
  keys: KeyChanges;
}>;

/** Where a preset takes an action's only key, it gives that action another. */
export const PRESETS: Readonly<Record<string, Preset>> = {
  standard: {
    label: "Standard",
    help: "Arrows or h j k l move, Space opens and f flags",
    keys: {},
  },
  arrows: {
    label: "Arrows",
    help: "For the right hand alone: Enter opens, and / or Delete flags",
    keys: {
      "Enter": "open",
      "/": "flag",
      "Delete": "flag",
      ".": "next-number",
      ",": "previous-number",
      "'": "hint",
      ";": "explain",
      "]": "new",
      "}": "restart",
      "\\": "review",
      "[": "back",
      "{": "quit",
      "Insert": "cover",
    },
  },
  vim: {
    label: "Vim",
    help: "x flags, n and N go to unfinished numbers, and c deals a new game",
    keys: {
      "h": "left",
      "j": "down",
      "k": "up",
      "l": "right",
      "^": "row-start",
      "|": "row-start",
      "x": "flag",
      "n": "next-number",
      "N": "previous-number",
      "c": "new",
      ":": "menu",
      "_": "cut-top",
      "Y": "share-position",
    },
  },
  wasd: {
    label: "WASD",
    help: "For the left hand alone: Space opens, and f flags",
    keys: {
      "a": "left",
      "s": "down",
      "w": "up",
      "d": "right",
      "A": "far-left",
      "S": "far-down",
      "W": "far-up",
      "D": "far-right",
      "e": "next-number",
      "q": "previous-number",
      "x": "explain",
      "X": "reread",
      "z": "undo",
      "Z": "retry",
      "c": "odds",
      "b": "new",
      "T": "next-highlight",
      "E": "read-around",
      "C": "read-row",
      "B": "pause",
      "V": "stats",
      "`": "menu",
      "F1": "help",
      "Q": "quit",
      "1": "slower",
      "2": "faster",
      "F": "share-position",
    },
  },
};
