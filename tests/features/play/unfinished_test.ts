import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { LEVELS } from "../../../lib/engine/levels.ts";
import { memoryStore } from "../../../lib/storage/store.ts";
import { board } from "../../support/boards.ts";
import { show, start, storedGame } from "../../support/controller.ts";

const ROWS = ["..*.*"];
const listed = (player) =>
  player.view.sheet.items[0].rows.map(({ text }) => text);

const RECORDING = {
  layout: board(...ROWS),
  rules: { flood: true, win: "clear" },
  moves: [{ kind: "open", cell: 0, ms: 0 }, { kind: "open", cell: 2, ms: 5 }],
};

const WAYS_TO_LEAVE = {
  "the daily": ["daily"],
  "a link": [{
    type: "load",
    source: { format: "id", layout: board(...ROWS) },
  }],
  "Play from here": [
    {
      type: "load",
      source: { format: "evf", layout: RECORDING.layout, recording: RECORDING },
    },
    "end",
    "retry",
  ],
};

for (const [way, commands] of Object.entries(WAYS_TO_LEAVE)) {
  Deno.test(`unfinished: a game that is left for ${way} is kept, and can be continued`, () => {
    const player = start();
    player.open(0);
    player.wait(7000);
    const { tiles } = player;
    player.send(...commands);
    assertStringIncludes(player.view.message, "is kept");
    assert(player.view.buttons.some(({ action }) => action === "games"));
    player.send("games");
    player.press("Classic");
    assertEquals([player.tiles, player.view.seconds, player.view.sheet], [
      tiles,
      7,
      undefined,
    ]);
  });
}

Deno.test("unfinished: a discarded game goes when the list closes, unless it is kept again", () => {
  const player = start();
  player.open(0);
  player.load(...ROWS);
  player.open(0);
  player.send("games");
  assertEquals(listed(player), ["5x1x2", "Classic"]);
  player.press("Discard");
  player.press("Keep");
  player.send("back", "games");
  player.press("Discard");
  player.send("back", "games");
  assertEquals(listed(player), ["5x1x2"]);
});

Deno.test("unfinished: the same link continues its game, however many came between", () => {
  const player = start({ rows: ROWS });
  player.open(0);
  for (let width = 5; width < 30; width++) {
    player.load(`.*${".".repeat(width)}`);
    player.open(0);
  }
  assertEquals(start({ store: player.store, rows: ROWS }).tiles, "01...");
});

Deno.test("unfinished: a link from format 1 continues too, and starts afresh once it is over", () => {
  const first = start({ rows: ROWS });
  first.open(0);
  const store = memoryStore();
  store.write(
    "games/old",
    JSON.stringify({ ...storedGame(first.store), id: "old" }),
  );
  const player = start({ store, rows: ROWS });
  assertEquals(player.tiles, "01...");
  player.open(3);
  player.load(...ROWS);
  assertEquals(player.tiles, ".....");
});

Deno.test("unfinished: starting reads a few saves, however many there are", () => {
  const first = start();
  first.open(0);
  const { store } = first;
  const saved = storedGame(store);
  for (let id = 0; id < 500; id++) {
    store.write(
      `games/${id}`,
      JSON.stringify({ ...saved, id: `${id}`, savedAt: id }),
    );
  }
  store.remove("recent");
  start({ store, resume: true });
  let reads = 0;
  const counting = {
    ...store,
    read: (key) => (reads++, store.read(key)),
    readAll: () => (reads = Infinity, []),
  };
  assertEquals(start({ store: counting, resume: true }).tiles, first.tiles);
  assert(reads < 20, `${reads} reads`);
});

Deno.test("unfinished: only a game that the player paused comes back paused", async () => {
  const ways = [
    [["pause"], true],
    [["pause", "pause"], undefined],
    [["quit"], undefined],
    [["menu"], undefined],
    [[{ type: "away", away: true }], undefined],
  ];
  for (const [commands, isPaused] of ways) {
    const player = start({ rows: ROWS });
    player.open(0);
    player.send(...commands);
    await player.controller.close();
    assertEquals(
      start({ store: player.store, resume: true }).view.isPaused,
      isPaused,
    );
  }
});

