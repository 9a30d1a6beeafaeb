import { assertEquals, assertMatch } from "@std/assert";
import { whereTheTimeWent } from "../../../lib/features/race/comparison.ts";
import { STANDARD_RULES } from "../../../lib/engine/game.ts";
import { contentsOf } from "../../../lib/formats/contents.ts";
import { readSource } from "../../../lib/formats/source.ts";
import { board } from "../../support/boards.ts";
import { eventually, start } from "../../support/controller.ts";

const ROW = "*.*.*.*.*.*";
const SAFE = [1, 3, 5, 7, 9];

const recordingOf = (row, cells, times) => ({
  layout: board(row),
  rules: STANDARD_RULES,
  moves: cells.map((cell, at) => ({ kind: "open", cell, ms: times[at] })),
});

const EVEN = recordingOf(ROW, SAFE, [0, 1000, 2000, 3000, 4000]);

function race(recording = EVEN, options = {}) {
  const player = start(options);
  const source = { format: "json", player: "Ada", ...contentsOf(recording) };
  player.send({ type: "load", source }, { type: "key", key: "R" });
  return player;
}

Deno.test("a race shows who leads, and only the player's own cells", () => {
  const player = race();
  assertEquals(player.view.gauge, { text: "4.00s to beat", lead: 0 });
  player.open(3);
  player.wait(100);
  assertEquals(player.view.gauge, { text: "Ahead by 1", lead: 1 });
  player.wait(1000);
  assertEquals(player.view.gauge.text, "Neither is ahead");
  player.wait(2000);
  assertEquals(player.view.gauge, { text: "Behind by 2", lead: -1 });
  assertEquals(player.tiles, ".2.2.......");
  player.open(5, 7, 9);
  assertEquals(player.view.gauge.text, "Ahead by 0.90s");
  assertMatch(player.view.message, /^You beat Ada by 0\.90s\. You gained/);
  assertEquals(player.view.details.at(-1), ["Rival", "4.00s, 5 clicks"]);
});

Deno.test("the gauge does not tell a lone number from one beside a covered zero", () => {
  const gauges = [".*.*..*", ".*.*..."].map((row) => {
    const player = race(recordingOf(row, [0, 2], [0, 9000]));
    player.open(4);
    player.wait(100);
    return player.view.gauge.text;
  });
  assertEquals(gauges, ["Ahead by 1", "Ahead by 1"]);
});

Deno.test("a race outlasts a restart of the program, and r races again", async () => {
  const first = race();
  first.open(3);
  first.wait(3000);
  await first.controller.close();
  const player = start({ store: first.store, resume: true });
  assertEquals(player.view.gauge.text, "Behind by 2");
  player.send("restart");
  assertEquals(player.view.gauge.text, "4.00s to beat");
  player.send("new");
  assertEquals(player.view.gauge, undefined);
});

Deno.test("a race against a lost game has no time to beat", () => {
  const player = race(recordingOf(ROW, [1, 2], [0, 500]));
  assertEquals(player.view.gauge.text, "Against Ada");
  player.open(...SAFE);
  assertEquals(player.view.message, "You cleared the board, unlike Ada.");
});

Deno.test("a won game's link carries its time to beat", () => {
  const winner = start({ rows: [ROW] });
  winner.open(1);
  winner.wait(4000);
  winner.open(...SAFE);
  const { gameId, linkId } = winner.view;
  assertEquals(linkId, `${gameId}~4000ms`);
  const player = start();
  const source = readSource(`Beat this: https://example.com/#${linkId}.`);
  player.send({ type: "load", source, as: "play" });
  player.open(3);
  player.wait(4500);
  assertEquals(player.view.gauge.text, "Behind by 3");
  player.open(5, 7, 9);
  assertEquals(
    player.view.message,
    "You were 0.50s slower than the shared time.",
  );
  for (const cut of [1, 2, 4, 6]) {
    assertEquals(readSource(linkId.slice(0, -cut)), readSource(gameId));
  }
});

Deno.test("a lost or assisted game's link has no time to beat", () => {
  const player = start({ rows: [ROW] });
  player.open(1);
  player.wait(1000);
  player.open(0);
  assertEquals(player.view.linkId, player.view.gameId);
  player.send("retry");
  player.open(...SAFE);
  assertEquals(player.view.linkId, player.view.gameId);
});

Deno.test("the menu races the best time at the chosen level", async () => {
  const settings = { width: 3, height: 1, mines: 1, firstClick: "safe" };
  const player = start();
  player.send({ type: "set", settings: { ...settings, flood: false } }, "menu");
  player.press("Race your best");
  assertMatch(await eventually(() => player.view.warning), /no best time/);
  for (const ms of [3000, 2000, 5000]) {
    player.send("new");
    player.open(0);
    player.wait(ms);
    player.open(player.tiles[0] === "0" ? 1 : 2);
  }
  player.send("menu");
  player.press("Race your best");
  assertEquals(
    (await eventually(() => player.view.gauge)).text,
    "2.00s to beat",
  );
});

Deno.test("whereTheTimeWent() names the cause and the place", () => {
  const paused = recordingOf(ROW, SAFE, [0, 1000, 2000, 3000, 9000]);
  assertEquals(
    whereTheTimeWent(paused, EVEN),
    "Most of that went on pauses. You lost 5.00s at the right of the board.",
  );
  assertMatch(
    whereTheTimeWent(EVEN, paused),
    /pausing less\. You saved 5\.00s/,
  );
  const slow = recordingOf(ROW, SAFE, [0, 2000, 4000, 6000, 8000]);
  assertMatch(
    whereTheTimeWent(slow, EVEN),
    /pace: 2\.00s a move, against 1\.00s/,
  );
  const times = [0, 1000, 2000, 3000, 4000, 5000, 6000];
  const wasteful = recordingOf(ROW, [1, 1, 1, 3, 5, 7, 9], times);
  assertMatch(whereTheTimeWent(wasteful, EVEN), /on 2 more moves\./);
});

Deno.test("a race that is won after a retry beats nobody", () => {
  const player = race();
  player.open(3, 0);
  player.send("retry");
  player.open(...SAFE);
  assertEquals([player.view.message, player.view.gauge.text], [
    "You had help, so this run does not count against Ada.",
    "Finished with help",
  ]);
});
