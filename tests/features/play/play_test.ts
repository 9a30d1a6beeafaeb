import {
  assert,
  assertEquals,
  assertMatch,
  assertNotEquals,
  assertStringIncludes,
} from "@std/assert";
import { LEVELS } from "../../../lib/engine/levels.ts";
import { decodeGameId } from "../../../lib/formats/game_id.ts";
import { slowRunner, start, storedGame } from "../../support/controller.ts";

/** Opens every safe cell of the stored game, a second apart. */
function clear(player) {
  const { mined } = decodeGameId(storedGame(player.store).layout).layout;
  player.wait(1000);
  mined.forEach((isMine, cell) => isMine || player.open(cell));
}

Deno.test("play: starts on 20x10 with 40 mines, and the first open is a zero", () => {
  const player = start();
  const { board: { width, height }, minesLeft, status } = player.view;
  assertEquals([width, height, minesLeft, status], [20, 10, 40, "ready"]);
  player.open(0);
  assertEquals(player.tiles[0], "0");
});

Deno.test("play: a crowded board starts with a safe cell", () => {
  const player = start({ settings: { width: 5, height: 5, mines: 21 } });
  player.open(12);
  assertMatch(player.tiles[12], /[5-8]/);
});

Deno.test("play: a seed repeats a run's boards, and they differ from each other", () => {
  const boards = () => {
    const player = start({ seed: "007" });
    return [0, 1].map(() => (player.send("new", "open"), player.tiles));
  };
  assertEquals(boards(), boards());
  assertNotEquals(...boards());
});

Deno.test("play: the cursor stops at an edge, and jumps", () => {
  const player = start();
  const after = (...keys) => (player.keys(...keys), player.view.cursor);
  assertEquals(after("Home", "PageUp", "h", "k"), 0);
  assertEquals(after("L", "j", "ArrowRight"), 26);
  assertEquals(after("End", "PageDown", "l", "j"), 199);
});

Deno.test("play: a win gives its figures", () => {
  const player = start({
    rows: ["..*.*"],
    settings: { advancedFigures: true },
  });
  player.open(0);
  player.wait(2500);
  player.flag(2);
  player.open(3);
  assertEquals([player.view.headline, player.tiles, player.view.minesLeft], [
    "You win!",
    "01F2F",
    0,
  ]);
  assertEquals(player.figures, {
    "Score": "3",
    "Best": "3",
    "Time": "2.50s",
    "3BV": "2",
    "3BV/s": "0.80",
    "Efficiency": "67%",
  });
  assertEquals(decodeGameId(player.view.gameId).start, 0);
});

Deno.test("play: a loss uncovers the board, marks the wrong flag and says why", () => {
  const player = start({ rows: ["*...*"] });
  player.open(1);
  player.flag(2);
  player.open(1);
  assertEquals([player.view.headline, player.tiles], ["You lose!", "!1X1*"]);
  assertMatch(player.view.message, /flag/);
  player.open(3);
  player.flag(4);
  assertEquals([player.tiles, player.figures.Score], ["!1X1*", "1"]);
});

Deno.test("play: nothing gives the layout away before the end", () => {
  const player = start();
  player.open(0);
  assertMatch(player.tiles, /^[\d.]+$/);
  assertEquals([player.view.gameId, player.controller.source.layout], [
    undefined,
    undefined,
  ]);
});

Deno.test("play: the clock runs from the first open, and only while the game is seen", () => {
  const player = start();
  player.flag(50);
  player.wait(9000);
  player.open(0);
  player.wait(5000);
  for (
    const [leave, comeBack] of [["pause", "pause"], ["menu", "back"], [
      "lesson",
      "back",
    ], [{ type: "away", away: true }, { type: "away", away: false }]]
  ) {
    player.send(leave);
    player.wait(60_000);
    player.send(comeBack);
    assertEquals(player.view.seconds, 5);
  }
  player.wait(1200);
  assertEquals([player.view.seconds, player.view.refreshMs], [6, 800]);
});

Deno.test("play: a pause hides the board and ignores moves", () => {
  const player = start({ rows: ["..*.*"] });
  player.open(0);
  player.keys("p", "u", "t");
  player.open(2);
  assertEquals([player.tiles, player.view.isPaused], [".....", true]);
  player.keys("p");
  assertEquals([player.tiles, player.view.status], ["01...", "playing"]);
});

Deno.test("play: question marks are optional", () => {
  for (const [questionMarks, tiles] of [[false, "..."], [true, "?.."]]) {
    const player = start({ rows: ["*.."], settings: { questionMarks } });
    player.flag(0, 0);
    assertEquals(player.tiles, tiles);
  }
});

Deno.test("play: only an unaided game on a new board sets a best time", async () => {
  const aids = [[], ["hint"], ["odds", "odds"], [
    { type: "flag", cell: 199 },
    "undo",
  ]];
  for (const aid of aids) {
    const player = start();
    player.open(0);
    player.send(...aid);
    clear(player);
    const [{ won, bestScore, bestSeconds }] =
      (await player.records()).standings;
    assertEquals(
      [won, bestScore, bestSeconds],
      aid.length ? [1, 0, null] : [1, 160, 1],
    );
    assertEquals(player.figures.Best, `${bestScore}`);
  }
  for (
    const [options, again] of [[{ seed: "1" }, []], [{}, ["open", "restart"]]]
  ) {
    const player = start(options);
    player.send(...again, "open");
    clear(player);
    assertEquals((await player.records()).standings[0].bestSeconds, null);
  }
});

