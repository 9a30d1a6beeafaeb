import { assert, assertEquals, assertMatch } from "@std/assert";
import { chartOf, TRENDS } from "../../../lib/features/history/trends.ts";
import { axisByNumber } from "../../../lib/features/history/axes.ts";
import { LEVELS } from "../../../lib/engine/levels.ts";
import { readSource } from "../../../lib/formats/source.ts";
import { DELETIONS } from "../../../lib/storage/recount.ts";
import { eventually, start } from "../../support/controller.ts";
import {
  inputFile,
  openData,
  playedGame,
  recordingOf,
  replayFile,
} from "../../support/games.ts";
import { veteran } from "./veteran.ts";
import { worded } from "../../../lib/base/message.ts";

const DAY_MS = 86_400_000;
const range = (length) => Array.from({ length }, (_, n) => n);

Deno.test("history: it pages, sorts and filters, and keeps its place", async () => {
  const games = range(20).map((n) =>
    playedGame(n, {
      board: n < 3 ? LEVELS.small : LEVELS.beginner,
      loseAfter: n === 19 ? 1 : undefined,
    })
  );
  const player = await veteran(games);
  const shown = () => player.rows().map(({ command }) => command.subject);
  const ids = games.map(({ result }) => result.id);
  player.show("history");
  await player.sees("Games 1 to 9 of 20");
  assertEquals(shown(), ids.slice(11).reverse());
  for (const label of ["Last", "Next"]) player.press(label);
  assertEquals(shown(), [ids[1], ids[0]]);
  player.press("Time");
  const wins = games.slice(0, 19).map(({ result }) => result);
  assertEquals(shown()[0], wins.sort((a, b) => a.ms - b.ms)[0].id);
  player.press("10x10");
  assertEquals(shown().sort(), ids.slice(0, 3));
  player.send("back");
  player.show("history");
  await player.sees("3 games");
  for (const label of ["More filters", "Lost"]) player.press(label);
  await player.sees("No game fits");
  for (const label of ["Clear filters", "More filters", "When"]) {
    player.press(label);
  }
  player.send({ type: "control", name: "since", value: "2024-13" });
  await player.sees("Use a date like");
  player.send({ type: "control", name: "since", value: "2025" });
  assertEquals(shown(), []);
});

Deno.test("history: a game can be watched, reviewed, played again and downloaded", async () => {
  const game = playedGame(1);
  const player = await veteran([game]);
  const titles = [];
  for (const label of ["EVF replay", "Watch", "Review", "Play again"]) {
    player.show("game", game.result.id);
    await player.sees("Watch");
    player.press("Download");
    player.press(label);
    titles.push(player.view.title);
  }
  assertEquals(titles.slice(1), [
    "Replay: Beginner",
    "Review: Beginner",
    "Beginner",
  ]);
  const [{ name, bytes }] = player.saved;
  assertMatch(name, /^minesweeper-beginner-won-[\d.]+s-2024-01-01-\w{4}\.evf$/);
  assertEquals(readSource(bytes).recording, game.recording);
});

Deno.test("history: deleting asks first, and the panels below follow", async () => {
  const games = [playedGame(1), playedGame(2)];
  const player = await veteran(games);
  player.show("history");
  await player.sees("2 games");
  player.send(player.rows()[0].command);
  await player.sees("Delete");
  for (const label of ["Delete", "Keep"]) player.press(label);
  assertEquals(player.store.readAll("results").length, 2);
  for (const label of ["Delete", "Delete"]) player.press(label);
  await player.sees("The game is deleted");
  player.send("back");
  await player.sees("1 game");
  assertEquals(player.rows()[0].command.subject, games[0].result.id);
});

Deno.test("history: the board of someone else's game is practice", async () => {
  const player = await veteran([]);
  const source = readSource(replayFile(1));
  player.send({ type: "load", source, as: "play" });
  player.open(...source.recording.moves.map(({ cell }) => cell));
  const { standings, recent } = await player.records();
  assertEquals([standings, recent.length], [[], 1]);
});

Deno.test("statistics: a best opens its game, with or without flags", async () => {
  const recording = (paceMs, flags) => recordingOf(1, { paceMs, flags });
  const games = [[100, true], [200, false], [300, false]].map((args, n) =>
    playedGame(n, { recording: recording(...args) })
  );
  const player = await veteran(games, { settings: { advancedFigures: true } });
  player.send("stats");
  await player.sees("Best without flags");
  const [, all, noFlags] = player.view.sheet.items
    .filter(({ kind }) => kind === "buttons")
    .map(({ buttons }) => buttons.map(({ command }) => command.subject));
  const [a, b, c] = games.map(({ result }) => result.id);
  assertEquals([all, noFlags], [[a, b, c, a, undefined], [b, c, b]]);
  player.press(player.labels().find((label) => /^\d/.test(label)));
  await player.sees("Watch");
});