Deno.test("unfinished: a reload brings back the window's own game, or its loss with verdict and retry", async () => {
  const [store, windowStore] = [memoryStore(), memoryStore()];
  const reload = () => start({ store, windowStore, resume: true });
  start({ store, windowStore, rows: ROWS }).open(0);
  start({ store }).open(0);
  const player = reload();
  assertEquals(player.tiles, "01...");
  player.open(2);
  const again = reload();
  assertEquals([again.tiles, again.view.message], [
    player.tiles,
    player.view.message,
  ]);
  again.send("retry");
  again.open(3);
  const [{ played, won }] = (await again.records()).standings;
  assertEquals([again.view.status, played, won], ["won", 1, 0]);
});

Deno.test("unfinished: a board that its given cell clears counts no win", async () => {
  const player = start({ settings: LEVELS.beginner });
  player.send({
    type: "load",
    source: { format: "id", layout: board("...*"), start: 0 },
  });
  assertEquals([player.view.status, (await player.records()).recent], [
    "won",
    [],
  ]);
});

const ROUNDABOUT_WAYS = {
  "a level and then the daily": ["menu", {
    type: "set",
    settings: LEVELS.expert,
  }, "daily"],
  "a new game and then the daily": ["new", "daily"],
  "a new game from the lesson": ["lesson", "new"],
};

for (const [way, commands] of Object.entries(ROUNDABOUT_WAYS)) {
  Deno.test(`unfinished: a game outlasts ${way}`, () => {
    const player = start();
    player.open(0);
    const { tiles } = player;
    player.send(...commands);
    assertStringIncludes(player.view.message, "is kept");
    const later = start({ store: player.store });
    later.send("games");
    later.press("Classic");
    assertEquals(later.tiles, tiles);
  });
}

Deno.test("unfinished: quitting carries out a discard, and deals no game for a choice", async () => {
  const player = start();
  player.open(0);
  player.load(...ROWS);
  player.open(0);
  player.send("menu", { type: "set", settings: LEVELS.expert }, show("games"));
  player.press("Discard");
  await player.controller.close();
  const later = start({ store: player.store });
  later.send("games");
  assertEquals(listed(later), ["5x1x2"]);
});

Deno.test("unfinished: a replaced game is set aside, and no start resumes it", async () => {
  const ways = ["new", "restart", { type: "set", settings: LEVELS.expert }];
  for (const command of ways) {
    const [store, windowStore] = [memoryStore(), memoryStore()];
    const player = start({ store, windowStore });
    player.open(0);
    const { tiles } = player;
    player.send(command);
    await player.controller.close();
    for (const options of [{ windowStore }, {}]) {
      assertEquals(
        start({ store, resume: true, ...options }).view.status,
        "ready",
      );
    }
    const later = start({ store });
    later.send("games");
    later.press("Classic");
    assertEquals(later.tiles, tiles);
    assertEquals(start({ store, resume: true }).tiles, tiles);
  }
});

Deno.test("unfinished: the newest 20 games that were set aside are kept, and all others", () => {
  const player = start({ rows: ROWS });
  player.open(0);
  player.send("daily");
  player.flag(player.tiles.indexOf("."));
  for (let moves = 1; moves <= 25; moves++) {
    player.send("new");
    for (let cell = 0; cell < moves; cell++) player.flag(cell);
  }
  player.send("new");
  const saves = player.store.readAll("games").map(([, text]) =>
    JSON.parse(text)
  );
  assertEquals(
    saves.filter(({ isFixed }) => !isFixed).map(({ moves }) =>
      moves.length / 2
    ),
    Array.from({ length: 20 }, (_, at) => at + 6),
  );
  assertEquals(saves.length, 22);
  assertEquals(start({ store: player.store, resume: true }).tiles, "01...");
});

Deno.test("unfinished: rows of like games differ", () => {
  let date = Date.UTC(2030, 0, 1);
  const player = start({ date: () => date });
  for (let game = 0; game < 5; game++) {
    player.flag(0);
    player.send("new");
    date += 2000;
  }
  player.send("games");
  const details = player.view.sheet.items[0].rows.map(({ detail }) => detail);
  assertEquals(new Set(details).size, 5);
  assertStringIncludes(
    details[0],
    "0 of 160 cells open, 1 move in 0:00, set aside",
  );
});

Deno.test("unfinished: undo is no longer offered once the replaced game is discarded", () => {
  const player = start();
  player.open(0);
  player.send("new", "games");
  player.press("Discard");
  player.send("back");
  assertEquals(player.view.message, undefined);
  player.send("undo");
  assertEquals([player.view.status, player.view.message], ["ready", undefined]);
});
