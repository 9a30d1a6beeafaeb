// What is played to record the controller. A transcript holds its own steps, so
// a change here touches no recording that exists.

const SMALL = { width: 7, height: 5, mines: 6, mode: "no-guess" };
const list = (text) => text.split(", ");

// The recorder turns the steps in capitals into moves on the board on show.
const PLAY = list(
  "SAFE, SAFE, SAFE, SAFE, FLAG, FLAG, CHORD, ANY, LOSE, WIN, new, restart, " +
    "undo, pause, pause, retry, wait 4000",
);
const KEYS = list(
  "h, j, k, l, H, L, G, g, w, b, 0, 2, $, f, f, Enter, Enter, a, z, u, n, " +
    "p, t, o, m, s, ?, Escape, Escape, ArrowUp",
).map((key) => `key ${key}`);
const MODES = [
  { mode: "fair" },
  { mode: "no-guess" },
  { mode: "no-guess", logic: "basic" },
  { mode: "random", firstClick: "any" },
  { firstClick: "safe", mines: 8 },
  { win: "flags" },
  { flood: false },
  { questionMarks: true },
  { theme: "dark", zeros: true },
  { mines: 0 },
].map((settings) => `set ${JSON.stringify(settings)}`);
const HINTS = list("hint, hint, hint, odds, explain, reread, next-highlight");
const PANELS = list(
  "menu, help, stats, games, calendar, course, show history, show levels, " +
    "show advanced, show keys, show insights, show backup, show nothing, " +
    "back, back, back, back, back, clear",
);
const VIEWER = list(
  "step, step, step-back, start, end, skip, rewind, slower, faster, pause, " +
    "next-moment, previous-moment, seek 1500, wait 900, explain, odds",
);
const EDITOR = list(
  "POINT, POINT, POINT, write-0, write-1, write-1, write-2, cover, flag, " +
    "cut-left, cut-top, use-total, undo, hint, odds",
);

/** Each script is its set steps, then `length` steps drawn from `pool` by a seed. */
export const SCRIPTS = {
  play: {
    steps: "SAFE, FLAG, CHORD, WIN, new, LOSE, retry, WIN, stats, back",
    pool: [...PLAY, "away true", "away false", "away false"],
    length: 60,
  },
  // A seed makes a board known, and so keeps it out of the best times.
  records: {
    steps: "WIN, new, SAFE, wait 9000, WIN, new, SAFE, hint, WIN, new, LOSE, " +
      "stats, back, show race-best, WIN, restart, WIN",
    length: 0,
    isSeeded: false,
  },
  keys: { steps: "key Enter", pool: KEYS, length: 80 },
  modes: {
    steps: MODES.map((it) => `${it}, SAFE, FLAG, ANY`).join(", "),
    pool: [...PLAY, ...MODES],
  },
  hints: {
    steps: "SAFE, hint, hint, hint, WIN, new, LOSE, explain, new",
    pool: [...HINTS, ...HINTS, ...PLAY],
  },
  panels: {
    steps: "WIN, new, SAFE, menu, SAFE, stats",
    pool: [...PANELS, ...PLAY, MODES[0]],
    length: 70,
  },
  replays: {
    steps: "WIN, stats, watch 0, step, end, back, file ada.rawvf, zini, end, " +
      "back, file small.avf, end, restart, WIN, file zoe.evf",
    pool: VIEWER,
  },
  reviews: {
    steps: "SAFE, ANY, LOSE, review, start, next-moment, retry, WIN, " +
      "file formula.rawvf review",
    pool: VIEWER,
  },
  drills: {
    steps: "LOSE, train, SAFE, back, lesson, SAFE, SAFE, FLAG, " +
      "back, show sprint, SAFE, MINE, wait 200000, back, train",
    pool: list("SAFE, SAFE, SAFE, MINE, FLAG, hint, explain, train, train"),
  },
  editor: {
    steps: "file position.mine, hint, odds, file impossible.mine, " +
      "show editor, point 8, write-1, text p1-3x2x99-tl-121FHH, file typed.txt",
    pool: EDITOR,
  },
  races: {
    steps: "WIN, own race, SAFE, wait 3000, reopen, WIN, restart, " +
      "LOSE, file small.rmv race, WIN, file ada.rawvf, race, SAFE, " +
      "text m10w21jKEOYM2Mi04b01~9420ms, SAFE",
    pool: PLAY,
    length: 20,
  },
  daily: {
    steps: "daily, SAFE, new, daily, SAFE, reopen, LOSE, daily, back, " +
      "restart, SAFE, stats, back, wait 86400000, daily, hint, SAFE, " +
      "restart, WIN, show daily 2026-03-01, SAFE, show daily 2027-01-01",
    pool: list("SAFE, LOSE, daily, new, undo, restart, pause, back, reopen"),
    length: 15,
  },
  resuming: {
    steps: "SAFE, reopen, wait 5000, SAFE, crash, pause, reopen, pause, new, " +
      "undo, file board.txt, SAFE, reopen, WIN, reopen, new, reopen",
    pool: [...PLAY, ...list("reopen, reopen, crash, file board.txt")],
  },
};

/** Returns a function that draws from a list, the same way each time for a name. */
function drawerFor(name) {
  let state = [...name].reduce((sum, it) => sum * 3 + it.charCodeAt(0), 0);
  return (items) => items[(state = state * 48271 % 2147483647) % items.length];
}

/** Yields a script's steps. `look` returns the board on show, with its odds. */
export function* stepsOf(name, look) {
  const { steps, pool, length = 35, isSeeded = true } = SCRIPTS[name];
  const draw = drawerFor(name);
  const covered = () => look().filter(({ tile }) => tile === "covered");
  const byRisk = () => covered().sort((a, b) => a.risk - b.risk);
  const isOn = () =>
    byRisk()[0]?.risk < 1 && look().every(({ tile }) => tile !== "exploded");
  const moves = {
    SAFE: () => ["open", byRisk()[0]],
    MINE: () => ["open", byRisk().at(-1)],
    FLAG: () => ["flag", byRisk().at(-1)],
    ANY: () => ["open", draw(covered())],
    CHORD: () => ["chord", draw(look().filter(({ tile }) => tile > 0))],
    POINT: () => ["point", draw(look())],
  };
  const move = (step) => {
    const [kind, { cell = 0 } = {}] = moves[step]();
    return `${kind} ${cell}`;
  };
  const seed = isSeeded ? name : undefined;
  yield `start ${JSON.stringify({ seed, settings: SMALL })}`;
  const drawn = Array.from({ length }, () => draw(pool));
  for (const step of [...list(steps), ...drawn, "stats"]) {
    const repeated = { WIN: "SAFE", LOSE: "MINE" }[step];
    if (!repeated) yield step in moves ? move(step) : step;
    // Under a panel a move changes nothing, and would come again.
    for (let last; repeated && isOn() && last !== move(repeated);) {
      yield last = move(repeated);
    }
  }
}
