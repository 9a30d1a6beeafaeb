import {
  assert,
  assertEquals,
  assertMatch,
  assertStringIncludes,
} from "@std/assert";
import * as fc from "fast-check";
import { LEVELS } from "../../lib/engine/levels.ts";
import { memoryStore } from "../../lib/storage/store.ts";
import { start } from "../support/controller.ts";
import samples from "./stored_v1.json" with { type: "json" };

const ROWS = ["..*.*"];
const FOLDERS = ["games", "results", "replays"];

function sampleStore() {
  const store = memoryStore();
  for (const [key, value] of Object.entries(samples)) {
    store.write(key, JSON.stringify(value));
  }
  return store;
}

const tally = async (store) =>
  (await start({ store }).records()).standings.map((
    { played, won },
  ) => [played, won]);

Deno.test("storage: format 1 opens whole", async () => {
  const player = start({ store: sampleStore(), resume: true });
  const { settings, seconds, minesLeft, title } = player.view;
  assertEquals([settings.theme, title, seconds, minesLeft], [
    "meadow",
    "Beginner, fair",
    4,
    9,
  ]);
  assertEquals(player.tiles.slice(0, 18), "000000000111000000");
  const { standings: [standing], recent: [result] } = await player.records();
  assertEquals([standing.level, standing.played, standing.bestScore], [
    "5x1x2",
    1,
    2,
  ]);
  player.send({ type: "watch", id: result.id });
  await new Promise((done) => setTimeout(done));
  player.keys("End");
  assertEquals([player.tiles, player.figures.Time], ["01!2*", "1.50s"]);
  player.load(...ROWS);
  player.open(2);
  assertEquals(player.figures.Best, "2");
  player.send("train");
  assertEquals([player.figures.Solved, player.view.warning], [
    "1/1",
    undefined,
  ]);
});

Deno.test("storage: a resumed game keeps its flags and counter, and its clock waits", () => {
  const first = start({ settings: LEVELS.beginner, seed: "1" });
  first.open(0);
  first.wait(5000);
  for (let flags = 0; flags < 3; flags++) first.flag(first.tiles.indexOf("."));
  const second = start({ store: first.store, resume: true });
  second.wait(60_000);
  assertEquals([second.tiles, second.view.minesLeft, second.view.seconds], [
    first.tiles,
    7,
    5,
  ]);
  second.keys("l");
  second.wait(1000);
  assertEquals(second.view.seconds, 6);
});

Deno.test("storage: any run of commands resumes as it stood", () => {
  const commands = fc.oneof(
    fc.constantFrom("undo", "restart", "new", "hint"),
    {
      weight: 8,
      arbitrary: fc.record({
        type: fc.constantFrom("open", "flag", "chord"),
        cell: fc.nat(24),
      }),
    },
  );
  const modes = fc.constantFrom("random", "fair", "no-guess");
  return fc.assert(
    fc.property(fc.array(commands, { size: "medium" }), modes, (list, mode) => {
      const settings = {
        width: 5,
        height: 5,
        mines: 5,
        mode,
        questionMarks: true,
      };
      const first = start({ settings, seed: "p" });
      first.send(...list);
      const second = start({ settings, store: first.store, resume: true });
      assertEquals(second.view.warning, undefined);
      assertEquals(
        second.tiles,
        first.view.figures ? ".".repeat(25) : first.tiles,
      );
    }),
    { seed: 4, numRuns: 150 },
  );
});

Deno.test("storage: settings from the menu are remembered, and a run's own are not", () => {
  const first = start({ settings: { zeros: true } });
  first.send({ type: "set", settings: { theme: "paper", mines: 41 } });
  const { theme, zeros, width, mines } =
    start({ store: first.store, defaults: LEVELS.beginner }).view.settings;
  assertEquals([theme, zeros, width, mines], ["paper", false, 20, 41]);
});

Deno.test("storage: going on after a loss leaves five wins and one loss", async () => {
  const player = start();
  for (const last of [3, 3, 3, 3, 3, 2]) {
    player.load(...ROWS);
    player.open(0, last);
  }
  player.send("undo");
  await player.controller.close();
  const resumed = start({ store: player.store, resume: true });
  resumed.open(3);
  assertEquals(resumed.view.headline, "You win!");
  const [{ played, won, streak, bestStreak }] =
    (await resumed.records()).standings;
  assertEquals([played, won, streak, bestStreak], [6, 5, 0, 5]);
  assertEquals(player.store.readAll("replays").length, 6);
});

