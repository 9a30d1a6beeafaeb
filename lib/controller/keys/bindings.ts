import type { Action } from "../actions.ts";
import { type Binding, bindingOf, shortcutsIn } from "./binding.ts";

type ByAction<T> = Readonly<Partial<Record<Action, T>>>;

function entriesOf<T>(table: ByAction<T>): [Action, T][] {
  return Object.entries(table) as [Action, T][];
}

/** Returns a line of the help, with the default keys of its actions. */
function bind(help: string, defaults: ByAction<string[]>): Binding {
  return bindingOf(
    help,
    entriesOf(defaults).map(([action, keys]) => ({
      action,
      owner: action,
      keys,
    })),
  );
}

/** Gives actions the keys of the board's, so that one rebinding serves both. */
function borrow(help: string, borrowers: ByAction<Action>): Binding {
  const lenders = shortcutsIn([...STEERING_KEYS, ...PLAYING]);
  return bindingOf(
    help,
    entriesOf(borrowers).map(([owner, action]) => ({
      ...lenders.find((it) => it.owner === owner)!,
      action,
    })),
  );
}

/** A front end may also work a panel with these. */
export const STEERING_KEYS: readonly Binding[] = [
  bind("move; a number first says how far", {
    left: ["ArrowLeft", "h"],
    down: ["ArrowDown", "j"],
    up: ["ArrowUp", "k"],
    right: ["ArrowRight", "l"],
  }),
  bind("open; on a fully flagged number, open around it", {
    open: [" ", "Enter"],
  }),
  bind("flag; on a number, flag around it if all are mines", { flag: ["f"] }),
  bind("move five cells", {
    "far-left": ["Shift+ArrowLeft", "H"],
    "far-down": ["Shift+ArrowDown", "J"],
    "far-up": ["Shift+ArrowUp", "K"],
    "far-right": ["Shift+ArrowRight", "L"],
  }),
  bind("the start or end of the row", {
    "row-start": ["Home", "0"],
    "row-end": ["End", "$"],
  }),
  bind("the top or bottom; after a number, that row", {
    top: ["PageUp", "gg"],
    bottom: ["PageDown", "G"],
  }),
];

const PLAYING: readonly Binding[] = [
  bind("open around a fully flagged number, and nothing else", { chord: [] }),
  bind("the next or previous unfinished number", {
    "next-number": ["w"],
    "previous-number": ["b"],
  }),
  bind("pause", { pause: ["p"] }),
  bind("undo", { undo: ["u"] }),
  bind("hint, a step further each time", { hint: ["t"] }),
  bind("the next of a hint's cells", { "next-highlight": ["i"] }),
];

const VIEWER: readonly Binding[] = [
  borrow("play or pause", { open: "pause", pause: "pause" }),
  borrow("one move back or on", { left: "step-back", right: "step" }),
  borrow("previous or next key moment", {
    up: "previous-moment",
    down: "next-moment",
  }),
  borrow("a tenth of the game back or on", { top: "rewind", bottom: "skip" }),
  borrow("the start or the end", { "row-start": "start", "row-end": "end" }),
  bind("slower", { slower: ["-"] }),
  bind("faster", { faster: ["+", "="] }),
  bind("race this game", { race: ["R"] }),
  bind("watch the ZiNi solution", { zini: ["t"] }),
];

const EVERYWHERE: readonly Binding[] = [
  bind("show or hide each cell's risk", { odds: ["o"] }),
  bind("explain, a page at a time", { explain: ["e"] }),
  bind("a page back", { reread: ["Backspace"] }),
  bind("try again from before the fatal or shown move", { retry: ["y"] }),
  bind("review a finished game", { review: ["v"] }),
  bind("new game", { new: ["n", "F2"] }),
  bind("the same board again", { restart: ["r"] }),
  bind("say what is around the cursor", { "read-around": ["a"] }),
  bind("say the cursor's row", { "read-row": ["z"] }),
  bind("the daily board", { daily: [] }),
  bind("unfinished games", { games: [] }),
  bind("the calendar of daily boards", { calendar: [] }),
  bind("share the result", { share: [] }),
  bind("the course", { course: [] }),
  bind("drills", { train: [] }),
  bind("learn to play", { lesson: [] }),
];

/** Any other key would act on a board that the panel hides. */
export const PANEL_KEYS: readonly Binding[] = [
  bind("menu", { menu: ["m"] }),
  bind("statistics", { stats: ["s"] }),
  bind("help", { help: ["?"] }),
  bind("go back, or cancel slow work", { back: ["Escape"] }),
  bind("quit; the game is kept", { quit: ["q"] }),
];

const NOT_IN_EDITOR = [
  "open",
  "flag",
  "chord",
  "pause",
  "retry",
  "review",
  "restart",
];

export const BOARD_KEYS: readonly Binding[] = [
  ...STEERING_KEYS,
  ...PLAYING,
  ...EVERYWHERE,
  ...PANEL_KEYS,
];

export const REPLAY_KEYS: readonly Binding[] = [
  ...VIEWER,
  ...EVERYWHERE,
  ...PANEL_KEYS,
];

export const EDITOR_KEYS: readonly Binding[] = [
  bind(
    "give the cell this number",
    Object.fromEntries([..."012345678"].map((key) => [`write-${key}`, [key]])),
  ),
  bind("cover the cell", { cover: [".", "Delete"] }),
  borrow("flag the cell, or take its flag off", { flag: "flag" }),
  bind("the board goes on past that edge, or ends there", {
    "cut-left": ["<"],
    "cut-bottom": ["v"],
    "cut-top": ["^"],
    "cut-right": [">"],
  }),
  bind("use the usual total for this size", { "use-total": ["="] }),
  bind("the mine total and the size", { size: ["#"] }),
  bind("copy or share the position", { "share-position": ["x"] }),
  ...BOARD_KEYS.filter(({ shortcuts: [{ action }] }) =>
    !NOT_IN_EDITOR.includes(action)
  ),
];

/**
 * Every activity's default keys, under the heading that they are rebound
 * under. Where two lines of a table have the same key, the earlier one wins.
 */
export const KEY_TABLES: Readonly<Record<string, readonly Binding[]>> = {
  "On the board": BOARD_KEYS,
  "In a replay": REPLAY_KEYS,
  "In the editor": EDITOR_KEYS,
};
