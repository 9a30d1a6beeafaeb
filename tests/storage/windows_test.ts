import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import * as fc from "fast-check";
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

Deno.test("windows: n leaves a game that is open elsewhere, and drops one that was left", async () => {
  const { a, b, store } = twoWindows();
  b.send("new");
  assertStringIncludes(b.view.message, "is kept");
  a.open(2);
  assertEquals(opened(a), 2);
  await a.controller.close();
  resume(store).send("new");
  assertEquals(savesIn(store), []);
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

const STEPS = fc.array(
  fc.tuple(
    fc.nat(2),
    fc.oneof(
      {
        weight: 3,
        arbitrary: fc.record({
          type: fc.constantFrom("open", "open", "flag"),
          cell: fc.nat(15),
        }),
      },
      {
        weight: 3,
        arbitrary: fc.constantFrom(
          "right",
          "pause",
          "hint",
          "new",
          "restart",
          "undo",
          "hide",
          "show",
          "quit and start",
          "crash and start",
          "file",
        ),
      },
    ),
  ),
  { minLength: 20, maxLength: 80 },
);

Deno.test("windows: in any order, none overwrites, deletes or revives what another did", () =>
  fc.assert(
    fc.asyncProperty(STEPS, async (steps) => {
      const shared = memoryStore();
      /** By key: the window that made the last move. */
      const lastMover = new Map();
      const finished = new Set();
      let step;
      let actor;
      const watched = {
        ...shared,
        write(key, text) {
          if (key.startsWith("games/")) checkWrite(key, JSON.parse(text));
          shared.write(key, text);
        },
        remove(key) {
          const mover = lastMover.get(key);
          const isLeft = mover?.hasQuit && ["new", "restart"].includes(step);
          // A game that goes on after its result ends without another.
          const { isCounted } = JSON.parse(shared.read(key) ?? "{}");
          const isPlayed = step === "undo" || step.type === "open" && isCounted;
          const isDropped = mover === actor &&
            ["new", "restart"].includes(step);
          assert(
            finished.has(key) || isLeft || isPlayed || isDropped,
            `${JSON.stringify(step)} removed ${key}`,
          );
          shared.remove(key);
        },
      };
      function checkWrite(key, { moves, finishedAt }) {
        assert(!finished.has(key), `${JSON.stringify(step)} revived ${key}`);
        const before = JSON.parse(shared.read(key) ?? "{}").moves;
        if (before && step !== "undo") {
          assertEquals(moves.slice(0, before.length), before);
        }
        if (`${moves}` !== `${before}`) lastMover.set(key, actor);
        if (finishedAt !== undefined) finished.add(key);
      }
      const settings = { width: 4, height: 4, mines: 4 };
      const open = () => start({ store: watched, resume: true, settings });
      const windows = [open(), open(), open()];
      for (const [at, next] of steps) {
        [step, actor] = [next, windows[at]];
        if (step === "file") await new Promise((done) => setTimeout(done));
        else if (step === "hide" || step === "show") {
          actor.send({ type: "away", away: step === "hide" });
        } else if (step === "quit and start") {
          await actor.controller.close();
          actor.hasQuit = true;
          windows[at] = open();
        } else if (step === "crash and start") windows[at] = open();
        else actor.send(step);
        actor.wait(100);
        assertEquals(windows[at].view.warning, undefined);
      }
      for (actor of windows) await actor.controller.close();
      assertEquals(await playedIn(shared), finished.size);
    }),
    { seed: 10, numRuns: 120 },
  ));
