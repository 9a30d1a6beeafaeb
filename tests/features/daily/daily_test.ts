import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { STANDARD_RULES } from "../../../lib/engine/game.ts";
import { dailyStatus } from "../../../lib/features/daily/entry.ts";
import { readSource } from "../../../lib/formats/source.ts";
import { writeSource } from "../../../lib/formats/write.ts";
import { dailyBoard } from "../../../lib/generator/daily.ts";
import { DAILY_RESULTS } from "../../../lib/storage/daily_results.ts";
import { mergeSaves } from "../../../lib/storage/merge_saves.ts";
import { PlayerData } from "../../../lib/storage/player_data.ts";
import { memoryStore } from "../../../lib/storage/store.ts";
import { eventually, show, start } from "../../support/controller.ts";

const LOCAL_MIDNIGHT = new Date("2030-03-11T00:00Z").toTimeString().slice(0, 5);
const AT_MIDNIGHT = `, at ${LOCAL_MIDNIGHT} your time.`;

/** A window at a time in March 2030, such as "10T12:00". */
function at(time, store = memoryStore(), options = {}) {
  const date = () => Date.parse(`2030-03-${time}Z`);
  return start({ store, date, resume: true, ...options });
}

function finish(player, day, isWin = true) {
  const { mined } = dailyBoard(`2030-03-${day}`).layout;
  player.send("right");
  player.wait(83_000);
  if (!isWin) return player.open(mined.indexOf(1));
  mined.forEach((isMine, cell) => {
    if (!isMine && player.tiles[cell] === ".") player.open(cell);
  });
}

function play(store, day, isWin = true, time = `${day}T12:00`) {
  const player = at(time, store);
  player.send(show("daily", `2030-03-${day}`));
  finish(player, day, isWin);
  return player;
}

function calendar(player) {
  if (player.view.sheet?.name !== "calendar") player.send("calendar");
  const item = (kind) => player.view.sheet.items.find((it) => it.kind === kind);
  return {
    text: item("text").text,
    ...Object.fromEntries(item("figures")?.figures ?? []),
    cells: item("grid").cells,
  };
}

Deno.test("daily: the first attempt is the day's result, and later ones are practice", async () => {
  const store = memoryStore();
  const first = play(store, 10, false);
  first.send("undo");
  finish(first, 10);
  assertStringIncludes(first.view.message, "practice");
  first.send("restart");
  assertStringIncludes(first.view.title, "practice");
  finish(first, 10);
  const later = at("10T21:30", store);
  later.send("daily");
  assertEquals(
    calendar(later).text,
    "Lost after 1:23, without help. The next board comes in 2 hours 30 minutes" +
      AT_MIDNIGHT,
  );
  later.press("Practise");
  finish(later, 10);
  await first.controller.close();
  const { standings } = await later.records();
  assertEquals(
    standings.map(({ level, played, won }) => [level, played, won]),
    [["daily", 1, 0]],
  );
});

Deno.test("daily: a win says whether it had help, the streak and the wait", () => {
  const store = memoryStore();
  play(store, "09");
  const player = at("10T23:00", store);
  player.send("daily", "hint");
  finish(player, 10);
  assertEquals(
    player.view.message,
    "This is the day's result, with help. Your streak is 2 days. The next board comes in 1 hour" +
      AT_MIDNIGHT,
  );
  assertEquals(
    dailyStatus(player.controller.documents, Date.parse("2030-03-10T23:00Z")),
    { isDone: true, streak: 2 },
  );
});

Deno.test("daily: nothing rewinds its clock or wipes its moves", async () => {
  const { mined } = dailyBoard("2030-03-10").layout;
  const ways = [
    [],
    ["new"],
    [{ type: "set", settings: { mode: "fair" } }],
    ["new", "open", "new", "games"],
  ];
  for (const commands of ways) {
    const player = at("10T12:00");
    player.send("daily");
    player.flag(mined.indexOf(1));
    player.wait(605_000);
    const { tiles } = player;
    player.send(...commands, "daily");
    assertEquals([player.tiles, player.view.seconds], [tiles, 605]);
    await player.controller.close();
    const later = at("10T13:00", player.store);
    later.send("daily");
    assertEquals([later.tiles, later.view.seconds], [tiles, 605]);
  }
});

