// One test for each row of the upgrade notes in docs/reference/library.md.
import { assertEquals, assertNotEquals } from "@std/assert";
import * as library from "../../mod.ts";
import { playerOf } from "./player.ts";
import { holdWorld } from "./world.ts";

const START = 'start {"seed":"a","settings":{"width":6,"height":5,"mines":5}}';

/** Returns the fields after these steps, where "win" clears the board. */
async function after(steps) {
  using world = holdWorld();
  const player = playerOf(library, world);
  let fields = await player.take(START);
  for (const step of steps.split(", ")) {
    if (step !== "win") fields = await player.take(step);
    while (step === "win" && !["won", "lost"].includes(fields.status)) {
      const cell = library.chooseMove(player.controller.source.position);
      fields = await player.take(`open ${cell}`);
    }
  }
  return fields;
}

/** Each case is some steps, and fields that they lead to. */
function note(name, cases) {
  Deno.test(`upgrade notes: ${name}`, async () => {
    for (const [steps, expected] of Object.entries(cases)) {
      const fields = await after(steps);
      for (const field of Object.keys(expected)) {
        assertEquals(fields[field], expected[field], `${steps}: ${field}`);
      }
    }
  });
}

const standings = async (steps) =>
  (await after(`${steps}, stats`))["records.standings"]
    .map(({ level, played }) => [level, played]);

const UNTOUCHED = { panel: "menu", status: "ready", cursor: 15, minesLeft: 5 };

note("a panel ignores cell commands, the cursor and most keys", {
  "menu, open 0": UNTOUCHED,
  "menu, flag": UNTOUCHED,
  "menu, point 0": UNTOUCHED,
  "menu, left": UNTOUCHED,
  "menu, key u": UNTOUCHED,
});

note("records go with their panel", {
  "stats": { "records.standings": [] },
  "stats, back": { "records.standings": null },
});

note("a paused game comes back paused", {
  "open 0, pause, new, undo": { isPaused: true },
  "open 0, pause, restart, undo": { isPaused: true },
  "open 0, pause, reopen": { isPaused: true },
});

note("undo after a new level takes the choice back", {
  'open 0, set {"mines":6}, undo': { minesLeft: 5, "settings.mines": 5 },
});

note("a finished daily shows its result", {
  "daily, win, daily": { status: "won", panel: "menu" },
});

note("a board that was begun goes on", {
  "daily, flag 0, new, daily": { minesLeft: 39 },
  "file board.txt, flag 0, file board.txt": { minesLeft: 3 },
});

note("the clock of a given opening waits for the player", {
  "daily, undo, wait 5000": { seconds: 0 },
});

note("restarting the daily keeps its clock", {
  "daily, flag 0, wait 5000, restart": { seconds: 6 },
});

Deno.test("upgrade notes: a daily counts once, under its own level", async () => {
  assertEquals(await standings("daily, win, restart, win"), [["daily", 1]]);
});

Deno.test("upgrade notes: a game on a replay's board is practice", async () => {
  assertEquals(await standings("file ada.rawvf play, win"), []);
  assertEquals(await standings("file ada.rawvf, retry, win"), []);
});

note("a position can be edited", {
  "file position.mine, flag 3": { tiles: "001FH/002HH/001HH" },
  "file position.mine, point 4, key 1": { tiles: "001H1/002HH/001HH" },
});

note("quit closes what is in front of the game", {
  "open 0, train, quit": { screen: "play", isPaused: false },
});

note("new leaves the lesson", { "lesson, new": { screen: "play" } });

note("more keys have a meaning", {
  "key 2, key l": { cursor: 17 },
  "key 0": { cursor: 12 },
  "key G": { cursor: 27 },
});

Deno.test("upgrade notes: a number as a seed stands for its digits", () => {
  const board = { ...library.LEVELS.beginner, mode: "random", start: 0 };
  const dealt = (seed) => library.deal({ ...board, firstClick: "safe", seed });
  assertEquals(dealt(3), dealt("3"));
  assertNotEquals(dealt(3), dealt(4));
});
