import { assert, assertEquals, assertMatch } from "@std/assert";
import { LEVELS } from "../../../lib/engine/levels.ts";
import { dailyStatus } from "../../../lib/features/daily/entry.ts";
import { dailyBoard } from "../../../lib/generator/daily.ts";
import { OutOfReach } from "../../../lib/storage/archive.ts";
import { recordDaily } from "../../../lib/storage/daily_results.ts";
import { inputFile, openData, playedGame } from "../../support/games.ts";
import { veteran } from "./veteran.ts";

const DAY = "2030-01-01";
const NOON = Date.parse(`${DAY}T12:00Z`);

const GAMES = [1, 2, 3].map((n) =>
  playedGame(n, { board: n < 3 ? LEVELS.small : LEVELS.beginner })
);

async function playDaily(player, wins) {
  player.send("daily");
  const { mined } = dailyBoard(DAY).layout;
  if (wins) mined.forEach((mine, at) => mine || player.open(at));
  else player.open(mined.indexOf(1));
  await player.records();
}

async function regular({ wins = true } = {}) {
  let date = NOON;
  const player = await veteran(GAMES, { date: () => date++ });
  await playDaily(player, wins);
  return player;
}

async function ask(player, group) {
  player.send("stats");
  await player.loaded();
  if (group) player.press(group);
  player.press("Start afresh");
  await player.loaded();
}

async function confirm(player) {
  player.press("Delete for good");
  await player.sees("start afresh.");
}

async function restore(player, { bytes }) {
  player.send({ type: "import", files: [inputFile("backup.jsonl", bytes)] });
  await player.sees("merged settings");
  player.send("back");
}

const stored = ({ store }, key) => JSON.parse(store.read(key));
const levels = async (player) =>
  (await player.records()).standings.map(({ level }) => level);
const status = (player) => dailyStatus(player.controller.documents, NOON);

Deno.test("afresh: it says what goes, and Keep keeps it", async () => {
  const player = await regular();
  await ask(player, "10x10");
  assertMatch(player.text(), /deletes 2 finished games, with/);
  assert(!player.text().includes("calendar"));
  player.press("All levels");
  assertMatch(player.text(), /deletes 4 finished games.*1 daily result/);
  player.press("Keep");
  player.send("back");
  assertEquals(await levels(player), ["daily", "beginner", "small"]);
});

Deno.test("afresh: a level goes in every mode, with records whose games went before", async () => {
  const player = await regular();
  const { bests } = stored(player, "bests");
  const more = { "small fair": { score: 7 }, "expert fair": { score: 9 } };
  player.store.write(
    "bests",
    JSON.stringify({ version: 1, bests: { ...bests, ...more } }),
  );
  await ask(player, "10x10");
  await confirm(player);
  player.send("back");
  assertEquals(await levels(player), ["daily", "beginner"]);
  assertEquals(Object.keys(stored(player, "bests").bests).sort(), [
    "beginner random",
    "daily no-guess",
    "expert fair",
  ]);
  assertEquals(status(player), { isDone: true, streak: 1 });
});

Deno.test("afresh: all goes, and the backup that it offers brings all back", async () => {
  const player = await regular();
  const all = async () => {
    player.show("insights");
    await player.loaded();
    const insights = player.text();
    player.send("back");
    const documents = ["bests", "daily"].map((key) => stored(player, key));
    return { insights, documents, records: await player.records() };
  };
  const before = await all();
  await ask(player);
  for (const label of ["All levels", "Save a backup"]) player.press(label);
  await player.sees("It is saved.");
  await confirm(player);
  player.send("back");
  assertEquals([player.view.status, player.view.sheet], ["ready", undefined]);
  const { insights, documents, records } = await all();
  assertMatch(insights, /no game/);
  assertEquals([documents[0].bests, documents[1].days], [{}, {}]);
  assertEquals(records, { standings: [], recent: [] });
  assertEquals(status(player), { isDone: false, streak: 0 });
  assertEquals(player.store.readAll("replays"), []);
  await restore(player, player.saved[0]);
  assertEquals(await all(), before);
});

Deno.test("afresh: a daily played again gives way to the restored first attempt", async () => {
  const player = await regular({ wins: false });
  const day = () => stored(player, "daily").days[DAY];
  const state = () => [day(), stored(player, "bests").bests["daily no-guess"]];
  const first = state();
  await ask(player);
  player.press("Save a backup");
  await player.sees("It is saved.");
  await confirm(player);
  player.send("back");
  await playDaily(player, true);
  const second = state();
  assertEquals([second[0].won, second[0].isAssisted], [true, true]);
  await restore(player, player.saved[0]);
  assertEquals(state(), first);
  player.show("game", day().id);
  await player.sees("Delete");
  for (const label of ["Delete", "Delete"]) player.press(label);
  await player.sees("The game is deleted");
  assertEquals([day().id, state()[1]], [second[0].id, second[1]]);
});

Deno.test("afresh: another window follows, and keeps a game that was not counted", async () => {
  const player = await veteran(GAMES);
  const other = await veteran([], { store: player.store, rows: ["*.."] });
  await ask(player);
  player.press("All levels");
  other.open(2);
  other.show("history");
  await other.sees("4 games");
  await confirm(player);
  await other.sees("1 game");
  other.show("game", GAMES[0].result.id);
  await other.sees("That game is not in the history");
  assertEquals(Object.keys(stored(player, "bests").bests), ["3x1x1 random"]);
});

Deno.test("afresh: a day whose game an earlier release deleted goes too", async () => {
  const player = await veteran([]);
  recordDaily(openData(player).documents, DAY, GAMES[0].result);
  await ask(player);
  await confirm(player);
  assertEquals(stored(player, "daily").days, {});
});

Deno.test("afresh: nothing is deleted while some games are out of reach", async () => {
  const refuse = () => Promise.reject(new OutOfReach("It is locked"));
  const archive = { readAll: refuse, update: refuse, write: refuse };
  const player = await veteran(GAMES, { archive });
  await ask(player);
  player.press("Delete for good");
  await player.sees("It is locked.");
  assertEquals(player.store.readAll("results").length, 3);
});

Deno.test("history: a deleted daily leaves the calendar and the streak", async () => {
  const player = await regular();
  player.show("game", stored(player, "daily").days[DAY].id);
  await player.sees("Delete");
  player.press("Delete");
  assertMatch(player.text(), /its result in the calendar/);
  player.press("Delete");
  await player.sees("The game is deleted");
  assertEquals(status(player), { isDone: false, streak: 0 });
});