Deno.test("daily: restarting the first attempt is help, and today's cannot be discarded", () => {
  const player = at("10T12:00");
  player.send("daily");
  player.flag(player.tiles.indexOf("."));
  player.wait(60_000);
  player.send("restart");
  assertEquals([player.view.seconds, player.view.title], [
    60,
    "Daily 2030-03-10, assisted",
  ]);
  player.send("new", "games");
  assertEquals(
    player.view.sheet.items[0].rows.map((
      { text, buttons },
    ) => [text, !!buttons]).sort(),
    [["Daily 2030-03-10, assisted", false], [
      "Daily 2030-03-10, practice",
      true,
    ]],
  );
});

Deno.test("daily: a streak counts wins on their day, and an earlier day does not mend it", () => {
  const store = memoryStore();
  for (const day of ["01", "02", "03", "05", "06"]) play(store, day);
  const late = play(store, "04", true, "07T09:00");
  assertStringIncludes(late.view.message, "mends no streak");
  const { Streak, "Best streak": best, Won, cells } = calendar(late);
  assertEquals([Streak, best, Won], ["2 days", "3 days", "6 of 6"]);
  assertEquals(
    cells.slice(3, 12).map((cell) => cell?.tone),
    [undefined, ...Array(6).fill("good"), "current", "quiet"],
  );
  assertEquals(calendar(at("08T00:01", store)).Streak, "0 days");
  play(store, "07", true, "08T00:01");
  assertEquals(calendar(at("08T00:02", store)).Streak, "3 days");
  assertEquals(calendar(play(store, "08", false)).Streak, "0 days");
});

Deno.test("daily: the calendar plays an earlier day, and refuses a later one", () => {
  const player = at("10T12:00");
  player.send("calendar");
  player.press("Earlier month");
  player.send(calendar(player).cells.at(-1).command);
  player.press("Play");
  assertEquals(player.view.title, "Daily 2030-02-28");
  player.send(show("daily", "2030-03-11"));
  assertStringIncludes(player.view.warning, "today is 2030-03-10");
  player.send(show("daily", "constructor"));
  assertStringIncludes(player.view.warning, "YYYY-MM-DD");
});

Deno.test("daily: the calendar marks the chosen day, and one that was begun", () => {
  const player = at("10T12:00");
  player.send(show("daily", "2030-03-04"));
  player.flag(player.tiles.indexOf("."));
  player.send("new");
  const days = (test) =>
    calendar(player).cells.filter((it) => it && test(it)).map((it) => it.text);
  assertEquals(days(({ isChosen }) => isChosen), ["10"]);
  assertEquals(days(({ tone }) => tone === "begun"), ["4"]);
  player.send(calendar(player).cells.find((it) => it?.text === "4").command);
  assertEquals(days(({ isChosen }) => isChosen), ["4"]);
  player.press("Go on");
  assertEquals(player.view.minesLeft, 39);
});

Deno.test("daily: sharing gives a few lines and a link, and nothing of the board", async () => {
  const shared = [];
  const platform = {
    linkTo: (id) => `https://example.org/#${id}`,
    share: (text) => (shared.push(text), Promise.resolve("It is copied.")),
  };
  const player = at("10T12:00", memoryStore(), { platform });
  player.send("daily");
  finish(player, 10);
  player.send("share");
  await eventually(() => player.view.message === "It is copied.");
  player.send("daily");
  player.press("Share");
  assertEquals(shared[0], shared[1]);
  assert(
    /^Minesweeper daily 2030-03-10\nWon in 1:23, without help\nAccuracy \d+%\nStreak 1 day\nhttps:..example.org.#daily$/
      .test(shared[0]),
    shared[0],
  );
  player.send(show("daily", "2030-03-01"));
  finish(player, 10);
  player.send("share");
  assertStringIncludes(shared[2], "example.org/#daily-2030-03-01");
});

Deno.test("daily: merging two players' days keeps each day's first result", () => {
  const [one, other] = [memoryStore(), memoryStore()];
  play(one, "01");
  play(one, "02", true, "02T18:00");
  play(other, "02", false);
  const [ours, theirs] = [one, other].map((store) =>
    DAILY_RESULTS.check(JSON.parse(store.read("daily")))
  );
  const merged = DAILY_RESULTS.merge(ours, theirs);
  assertEquals(Object.values(merged.days).map(({ won }) => won), [true, false]);
  assertEquals([
    DAILY_RESULTS.merge(theirs, ours),
    DAILY_RESULTS.merge(merged, theirs),
  ], [
    merged,
    merged,
  ]);
});