Deno.test("play: Best is the highest score so far at the level", () => {
  const player = start({ rows: ["..*.*"] });
  player.open(0, 2);
  player.keys("r");
  player.open(3, 2);
  assertEquals([player.figures.Score, player.figures.Best], ["1", "2"]);
});

Deno.test("play: undo brings back a game that a slip replaced", () => {
  const player = start();
  player.open(0);
  const { tiles } = player;
  player.keys("n", "n", "u");
  assertEquals([player.tiles, player.view.title], [tiles, "Classic"]);
  assertEquals(start({ store: player.store, resume: true }).tiles, tiles);
});

Deno.test("play: the menu starts a game only if the board settings changed", () => {
  const player = start();
  player.open(0);
  player.send("menu", { type: "set", settings: LEVELS.expert }, {
    type: "set",
    settings: { ...LEVELS.classic, theme: "paper" },
  }, "back");
  assertEquals(player.view.status, "playing");
  player.send("menu", { type: "set", settings: LEVELS.expert }, "back");
  assertEquals([player.view.title, player.view.status], ["Expert", "ready"]);
});

Deno.test("play: a fair game forgives a forced guess, after undo too", () => {
  for (let seed = 0; seed < 20; seed++) {
    const player = start({
      seed: `${seed}`,
      settings: { width: 2, height: 2, mines: 1, mode: "fair" },
    });
    player.open(0, 1);
    player.send("undo");
    player.open(2, 3);
    assertEquals(player.view.headline, "You win!");
  }
});

Deno.test("play: a fair game's first click is safe under any rule, and its hint says so", () => {
  for (let seed = 0; seed < 20; seed++) {
    const player = start({
      seed: `${seed}`,
      settings: {
        width: 2,
        height: 2,
        mines: 2,
        mode: "fair",
        firstClick: "any",
      },
    });
    player.open(0);
    player.keys("t", "t");
    assertStringIncludes(player.view.message, "a forced guess is safe");
  }
});

Deno.test("play: a fair game spares a 50/50 that nothing could settle", () => {
  const player = start({
    seed: "117",
    settings: { width: 7, height: 7, mines: 5, mode: "fair" },
  });
  player.keys(" ", "End", "ArrowUp", "ArrowUp", " ");
  assertEquals(player.view.status, "playing");
  player.keys("t");
  assertEquals(player.view.message, "There is a safe move.");
});

Deno.test("play: the same no-guess board again has its first cell open", () => {
  const player = start({ settings: { mode: "no-guess" } });
  player.open(7);
  const { tiles } = player;
  player.keys("r", "r");
  assertEquals(player.tiles, tiles);
});

Deno.test("play: help on a given board is remembered before any move", () => {
  const player = start({ date: () => 0 });
  player.send("daily", "odds");
  const later = start({ store: player.store, date: () => 0 });
  later.send("daily");
  assertStringIncludes(later.view.title, "assisted");
  later.send("new", "daily");
  assertStringIncludes(later.view.title, "assisted");
});

Deno.test("play: a no-guess board that cannot be made says so", () => {
  const player = start({
    settings: { width: 2, height: 2, mines: 1, mode: "no-guess" },
  });
  player.open(0);
  assertStringIncludes(player.view.warning, "Cannot make a no-guess");
  assertEquals(player.view.status, "ready");
});

Deno.test("play: commands wait their turn behind slow work, which can be cancelled", () => {
  const runner = slowRunner();
  const player = start({ runner, settings: { mode: "no-guess" } });
  player.open(0);
  assertEquals(player.view.busy, undefined);
  player.wait(200);
  assertEquals(player.view.busy, "Making the board");
  player.keys("Escape");
  runner.finish();
  assertEquals([player.view.busy, player.view.status], [undefined, "ready"]);
  player.open(0);
  player.keys("l", "l");
  runner.finish();
  assertEquals([player.view.status, player.view.cursor], ["playing", 2]);
});

Deno.test("play: the daily board is given open, and goes on where it was left", () => {
  const date = () => Date.UTC(2031, 4, 6, 23, 59);
  const [one, other] = [start({ date }), start({ date })];
  one.send("daily");
  other.send("daily");
  assertEquals([one.tiles, one.view.title], [
    other.tiles,
    "Daily 2031-05-06",
  ]);
  one.wait(5000);
  assertEquals([one.view.status, one.view.seconds], ["playing", 0]);
  one.flag(one.tiles.indexOf("."));
  one.send("lesson", "daily");
  assert(one.tiles.includes("F"));
});

Deno.test("play: a board past the front end's limit is refused", () => {
  const player = start({
    platform: { maxSide: 200 },
    rows: [`*${".".repeat(200)}`],
  });
  assertStringIncludes(player.view.warning, "200x200");
  assertEquals(player.view.title, "Classic");
});
