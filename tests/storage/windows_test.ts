import { assertEquals, assertStringIncludes } from "@std/assert";
import { LEVELS } from "../../lib/engine/levels.ts";
import { memoryStore } from "../../lib/storage/store.ts";
import { start } from "../support/controller.ts";

/** Each even cell is safe, and opens nothing else. */
const ROWS = [".*".repeat(10)];
const SAFE = [0, 2, 4, 6, 8, 10, 12, 14, 16, 18];

const opened = ({ tiles }) => tiles.match(/\d/g)?.length ?? 0;
const savesIn = (store) =>
  store.readAll("games").map(([, text]) => JSON.parse(text));
const resume = (store) => start({ store, resume: true });

async function playedIn(store) {
  const { standings } = await start({ store }).records();
  return standings.reduce((sum, { played }) => sum + played, 0);
}

/** A has made one move, and B has resumed that game. */
function twoWindows() {
  const a = start({ rows: ROWS });
  a.open(0);
  return { a, b: resume(a.store), store: a.store };
}

const IN_B = {
  "moves its cursor": ["right"],
  "presses n": ["new"],
  "moves its cursor and presses n": ["right", "new"],
  "picks another level": [{ type: "set", settings: LEVELS.expert }],
  "restarts": ["right", "restart"],
  "clicks on the board that it still shows": [{ type: "open", cell: 1 }],
  "takes a move back that it never saw": ["undo"],
};

for (const [name, commands] of Object.entries(IN_B)) {
  Deno.test(`windows: A's eight moves stand when B ${name}`, async () => {
    const { a, b, store } = twoWindows();
    a.open(...SAFE.slice(1, 8));
    await a.controller.close();
    b.send(...commands);
    await b.controller.close();
    assertEquals(opened(resume(store)), 8);
  });

  Deno.test(`windows: A's win counts once, and stays over, when B ${name}`, async () => {
    const { a, b, store } = twoWindows();
    b.send("right");
    a.open(...SAFE.slice(1));
    b.send(...commands);
    await Promise.all([a, b].map(({ controller }) => controller.close()));
    assertEquals([savesIn(store), await playedIn(store)], [[], 1]);
  });
}

Deno.test("windows: a window that falls behind says so, and shows the game as it stands", () => {
  const { a, b } = twoWindows();
  a.open(2);
  b.send({ type: "away", away: false });
  assertEquals(b.tiles, a.tiles);
  assertStringIncludes(b.view.message, "Another window went on");
  b.open(4, 1);
  a.send("right");
  assertEquals(a.view.status, "ready");
  assertStringIncludes(a.view.message, "ended in another window");
});

Deno.test("windows: a game that two windows resumed outlasts n in one of them", async () => {
  const first = start({ rows: ROWS });
  first.open(0);
  await first.controller.close();
  const [a, b] = [resume(first.store), resume(first.store)];
  b.send("new");
  assertStringIncludes(b.view.message, "is kept");
  assertEquals(opened(resume(first.store)), 0);
  a.open(2);
  assertEquals([opened(a), a.view.message], [2, undefined]);
  assertEquals(opened(resume(first.store)), 2);
});

Deno.test("windows: help that another window takes is said", () => {
  for (
    const commands of [["hint"], ["odds"], [{ type: "open", cell: 2 }, {
      type: "open",
      cell: 4,
    }, "undo"]]
  ) {
    const { a, b } = twoWindows();
    b.send(...commands);
    a.send("right");
    assertStringIncludes(a.view.title, "assisted");
    assertStringIncludes(a.view.message, "now assisted");
  }
});

Deno.test("windows: a game that was discarded or taken back is not said to have ended", () => {
  const discard = (b) => {
    b.send("new", "games");
    b.press("Discard");
    b.send("back");
  };
  for (const remove of [discard, (b) => b.send("undo", "new")]) {
    const { a, b } = twoWindows();
    remove(b);
    a.send("right");
    assertStringIncludes(a.view.message, "no longer among your unfinished");
  }
});

Deno.test("windows: an unstarted daily stays when another window leaves it", () => {
  const store = memoryStore();
  const [a, b] = [start({ store }), start({ store })];
  for (const player of [a, b]) player.send("daily");
  const { title } = a.view;
  b.send("new");
  a.flag(a.tiles.indexOf("."));
  assertEquals([a.view.title, a.view.message], [title, undefined]);
  assertEquals(resume(store).tiles, a.tiles);
});

Deno.test("windows: one link in two windows is one game, with one result", async () => {
  const store = memoryStore();
  const [a, b] = [1, 2].map(() => start({ store, rows: ROWS }));
  a.open(0);
  b.send("right");
  b.open(...SAFE.slice(1));
  a.open(1);
  assertEquals([b.view.status, await playedIn(store)], ["won", 1]);
});

Deno.test("windows: of two that end a game at the same moment, only the first counts", async () => {
  const store = memoryStore();
  let interrupt;
  const exclusively = (use) => {
    const other = interrupt;
    interrupt = undefined;
    other?.();
    return use();
  };
  const a = start({ store, rows: ROWS });
  a.open(...SAFE.slice(1));
  const b = resume({ ...store, exclusively });
  interrupt = () => a.open(0);
  b.open(1);
  await Promise.all([a, b].map(({ controller }) => controller.close()));
  const { recent } = await start({ store }).records();
  assertEquals(recent.map(({ won }) => won), [true]);
  assertStringIncludes(b.view.message, "ended in another window");
});

Deno.test("windows: a store that keeps nothing is not taken for another window", () => {
  const store = { ...memoryStore(), write: () => {} };
  const player = start({ store, rows: ROWS });
  player.open(...SAFE);
  assertEquals(player.view.status, "won");
});