Deno.test("daily: the calendar reviews a finished day", async () => {
  const player = at("10T12:00", memoryStore());
  player.send("daily");
  finish(player, 10);
  player.send("daily");
  player.press("Review");
  assertEquals(player.view.warning, undefined);
  await eventually(() => player.view.screen === "review");
  assertEquals(player.view.sheet, undefined);
});

const countsOf = async (player) =>
  (await player.records()).standings.map((
    { level, played },
  ) => [level, played]);

Deno.test("daily: a restart leaves one attempt that counts", async () => {
  const player = at("10T12:00");
  player.send("daily");
  player.flag(dailyBoard("2030-03-10").layout.mined.indexOf(1));
  player.send("restart", show("daily", "2030-03-09"), "new");
  for (const name of ["practice", "assisted"]) {
    player.send("games");
    player.press(`Daily 2030-03-10, ${name}`);
    finish(player, 10);
  }
  assertStringIncludes(player.view.message, "day's result, with help");
  assertEquals(await countsOf(player), [["daily", 1]]);
});

Deno.test("daily: undo takes a restart back, but only as practice after help or a move", () => {
  const { mined } = dailyBoard("2030-03-10").layout;
  const ways = [
    (
      player,
    ) => (player.send("right"),
      player.wait(500),
      player.send("pause", "pause")),
    (
      player,
    ) => (player.wait(1),
      player.send("right"),
      player.wait(1),
      player.send("hint", "new")),
    (player) => at("10T12:01", player.store).send("daily", "hint"),
    (player) => player.send({ type: "open", cell: mined.indexOf(1) }, "undo"),
  ];
  for (const between of ways) {
    const player = at("10T12:00");
    player.send("daily");
    player.flag(player.tiles.indexOf("."));
    const { tiles } = player;
    player.wait(1000);
    player.send("restart");
    between(player);
    player.send("undo");
    const title = `Daily 2030-03-10${between === ways[0] ? "" : ", practice"}`;
    assertEquals([player.tiles, player.view.title], [tiles, title]);
  }
});

Deno.test("daily: a second save of a day, as format 2 could leave, is practice", async () => {
  const player = at("10T12:00");
  player.send("daily");
  player.flag(dailyBoard("2030-03-10").layout.mined.indexOf(1));
  const [[, text]] = player.store.readAll("games");
  player.store.write(
    "games/second",
    JSON.stringify({ ...JSON.parse(text), id: "second" }),
  );
  finish(player, 10);
  player.send("games");
  player.send(player.view.sheet.items[0].rows[0].command);
  assertEquals(player.view.title, "Daily 2030-03-10, practice");
  finish(player, 10);
  assertEquals(await countsOf(player), [["daily", 1]]);
});

Deno.test("daily: its board is never Intermediate, however it is reached", async () => {
  const player = play(memoryStore(), 10);
  const { source } = player.controller;
  const byId = { type: "load", source: readSource(player.view.gameId) };
  for (const way of [["review", "restart"], ["review", "race"], [byId]]) {
    player.send(...way);
    assertStringIncludes(player.view.title, "Daily 2030-03-10");
    finish(player, 10);
  }
  const bytes = writeSource(source, "evf");
  const read = (start, length) =>
    Promise.resolve(bytes.slice(start, start + length));
  const files = [{ name: "daily.evf", modifiedAt: () => 0, read }];
  const elsewhere = at("12T12:00");
  for (const importer of [player, elsewhere]) {
    importer.send({ type: "import", files });
    await eventually(() => !importer.controller.isLoading);
    importer.send("back");
  }
  assertEquals(await countsOf(player), [["daily", 1]]);
  assertEquals(player.store.readAll("results").length, 4);
  assertEquals(await countsOf(elsewhere), []);
  assertEquals(elsewhere.store.readAll("results").length, 1);
});

Deno.test("daily: discarding an earlier day keeps its help and its clock", () => {
  const player = at("10T12:00");
  player.send(show("daily", "2030-03-08"), "hint");
  player.flag(player.tiles.indexOf("."));
  player.wait(9000);
  player.send("new", "games");
  player.press("Discard");
  player.send("back", "games");
  assertStringIncludes(player.view.sheet.items[0].text, "no unfinished games");
  player.send(show("daily", "2030-03-08"));
  assertEquals(
    [player.view.title, player.view.seconds, player.tiles.includes("F")],
    ["Daily 2030-03-08, assisted", 9, false],
  );
});

