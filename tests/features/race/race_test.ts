import { assertEquals, assertMatch } from "@std/assert";
import { worded } from "../../../lib/base/message.ts";
import { whereTheTimeWent } from "../../../lib/features/race/comparison.ts";
import { STANDARD_RULES } from "../../../lib/engine/game.ts";
import { contentsOf } from "../../../lib/formats/contents.ts";
import { readSource } from "../../../lib/formats/source.ts";
import { dailyBoard } from "../../../lib/generator/daily.ts";
import { encodeGameId } from "../../../lib/formats/game_id.ts";
import { board } from "../../support/boards.ts";
import { eventually, start, storedGame } from "../../support/controller.ts";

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
  player.send({ type: "set", settings: { ...settings, flood: false } });
  player.send({ type: "show", name: "race-best" });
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
  const compare = (own, rival) => worded(whereTheTimeWent(own, rival));
  const paused = recordingOf(ROW, SAFE, [0, 1000, 2000, 3000, 9000]);
  assertEquals(
    compare(paused, EVEN),
    "Most of that went on pauses. You lost 5.00s at the right of the board.",
  );
  assertMatch(
    compare(EVEN, paused),
    /pausing less\. You saved 5\.00s/,
  );
  const slow = recordingOf(ROW, SAFE, [0, 2000, 4000, 6000, 8000]);
  assertMatch(
    compare(slow, EVEN),
    /pace: 2\.00s a move, against 1\.00s/,
  );
  const times = [0, 1000, 2000, 3000, 4000, 5000, 6000];
  const wasteful = recordingOf(ROW, [1, 1, 1, 3, 5, 7, 9], times);
  assertMatch(compare(wasteful, EVEN), /on 2 more moves\./);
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

Deno.test("a race names the place as the board is shown", () => {
  const layout = board("*.*.*.", "******", "*.****");
  const moves = [1, 13, 3, 5]
    .map((cell, at) => ({ kind: "open", cell, ms: at * 1000 }));
  const placeOn = (isTurned, cells) => {
    const platform = { turns: () => isTurned };
    const player = race({ layout, rules: STANDARD_RULES, moves }, { platform });
    for (const [at, cell] of cells.entries()) {
      player.wait(at === 3 ? 6000 : 1000);
      player.open(cell);
    }
    return player.view.message.match(/You lost 5\.00s at the (.*) of the/)[1];
  };
  assertEquals(placeOn(false, [1, 13, 3, 5]), "top right");
  assertEquals(placeOn(true, [3, 5, 9, 15]), "bottom left");
});

Deno.test("a race's remark goes before the daily's", () => {
  const { layout, start: cell } = dailyBoard("2030-01-01");
  const player = start();
  const source = readSource(`${encodeGameId(layout, cell)}~4000ms`);
  player.send({ type: "load", source });
  layout.mined.forEach((isMine, at) => isMine || player.open(at));
  assertMatch(
    player.view.message,
    /^You beat the shared time by 4\.00s\. This is the day's result/,
  );
});

const REPLAY = { format: "json", ...contentsOf(EVEN) };
/** By the name that version 1 of a save stored: a source, and its rival today. */
const RIVALS = {
  "your earlier run": [{ ...REPLAY, isOwn: true }, { kind: "own" }],
  "the replay": [REPLAY, { kind: "replay" }],
  "Ada": [{ ...REPLAY, player: "Ada" }, { kind: "replay", player: "Ada" }],
  "the shared time": [
    { format: "txt", layout: EVEN.layout, msToBeat: 4000 },
    { kind: "link" },
  ],
};

Deno.test("a save has its rival as data, and a race of version 1 goes on when it is opened again", () => {
  for (const [name, [source, who]] of Object.entries(RIVALS)) {
    const first = start();
    first.send({ type: "load", source, as: "race" });
    first.flag(0);
    const saved = storedGame(first.store);
    const { ms, replay, ...stored } = saved.rival;
    assertEquals(stored, who);

    // With another game under way, the old one is not among the recent.
    const player = start({ rows: [ROW] });
    player.flag(2);
    const rival = { name, ms, replay };
    const old = { ...saved, version: 1, id: "given-old", rival };
    player.store.write("games/given-old", JSON.stringify(old));
    player.send({ type: "load", source, as: "race" });
    assertEquals(player.tiles[0], "F", name);
    player.open(...SAFE);
    assertMatch(player.view.message, new RegExp(`^You beat ${name} by`));
  }
});