Deno.test("storage: a crash at any write counts the game once, or loses only the last move", async () => {
  for (let survived = 1; survived < 8; survived++) {
    const store = memoryStore();
    let left = Infinity;
    const dying = (call) => (...args) => left-- > 0 && store[call](...args);
    const player = start({
      rows: ROWS,
      store: { ...store, write: dying("write"), remove: dying("remove") },
    });
    player.open(0);
    left = survived - 1;
    player.open(3);
    await player.controller.close();
    const next = start({ store, resume: true });
    assertEquals(next.view.status, survived === 1 ? "playing" : "ready");
    if (survived === 1) next.open(3);
    await next.controller.close();
    assertEquals(await tally(store), [[1, 1]]);
    assertEquals(FOLDERS.map((it) => store.readAll(it).length), [0, 1, 1]);
  }
});

Deno.test("storage: two windows lose no result and no unfinished game", async () => {
  const store = memoryStore();
  const windows = [ROWS, ["..**."], [".*.*."]].map((rows) =>
    start({ store, rows })
  );
  for (const window of windows) window.open(0);
  windows[0].open(3);
  windows[1].open(2);
  for (const window of windows) await window.controller.close();
  assertEquals(await tally(store), [[2, 1]]);
  assertEquals(start({ store, resume: true }).tiles, "1....");
});

Deno.test("storage: an idle window does not bring a finished game back", async () => {
  const player = start({ rows: ROWS });
  player.open(0);
  const idle = start({ store: player.store, resume: true });
  player.open(3);
  await player.controller.close();
  await idle.controller.close();
  assertEquals(player.store.readAll("games"), []);
});

Deno.test("storage: damaged and newer data is reported and kept", async () => {
  for (const [key, sample] of Object.entries(samples)) {
    const damages = [
      "",
      '{"version":1',
      "null",
      '{"version":1}',
      JSON.stringify({ ...sample, version: 99 }),
    ];
    for (const text of damages) {
      const store = sampleStore();
      store.write(key, text);
      const player = start({ store, resume: true });
      player.send({ type: "set", settings: { zeros: true } }, "train", "hint");
      player.load(...ROWS);
      player.open(0, 2);
      player.send("stats", { type: "watch", id: key.split("/")[1] ?? "none" });
      await new Promise((done) => setTimeout(done));
      player.send("help");
      const problem = text.includes('"version":99') ? "newer" : "damaged";
      assertMatch(player.view.warning, new RegExp(`${problem}.*${key}`));
      assertEquals(store.read(key), text);
    }
  }
});

Deno.test("storage: a save whose moves do not fit its board is damaged", () => {
  const [key, game] = Object.entries(samples).find(([key]) =>
    key.startsWith("games")
  );
  for (
    const change of [
      { cursor: 81 },
      { moves: [0, 9999] },
      { layout: undefined },
      { finishedAt: 1 },
      { id: "../x" },
      { board: { ...game.board, mines: 11 } },
    ]
  ) {
    const store = memoryStore();
    store.write(key, JSON.stringify({ ...game, ...change }));
    const { warning, status } = start({ store, resume: true }).view;
    assertStringIncludes(warning, "damaged");
    assertEquals(status, "ready");
  }
});

Deno.test("storage: when it fails there is one warning, and the game goes on", async () => {
  const refuse = () => {
    throw new Error("No space left");
  };
  for (
    const store of [{ ...memoryStore(), write: refuse }, {
      read: refuse,
      readAll: refuse,
      write: refuse,
      remove: refuse,
    }]
  ) {
    const player = start({ store, resume: true, rows: ROWS });
    player.open(0);
    assertStringIncludes(player.view.warning, "No space left");
    player.send("back");
    player.open(3);
    player.keys("r");
    player.open(2);
    assertEquals([player.figures.Best, player.view.warning], ["3", undefined]);
    assertEquals((await player.records()).standings[0].played, 2);
  }
});

Deno.test("storage: starting and playing never read the history", async () => {
  const store = sampleStore();
  const asked = [];
  const spy = (call) => (key) => (asked.push(key), store[call](key));
  const player = start({
    store: { ...store, read: spy("read"), readAll: spy("readAll") },
    resume: true,
    rows: ROWS,
  });
  player.open(0, 3);
  await player.controller.close();
  assert(
    asked.length > 0 && asked.every((key) => !/^(results|replays)/.test(key)),
  );
});