Deno.test("daily: the statistics have the calendar's streaks", async () => {
  const store = memoryStore();
  for (const day of ["01", "02", "04", "06"]) play(store, day);
  const player = at("06T20:00", store);
  const [{ streak, bestStreak }] = (await player.records()).standings;
  assertEquals([streak, bestStreak], [1, 2]);
});

Deno.test("daily: a pause over midnight is on time, and what is said of today follows the clock", async () => {
  const first = at("10T23:58");
  first.send("daily", "right", "pause");
  await first.controller.close();
  let time = "2030-03-11T08:00:20Z";
  const player = start({
    store: first.store,
    resume: true,
    date: () => Date.parse(time),
  });
  player.send("pause");
  finish(player, 10);
  assertStringIncludes(
    player.view.message,
    "streak is 1 day. Today's board is ready",
  );
  assertEquals(player.view.refreshMs, 40_000);
  time = "2030-03-12T00:00Z";
  assert(!player.view.message.includes("streak is"), player.view.message);
});

Deno.test("daily: a loss says that it is the day's result", () => {
  const { message } = play(memoryStore(), 10, false).view;
  assertStringIncludes(
    message,
    "This is the day's result, without help. The next board",
  );
});

Deno.test("daily: days whose record is lost still count", async () => {
  const store = memoryStore();
  await play(store, "09").controller.close();
  store.remove("daily");
  assertEquals(await countsOf(play(store, 10)), [["daily", 2]]);
});

Deno.test("daily: a link to its board is the day's first attempt", () => {
  const player = at("10T12:00");
  player.send({
    type: "load",
    source: { format: "id", ...dailyBoard("2030-03-10") },
  });
  finish(player, 10, false);
  assertStringIncludes(player.view.message, "This is the day's result");
});

Deno.test("daily: a backup from before the help does not wipe it", async () => {
  let bytes;
  const saveFile = (_, saved) =>
    Promise.resolve(bytes = saved).then(() => "Saved.");
  const player = at("10T12:00", memoryStore(), { platform: { saveFile } });
  player.send("daily");
  player.flag(player.tiles.indexOf("."));
  const { tiles } = player;
  player.send(show("backup"));
  player.press("Save a backup");
  await eventually(() => bytes);
  player.send("back", "hint");
  player.wait(5000);
  player.send("undo");
  const read = (start, length) =>
    Promise.resolve(bytes.slice(start, start + length));
  player.send({
    type: "import",
    files: [{ name: "b.jsonl", modifiedAt: () => 0, read }],
  });
  await eventually(() => !player.controller.isLoading);
  player.send("back");
  assertEquals([player.tiles, player.view.seconds, player.view.title], [
    tiles,
    5,
    "Daily 2030-03-10, assisted",
  ]);
  assertStringIncludes(player.view.message, "The backup had more");
});

Deno.test("daily: from a replay, or with no opening, its board is practice", () => {
  const { layout, start: cell } = dailyBoard("2030-03-10");
  const recording = {
    layout,
    rules: STANDARD_RULES,
    moves: [{ kind: "open", cell, ms: 0 }],
  };
  for (const more of [{}, { start: cell, recording }]) {
    const player = at("10T12:00");
    player.send({
      type: "load",
      source: { format: "evf", layout, ...more },
      as: "play",
    });
    assertEquals(player.view.title, "Daily 2030-03-10, practice");
  }
});

Deno.test("daily: a backup's other way through it is practice, and its help counts", () => {
  const [here, there] = [0, 1].map((way) => {
    const player = at("10T12:00");
    player.send("daily", ...way ? ["hint"] : []);
    player.flag(
      way ? player.tiles.indexOf(".") : player.tiles.lastIndexOf("."),
    );
    return new PlayerData({
      store: player.store,
      now: () => 0,
      warn: console.error,
    }).games;
  });
  mergeSaves(here, there.all().map(({ saved }) => saved), []);
  assertEquals(
    here.all().map(({ saved }) => [!!saved.isPractice, saved.isAssisted])
      .sort(),
    [[false, true], [true, true]],
  );
});
