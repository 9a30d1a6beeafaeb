import { Controller } from "../../lib/controller/controller.ts";
import { INLINE_RUNNER, runJob } from "../../lib/controller/jobs/jobs.ts";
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

let seeds = 0;
let days = Date.UTC(2030, 0, 1);

/** A controller on a clock that only `wait` moves. `rows` is a board to play. */
export function start({ rows, ...options } = {}) {
  let now = 0;
  const store = options.store ?? memoryStore();
  const controller = new Controller({
    store,
    runner: INLINE_RUNNER,
    now: () => now,
    date: () => days++,
    newSeed: () => `s${seeds++}`,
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
      while (!controller.view.records) {
        await new Promise((done) => setTimeout(done));
      }
      const { records } = controller.view;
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
