import * as ALL_SCREENS from "../../lib/features/all_screens.ts";
import { startController } from "../../lib/features/list.ts";
import { INLINE_RUNNER, runJob } from "../../lib/features/run_job.ts";
import { memoryStore } from "../../lib/storage/store.ts";
import { board } from "./boards.ts";

const TILES = {
  "covered": ".",
  "flag": "F",
  "question": "?",
  "mine": "*",
  "exploded": "!",
  "wrong-flag": "X",
};

const MOST_POLLS = 2000;

export const show = (name, subject) => ({ type: "show", name, subject });

/** Resolves to the first truthy value that `read` returns, or fails. */
export async function eventually(read) {
  for (let poll = 0; poll < MOST_POLLS; poll++) {
    const value = read();
    if (value) return value;
    await new Promise((done) => setTimeout(done, poll && 5));
  }
  throw new Error(`Never became true: ${read}`);
}

let seeds = 0;
let days = Date.UTC(2030, 0, 1);

/** A controller on a clock that only `wait` moves. `rows` is a board to play, and `screens` adds openers. */
export function start({ rows, screens = {}, ...options } = {}) {
  let now = 0;
  const store = options.store ?? memoryStore();
  const controller = startController({
    store,
    runner: INLINE_RUNNER,
    now: () => now,
    date: () => days++,
    newSeed: () => `s${seeds++}`,
    features: [{
      name: "test",
      screens: Object.fromEntries(Object.keys(screens).map((it) => [it, {}])),
    }],
    loaded: { ...ALL_SCREENS, test: { SCREENS: screens } },
    ...options,
  });
  const at = (type) => (...cells) =>
    cells.forEach((cell) => controller.send({ type, cell }));
  const player = {
    controller,
    store,
    send: (...commands) => commands.forEach((it) => controller.send(it)),
    keys: (...keys) =>
      keys.forEach((key) => controller.send({ type: "key", key })),
    load: (...rows) =>
      controller.send({
        type: "load",
        source: { format: "txt", layout: board(...rows) },
      }),
    open: at("open"),
    flag: at("flag"),
    chord: at("chord"),
    /** Presses the open panel's button, option or row that has this label. */
    press(label) {
      const offers = controller.view.sheet.items.flatMap((item) => [
        ...item.buttons ?? item.options ?? [],
        ...item.rows?.flatMap((row) => [row, ...row.buttons ?? []]) ?? [],
        ...item.submit ? [item.submit] : [],
      ]);
      const offer = offers.find((it) => (it.label ?? it.text) === label);
      if (!offer) throw new Error(`The panel has no "${label}"`);
      controller.send(offer.command);
    },
    wait: (ms) => now += ms,
    get view() {
      return controller.view;
    },
    get cells() {
      const { width, height, at } = controller.view.board;
      return Array.from({ length: width * height }, (_, cell) => at(cell));
    },
    get tiles() {
      return player.cells.map(({ tile }) => TILES[tile] ?? tile).join("");
    },
    get figures() {
      return Object.fromEntries(controller.view.figures);
    },
    async records() {
      controller.send("stats");
      const records = await eventually(() => controller.view.records);
      controller.send("back");
      return records;
    },
  };
  if (rows) player.load(...rows);
  return player;
}

/** A runner whose job is out until `finish` is called. */
export function slowRunner() {
  let pending;
  return {
    start: (request, reply) => pending = () => reply(runJob(request)),
    cancel: () => pending = undefined,
    finish() {
      const job = pending;
      pending = undefined;
      job?.();
    },
  };
}

/** The stored layout of the one game in progress. */
export function storedGame(store) {
  return JSON.parse(store.readAll("games")[0][1]);
}
