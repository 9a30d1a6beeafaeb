import type { Action } from "../actions.ts";

/** Changes to the default keys: what each key does now, or `null` for nothing. */
export type KeyChanges = Readonly<Record<string, Action | null>>;

/** Where a preset takes an action's only key, it gives that action another. */
export const KEY_PRESETS = {
  standard: {},
  arrows: {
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
  vim: {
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
  wasd: {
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
    "R": "pencil",
    "~": "erase",
  },
} satisfies Record<string, KeyChanges>;

/** These are chosen for where their keys lie, and not for their letters. */
export const PLACED_KEYS: Readonly<Record<string, readonly string[]>> = {
  arrows: Object.keys(KEY_PRESETS.arrows),
  wasd: [...Object.keys(KEY_PRESETS.wasd), ..."frtv3"],
};

export type KeyPreset = keyof typeof KEY_PRESETS;