Deno.test("trends: the line is a running median, which one slip does not move", () => {
  const { result } = playedGame(0);
  const results = range(200).map((day) => ({
    ...result,
    finishedAt: Date.UTC(2024, 0, 15) + day * DAY_MS,
    ms: day === 50 ? 9_000_000 : day < 100 ? 60_000 : 30_000,
    won: day < 100 || day % 2 === 0,
  })).reverse();
  const [time, , rate] = worded(TRENDS.map((trend) => chartOf(trend, results)));
  assertEquals(time.yLabels, ["30s", "40s", "50s", "60s"]);
  assertEquals(time.xLabels, ["2024-01", "2024-04", "2024-07"]);
  assertEquals([time.line[0], time.line.at(-1)], [[0, 1], [1, 0]]);
  assertMatch(time.summary, /from 60.00s to 30.00s/);
  assertMatch(rate.summary, /from 100% to 50%/);
  assertEquals(chartOf(TRENDS[0], results.slice(-4)), undefined);
});

Deno.test("trends: games that are all alike still fit the chart", () => {
  for (const ms of [0, 1, 1000]) {
    const results = Array(6).fill({ ...playedGame(0).result, ms });
    const { points, line } = chartOf(TRENDS[0], results);
    assert([...points, ...line].flat().every((it) => it >= 0 && it <= 1));
  }
});

Deno.test("import: files come in, are named if bad, and can be removed again", async () => {
  const files = [
    inputFile("a.evf", replayFile(1, { player: "Ada" })),
    inputFile("bad.avf", "?"),
    inputFile("b.evf", replayFile(2)),
  ];
  const player = await veteran([playedGame(9)], {
    platform: { pickFiles: () => Promise.resolve(files) },
  });
  player.show("backup");
  player.press("Choose files");
  await player.sees("Added 2 games and skipped 1 file.");
  await player.sees("bad.avf");
  await player.sees("Imported games");
  player.press("Imported games");
  await player.sees("by Ada");
  for (const label of ["Remove these", "Delete"]) player.press(label);
  await player.sees("Removed 2 imported games.");
  assertEquals(player.store.readAll("replays").length, 1);
});

Deno.test("import: closing the panel cancels it", async () => {
  const player = await veteran([]);
  let reads = 0;
  const file = inputFile("a.evf", replayFile(1));
  const read = (...args) => (reads++, file.read(...args));
  player.send({ type: "import", files: Array(99).fill({ ...file, read }) });
  assertEquals(player.item("progress").total, 99);
  player.send("back");
  assertMatch(player.view.warning, /import is stopped/);
  assertEquals((await player.records()).standings, []);
  assertEquals(reads, 0);
});

Deno.test("backup: a browser says once that one is due, until one is saved", async () => {
  const platform = { mayLoseStorage: true };
  const player = await veteran(range(19).map((n) => playedGame(n)), {
    platform,
    rows: ["*.."],
  });
  player.open(2);
  assertMatch(await eventually(() => player.view.warning), /due: 20 of your/);
  const next = start({ store: player.store, platform, rows: ["*.."] });
  next.open(2);
  await next.records();
  assertEquals(next.view.warning, undefined);
  player.send("stats");
  await player.sees("A backup is due: 21");
  player.press("Import and backup");
  player.press("Save a backup");
  await player.sees("It is saved.");
  assertMatch(player.saved[0].name, /^minesweeper-backup-2030-01-01\.jsonl$/);
  player.send("back");
  await eventually(() => !player.text().includes("is due"));
});

Deno.test("statistics: with no games it offers only the import", async () => {
  const player = await veteran([]);
  player.send("stats");
  await player.sees("No finished games yet");
  assertEquals(player.labels(), ["Import and backup"]);
});

Deno.test("statistics: a newcomer meets no term of the ranking sites", async () => {
  const games = range(10).map((n) => playedGame(n, { flags: false }));
  const screens = [["stats"], ["history"], ["trends"], [
    "game",
    games[0].result.id,
  ]];
  const jargon =
    /3BV|ZiNi|Efficiency|median|random|first-click|CSV|EVF|without flags/;
  for (const advancedFigures of [false, true]) {
    const player = await veteran(games, { settings: { advancedFigures } });
    for (const screen of screens) {
      player.show(...screen);
      await player.loaded();
      const words = JSON.stringify(
        player.view.sheet,
        (key, value) => key === "command" ? undefined : value,
      );
      assertEquals(jargon.test(words), advancedFigures, words);
    }
  }
});

Deno.test("statistics: it leads to each screen once that has something to show", async () => {
  const links = async (count) => {
    const player = await veteran(range(count).map((n) => playedGame(n)));
    player.send("stats");
    await player.loaded();
    return player.labels().filter((it) => !/^\d/.test(it));
  };
  const last = ["Import and backup", "Start afresh"];
  assertEquals(await links(4), ["History", "Insights", ...last]);
  assertEquals(await links(5), ["History", "Trends", "Insights", ...last]);
});

