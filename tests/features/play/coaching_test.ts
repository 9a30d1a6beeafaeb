import {
  assert,
  assertEquals,
  assertMatch,
  assertStringIncludes,
} from "@std/assert";
import { analyze } from "../../../lib/solver/analyze.ts";
import { board, position } from "../../support/boards.ts";
import { start } from "../../support/controller.ts";

const highlighted = (player, role) =>
  player.cells.flatMap(({ highlight }, cell) =>
    highlight === role ? [cell] : []
  );

/** 1-2-1 above three covered cells. */
function oneTwoOne() {
  const player = start({ rows: ["...", "*.*"] });
  for (const cell of [0, 1, 2]) {
    player.open(cell);
    player.wait(1000);
  }
  return player;
}

Deno.test("hint: goes a step further each time, and marks the game assisted", () => {
  const player = oneTwoOne();
  player.keys("t");
  assertEquals([highlighted(player, "clue"), highlighted(player, "safe")], [
    [],
    [],
  ]);
  player.keys("t");
  assert(highlighted(player, "clue").length > 0);
  assertEquals(highlighted(player, "safe"), []);
  player.keys(..."ttttt");
  assertEquals(highlighted(player, "safe"), [4]);
  assertStringIncludes(player.view.title, "assisted");
  player.flag(3);
  assertEquals(player.view.message, undefined);
});

Deno.test("odds: follow the game until they are turned off", () => {
  const player = start({ rows: ["..", ".*"] });
  const odds = () => player.cells.map((cell) => cell.odds ?? "-").join(" ");
  player.open(0);
  player.keys("o");
  assertEquals(odds(), "- 33 33 33");
  player.open(1);
  assertEquals(odds(), "- - 50 50");
  player.keys("o");
  assertEquals(odds(), "- - - -");
});

Deno.test("verdict: a loss is judged, explained on the board before it, and retried", async () => {
  const player = oneTwoOne();
  player.open(3);
  assertMatch(player.view.message, /safe cell was available/);
  assertEquals(highlighted(player, "safe"), [4]);
  player.keys("e");
  assertEquals(player.tiles, "121...");
  player.keys("y");
  assertEquals([player.tiles, player.view.status, player.view.title], [
    "121...",
    "playing",
    "3x2x2, assisted",
  ]);
  assertStringIncludes(player.store.read("drills"), '"missedInPlay":1');
  await player.controller.close();
});

Deno.test("review: stops before the moves that matter, with the odds on request", () => {
  const player = oneTwoOne();
  player.open(3);
  player.keys("v", "End", "ArrowUp");
  assertEquals([player.view.screen, player.tiles, player.view.cursor], [
    "review",
    "121...",
    3,
  ]);
  assertEquals(player.view.board.usualOdds, undefined);
  player.keys("o");
  assertEquals(player.cells.slice(3).map(({ odds }) => odds), [100, 0, 100]);
  assertEquals(player.view.timeline.moves.at(-1).verdict, "blunder");
  player.keys("y");
  player.open(4);
  assertEquals([player.view.headline, player.view.title], [
    "You win!",
    "3x2x2, assisted",
  ]);
});

Deno.test("review: opens on what went wrong, and names a hesitation", () => {
  const player = start({ rows: [".....", ".....", "..*.*", ".....", "..*.."] });
  player.open(0);
  player.wait(9000);
  player.open(13, 17, 12);
  player.keys("v");
  assertEquals([player.view.headline, player.view.cursor], [
    "Move 4, after 0.00s:",
    12,
  ]);
  player.keys("ArrowUp");
  assertEquals(player.view.headline, "Move 2, after hesitating 9.00s:");
});

Deno.test("verdict: its button keeps its place, and leads back to the verdict", () => {
  const player = oneTwoOne();
  player.open(3);
  const verdict = player.view.message;
  let pages = 0;
  do {
    assertEquals(player.view.buttons[1].action, "explain");
    player.keys("e");
  } while (player.view.buttons[1].label === "More" && ++pages < 20);
  player.keys("e");
  assertEquals(player.view.message, verdict);
});

Deno.test("drills: a double click does not skip the verdict, but a key goes on", () => {
  const player = start();
  player.send("train");
  const cell = player.tiles.indexOf(".");
  player.open(cell, cell);
  assertMatch(player.view.headline, /Right|Wrong/);
  player.keys(" ");
  assertEquals(player.view.headline, undefined);
});

Deno.test("review: is not offered in mid-game", () => {
  const player = oneTwoOne();
  player.keys("v");
  assertEquals(player.view.screen, "play");
});

Deno.test("replay: plays, pauses, steps, seeks and changes speed", () => {
  const moves = [1, 3, 5, 7].map((cell, at) => ({
    kind: "open",
    cell,
    ms: at * 1000,
  }));
  const layout = board("*.*.*.*.");
  const recording = { layout, rules: { flood: true, win: "clear" }, moves };
  const player = start();
  const opened = () => player.tiles.replace(/\D/g, "").length;
  player.send({ type: "load", source: { format: "evf", layout, recording } });
  player.wait(1100);
  assertEquals(opened(), 2);
  player.keys(" ");
  player.wait(5000);
  assertEquals(opened(), 2);
  player.keys("ArrowLeft");
  assertEquals(opened(), 1);
  player.send({ type: "seek", ms: 2000 });
  assertEquals(opened(), 3);
  player.keys("Home", "+", "+", " ");
  player.wait(750);
  assertEquals([opened(), player.view.headline, player.view.refreshMs], [
    4,
    "Won.",
    undefined,
  ]);
  player.keys("Escape");
  assertEquals(player.view.screen, "play");
});

Deno.test("replay: a stored game opens from the statistics", async () => {
  const player = oneTwoOne();
  player.open(4);
  const { recent } = await player.records();
  player.send({ type: "watch", id: recent[0].id });
  await new Promise((done) => setTimeout(done));
  assertEquals([player.view.screen, player.figures.Time], ["replay", "3.00s"]);
});

Deno.test("study: a position without a layout has hints but no moves", () => {
  const player = start();
  player.send({
    type: "load",
    source: { format: "mine", position: position(2, "121", "...") },
  });
  player.open(4);
  player.keys(..."tttttt");
  assertEquals(
    [player.view.screen, player.tiles, highlighted(player, "safe")],
    ["study", "121...", [4]],
  );
});

Deno.test("drills: grade each answer once, and store progress by kind", () => {
  const player = start();
  player.send("train");
  player.open(analyze(player.controller.source.position).safe[0]);
  assertEquals([player.view.headline, player.figures.Solved], [
    "Right!",
    "1/1",
  ]);
  player.keys("n");
  const { mineProbability } = analyze(player.controller.source.position);
  player.open(mineProbability.findIndex((risk) => risk > 0));
  assertEquals(player.view.headline, "Wrong.");
  const kinds = Object.values(JSON.parse(player.store.read("drills")).drills);
  assertEquals(kinds.reduce((sum, { tried }) => sum + tried, 0), 2);
});

Deno.test("verdict: a fair game says why it did not spare a needless guess", () => {
  const messages = Array.from({ length: 12 }, (_, seed) => {
    const settings = { mode: "fair", firstClick: "opening" };
    const player = start({ seed: `${seed}`, settings });
    player.open(0);
    const { mineProbability } = analyze(player.controller.source.position);
    player.open(mineProbability.findIndex((risk) => risk > 0 && risk < 1));
    return player.view.status === "lost" ? [player.view.message] : [];
  }).flat();
  assert(messages.length > 0);
  for (const text of messages) {
    assertMatch(text, /was needless.* spares only a forced guess/);
  }
});
