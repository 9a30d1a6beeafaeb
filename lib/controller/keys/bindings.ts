import type { Action } from "../actions.ts";

/** One line of the help: what its keys do, and the action of each. */
export type Binding = Readonly<{
  shown: string;
  help: string;
  keys: Readonly<Record<string, Action>>;
}>;

const bind = (shown: string, help: string, keys: Binding["keys"]): Binding => ({
  shown,
  help,
  keys,
});

const single = (key: string, action: Action, help: string): Binding =>
  bind(key, help, { [key]: action });

const BOARD: readonly Binding[] = [
  bind("arrows, h j k l", "move", {
    ArrowLeft: "left",
    ArrowDown: "down",
    ArrowUp: "up",
    ArrowRight: "right",
    h: "left",
    j: "down",
    k: "up",
    l: "right",
  }),
  bind("Shift with those", "move five cells", {
    "Shift+ArrowLeft": "far-left",
    "Shift+ArrowDown": "far-down",
    "Shift+ArrowUp": "far-up",
    "Shift+ArrowRight": "far-right",
    H: "far-left",
    J: "far-down",
    K: "far-up",
    L: "far-right",
  }),
  bind("Home End PgUp PgDn", "jump to an edge", {
    Home: "row-start",
    End: "row-end",
    PageUp: "top",
    PageDown: "bottom",
  }),
  bind("Space, Enter", "open; on a fully flagged number, open around it", {
    " ": "open",
    Enter: "open",
  }),
  single("f", "flag", "flag; on a number, flag around it if all are mines"),
  bind("p, u", "pause; undo", { p: "pause", u: "undo" }),
  single("t", "hint", "hint, a step further each time"),
];

const VIEWER: readonly Binding[] = [
  bind("Space, p", "play or pause", {
    " ": "pause",
    Enter: "pause",
    p: "pause",
  }),
  bind("Left Right, h l", "one move back or on", {
    ArrowLeft: "step-back",
    ArrowRight: "step",
    h: "step-back",
    l: "step",
  }),
  bind("Up Down, k j", "previous or next key moment", {
    ArrowUp: "previous-moment",
    ArrowDown: "next-moment",
    k: "previous-moment",
    j: "next-moment",
  }),
  bind("PgUp, PgDn", "a tenth of the game back or on", {
    PageUp: "rewind",
    PageDown: "skip",
  }),
  bind("Home, End", "the start; the end", { Home: "start", End: "end" }),
  bind("-, +", "slower; faster", {
    "-": "slower",
    "+": "faster",
    "=": "faster",
  }),
];

const EVERYWHERE: readonly Binding[] = [
  single("o", "odds", "show or hide each cell's risk"),
  bind("e, Backspace", "explain, a page at a time; a page back", {
    e: "explain",
    Backspace: "reread",
  }),
  single("y", "retry", "try again from before the fatal or shown move"),
  single("v", "review", "review a finished game"),
  bind("n, r", "new game; the same board again", { n: "new", r: "restart" }),
];

const SCREENS: readonly Binding[] = [
  bind("m, s, ?", "menu; statistics; help", {
    m: "menu",
    s: "stats",
    "?": "help",
  }),
  single("Escape", "back", "go back, or cancel slow work"),
  single("q", "quit", "quit; the game is kept"),
];

export const BOARD_KEYS: readonly Binding[] = [
  ...BOARD,
  ...EVERYWHERE,
  ...SCREENS,
];

export const REPLAY_KEYS: readonly Binding[] = [
  ...VIEWER,
  ...EVERYWHERE,
  ...SCREENS,
];

/** Any other key would act on a board that the panel hides. */
export const PANEL_KEYS: readonly Binding[] = SCREENS;

/** Returns what a key does. Caps Lock does not get in the way of a letter. */
export function actionFor(
  bindings: readonly Binding[],
  key: string,
): Action | undefined {
  const find = (name: string): Action | undefined =>
    bindings.find(({ keys }) => Object.hasOwn(keys, name))?.keys[name];
  return find(key) ?? find(key.toLowerCase());
}

/** Returns the first key that does `action`. */
export function keyFor(
  bindings: readonly Binding[],
  action: Action,
): string | undefined {
  return bindings.flatMap(({ keys }) => Object.entries(keys))
    .find(([, bound]) => bound === action)?.[0];
}