Deno.test("statistics: closing a recent game's replay comes back", async () => {
  const player = await veteran([playedGame(1)]);
  player.send("stats");
  await player.loaded();
  player.send(player.rows()[0].command);
  await eventually(() => player.view.title === "Replay: Beginner");
  player.send("back");
  assertEquals(player.view.sheet.name, "stats");
});

Deno.test("history: one filter is open at a time, and only those that split the games", async () => {
  const player = await veteran(
    range(4).map((n) => playedGame(n, { loseAfter: n ? undefined : 1 })),
  );
  player.show("history");
  await player.loaded();
  for (const label of ["More filters", "Lost", "When"]) player.press(label);
  const [, filters, ...rest] = player.view.sheet.items;
  assertEquals(filters.options.slice(0, 2).map(({ label }) => label), [
    "Result: Lost",
    "When",
  ]);
  assert(!/Mode|Origin|Whose|Name/.test(JSON.stringify(filters)));
  assertEquals(rest.slice(0, 3).map(({ kind }) => kind), [
    "fields",
    "buttons",
    "list",
  ]);
  assertEquals(player.rows().length, 1);
});

Deno.test("statistics: a reading that a deletion overtakes raises no record", async () => {
  const games = [playedGame(1)];
  const player = await veteran(games);
  const other = openData(player);
  const { readAll } = player.store;
  player.store.readAll = (folder) => {
    const entries = readAll(folder);
    if (folder !== "results") return entries;
    player.store.readAll = readAll;
    player.store.remove(entries[0][0]);
    other.documents.update(DELETIONS, () => ({ count: 1 }));
    player.store.remove("bests");
    return entries;
  };
  player.send("stats");
  await player.sees("No finished games");
  assertEquals(other.bests.table, {});
});

Deno.test("trends: empty years are cut out by date, and no line crosses them", () => {
  const { result } = playedGame(0);
  const from = (year, count, ms) =>
    range(count).map((day) => ({
      ...result,
      ms,
      finishedAt: Date.UTC(year, 1, 15 + day),
    }));
  const results = [...from(2002, 5, 90_000), ...from(2013, 200, 40_000)]
    .reverse();
  const { points, line, breaks, summary, xLabels } = worded(
    chartOf(TRENDS[0], results),
  );
  assert(points[5][0] < 0.1 && points.at(-1)[0] === 1);
  assertEquals([breaks, xLabels], [[5], ["2002-02", "2013-05", "2013-09"]]);
  assertEquals([line[4][1], line[5][1]], [points[4][1], points[5][1]]);
  assertMatch(summary, /skips from 2002-02 to 2013-02\.$/);
  assertMatch(
    worded(
      chartOf(
        TRENDS[0],
        [...from(2024, 5, 1), ...results].sort((a, b) =>
          b.finishedAt - a.finishedAt
        ),
      ),
    ).summary,
    /\. The plot skips from 2002-02 to 2013-02 and from 2013-09 to 2024-02\.$/,
  );
  const byGame = chartOf(TRENDS[0], results, axisByNumber);
  assertEquals([byGame.xLabels, byGame.breaks, byGame.points[102][0]], [
    ["1", "103", "205"],
    [],
    0.5,
  ]);
});

Deno.test("trends: games at any times fit the chart, in order", () => {
  const { result } = playedGame(0);
  for (
    const days of [[0, 0, 0, 900, 900], [0, 99, 999, 3999, 9999], [
      0,
      40,
      80,
      120,
      160,
    ]]
  ) {
    const results = days.map((day) => ({ ...result, finishedAt: day * DAY_MS }))
      .reverse();
    const xs = chartOf(TRENDS[0], results).points.map(([x]) => x);
    assertEquals([xs[0], xs.at(-1), xs], [0, 1, xs.toSorted((a, b) => a - b)]);
  }
});

Deno.test("3BV: rows show it once it is asked for, and its table opens each best", async () => {
  const games = range(20).map((n) => playedGame(n));
  const player = await veteran(games);
  const { bbbv } = games[0].result;
  const alike = games.map(({ result }) => result).filter((it) =>
    it.bbbv === bbbv
  );
  player.show("history");
  await player.loaded();
  player.press("More filters");
  player.send({ type: "control", name: "bbbv", value: `${bbbv}` });
  assertEquals(
    player.rows().map(({ detail }) => /3BV (\d+)/.exec(detail)[1]),
    alike.map(() => `${bbbv}`),
  );
  player.send("stats");
  await player.loaded();
  player.press("By 3BV");
  await player.loaded();
  const row = player.rows().find(({ text }) => text.startsWith(`3BV ${bbbv}:`));
  assertEquals(row.command.subject, alike.sort((a, b) => a.ms - b.ms)[0].id);
  player.send(row.command);
  await player.loaded();
  player.press("More figures");
  assert(
    player.rows().length >= 5 &&
      player.rows().slice(1).every(({ detail }) => detail),
  );
});
