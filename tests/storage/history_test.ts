import { assert, assertEquals, assertMatch } from "@std/assert";
import { existsSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { LEVELS } from "../../lib/engine/levels.ts";
import { OutOfReach } from "../../lib/storage/archive.ts";
import { csvOf } from "../../lib/storage/history_table.ts";
import { importedGameOf } from "../../lib/storage/imported_game.ts";
import {
  parseLastDay,
  parseLevel,
  parseRange,
  parseSize,
  select,
} from "../../lib/storage/query.ts";
import { recordsOf } from "../../lib/storage/statistics.ts";
import { memoryStore } from "../../lib/storage/store.ts";
import { fileStore } from "../../lib/terminal/file_store.ts";
import { sqliteArchive } from "../../lib/terminal/sqlite_archive.ts";
import { inFolder } from "../support/cli.ts";
import {
  format1Entries,
  openData,
  playedGame,
  recordingOf,
  writeEntries,
} from "../support/games.ts";

const range = (length) => Array.from({ length }, (_, n) => n);
const idsOf = (results) => results.map(({ id }) => id);
const namesIn = (folder) =>
  [...Deno.readDirSync(folder)].map(({ name }) => name).sort();

const openFolder = (home) =>
  openData({ store: fileStore(home), archive: sqliteArchive(home) });

/** Runs a test on each backing. `open` gives another window on the same data. */
function onEachBacking(name, body) {
  Deno.test(`history in a store: ${name}`, () => {
    const store = memoryStore();
    return body(() => openData({ store }));
  });
  Deno.test(
    `history in SQLite: ${name}`,
    inFolder(({ folder }) => body(() => openFolder(folder))),
  );
}

onEachBacking("games come back whole, latest first, and once", async (open) => {
  const games = range(5).map((n) => playedGame(n, { flags: n % 2 }));
  const { history, filing } = open();
  await history.addAll([games[3], games[0], games[4]]);
  await history.addAll([games[2], games[3]]);
  filing.add(games[1], () => {});
  await filing.done;
  const later = open();
  const results = await later.history.find();
  const stored = await later.history.games(results);
  assertEquals(
    stored.map(({ result, recording }) => [result.id, result.style, recording]),
    games.toReversed().map(({ result, recording }, at) => [
      result.id,
      at % 2 ? "fl" : "nf",
      recording,
    ]),
  );
  assertEquals(later.warnings, []);
});

onEachBacking("a deleted game takes its replay and record", async (open) => {
  const games = [300, 100, 200].map((paceMs) =>
    playedGame(paceMs, { paceMs, recording: recordingOf(1, { paceMs }) })
  );
  const [slow, quick, middle] = games.map(({ result }) => result);
  const { history } = open();
  await history.addAll(games);
  assertEquals(history.bests.table["beginner random"].ms, quick.ms);
  await open().history.remove([quick]);
  assertEquals(idsOf(await history.find()), [slow.id, middle.id]);
  assertEquals(await history.recordings([quick.id]), [undefined]);
  assertEquals(history.bests.table["beginner random"].ms, middle.ms);
  await history.remove([slow, middle]);
  assertEquals([await history.find(), history.bests.table], [[], {}]);
});

Deno.test("history: a caller's store keeps format 1's keys and texts", async () => {
  const store = memoryStore();
  const entries = range(300).flatMap((n) =>
    format1Entries(n, recordingOf(n % 2, { flags: n % 2 }))
  );
  for (const [key, text] of entries) store.write(key, text);
  const { history } = openData({ store });
  assertEquals((await history.find({ style: "nf" })).length, 150);
  assert(entries.every(([key, text]) => store.read(key) === text));
  await history.addAll([playedGame(1000), playedGame(1001)]);
  for (const [key, text] of store.readAll("results")) {
    const { version, id } = JSON.parse(text);
    assertEquals([version, key], [1, `results/${id}`]);
  }
});

Deno.test(
  "history: results played one by one are packed, and none is lost",
  inFolder(async ({ folder }) => {
    const archive = sqliteArchive(folder);
    const recording = recordingOf(0);
    const entries = range(260).flatMap((n) => format1Entries(n, recording));
    await archive.write([...entries, ["results/bad", "{}"]]);
    const first = await openFolder(folder).history.find();
    const keys = (await archive.readAll("results")).map(([key]) => key);
    assertEquals([keys.length, keys[0]], [3, "results/bad"]);
    const later = openFolder(folder);
    assertEquals(
      idsOf(await later.history.find({ style: "nf" })),
      idsOf(first),
    );
    assertEquals(first.length, 260);
    assertMatch(`${later.warnings}`, /damaged.*results\/bad.*history\.sqlite$/);
  }),
);

Deno.test(
  "migration: format 1 moves whole, and leaves no folder or draft",
  inFolder(async ({ folder }) => {
    const recordings = range(7).map((n) =>
      recordingOf(n, { loseAfter: n % 3 || undefined })
    );
    writeEntries(folder, recordings.flatMap((it, n) => format1Entries(n, it)));
    for (const name of ["results", "replays"]) {
      Deno.writeTextFileSync(`${folder}/${name}/1-a.json.77.tmp`, "{");
    }
    const before = await openData({ store: fileStore(folder) }).history.find();
    const { history, warnings } = openFolder(folder);
    const after = await history.find();
    assertEquals(JSON.stringify(after), JSON.stringify(before));
    assertEquals(await history.recordings(idsOf(after)), recordings.reverse());
    assertEquals(namesIn(folder), [".lock", "history.sqlite"]);
    assertEquals(warnings, []);
  }),
);

Deno.test(
  "migration: it is done on opening, and again after the archive was out of reach",
  inFolder(async ({ folder }) => {
    const archive = sqliteArchive(folder);
    const store = fileStore(folder);
    const { history } = openData({ store, archive });
    const counts = async () => [
      (await history.find()).length,
      store.readAll("results").length,
    ];
    writeEntries(folder, format1Entries(0));
    assertEquals(await counts(), [1, 0]);
    writeEntries(folder, format1Entries(1));
    assertEquals(await counts(), [2, 1]);
    archive.readAll = () => Promise.reject(new OutOfReach("Locked"));
    assertEquals(await counts(), [1, 1]);
    delete archive.readAll;
    assertEquals(await counts(), [2, 0]);
  }),
);

Deno.test(
  "migration: what cannot be read is named, skipped and kept",
  inFolder(async ({ folder }) => {
    const games = range(4).map((n) => format1Entries(n));
    const newer = games[1][0][1].replace('"version":1', '"version":2');
    games[0][0][1] = "{ cut";
    games[1][0][1] = newer;
    games[2][1][1] = "{}";
    writeEntries(folder, games.flat());
    Deno.symlinkSync("gone.json", `${folder}/results/link.json`);
    const { history, warnings } = openFolder(folder);
    assertEquals((await history.find()).length, 2);
    for (const [key, text] of [...games[0], ...games[1], games[2][1]]) {
      assertEquals(Deno.readTextFileSync(`${folder}/${key}.json`), text);
    }
    assertEquals(Deno.readLinkSync(`${folder}/results/link.json`), "gone.json");
    assertEquals(warnings.length, 4);
    for (
      const wanted of [
        /damaged.*results.*-g0\.json/,
        /newer.*results.*-g1\.json/,
        /damaged.*replays.*-g2\.json/,
        /cannot be read.*link\.json/,
      ]
    ) assertMatch(warnings.join("\n"), wanted);
  }),
);

for (
  const [problem, spoil] of Object.entries({
    damaged: (path) => Deno.writeTextFileSync(path, "x".repeat(999)),
    "newer version": (path) => {
      const database = new DatabaseSync(path);
      database.exec("PRAGMA user_version = 3");
      database.close();
    },
  })
) {
  Deno.test(
    `history: a file that is "${problem}" is kept, and games go beside it`,
    inFolder(async ({ folder }) => {
      const path = `${folder}/history.sqlite`;
      spoil(path);
      const bytes = Deno.readFileSync(path);
      const { history, warnings } = openFolder(folder);
      await history.addAll([playedGame(1)]);
      assertMatch(`${warnings}`, new RegExp(`history.sqlite.*${problem}`));
      assertEquals(Deno.readFileSync(path), bytes);
      Deno.removeSync(path);
      assertEquals((await openFolder(folder).history.find()).length, 1);
    }),
  );
}

Deno.test(
  "history: reading an empty one makes no file",
  inFolder(async ({ folder }) => {
    assertEquals(await openFolder(`${folder}/home`).history.find(), []);
    assert(!existsSync(`${folder}/home`));
  }),
);

const imported = (n, source, options) =>
  importedGameOf({ recording: recordingOf(n, options), ...source }).result;

Deno.test("select: each filter and order", () => {
  const [a, b, c, d] = [
    imported(1, { date: "2024-03-01T00:10:00", player: "Ada King" }, {
      board: LEVELS.expert,
      flags: true,
    }),
    imported(2, { date: "2024-02-29T23:50:00Z" }, { loseAfter: 2 }),
    { ...playedGame(3, { paceMs: 10 }).result, mode: "fair" },
    playedGame(1, { board: { width: 30, height: 16, mines: 9 } }).result,
  ];
  const cases = [
    [{ level: "expert" }, [a]],
    [{ size: "30x16" }, [a, d]],
    [{ size: "30x16x9" }, [d]],
    [{ size: "30x1" }, []],
    [{ mode: "fair" }, [c]],
    [{ won: false }, [b]],
    [{ style: "fl" }, [a]],
    [{ since: "2024-03-01" }, [a]],
    [{ since: "2023-12-30", won: true }, [a, c, d]],
    [{ player: "ada" }, [a]],
    [{ imported: false }, [c, d]],
  ];
  for (const [filter, wanted] of cases) {
    assertEquals(select([a, b, c, d], filter), wanted, JSON.stringify(filter));
  }
  assertEquals(select([a, b, c], {}, "time"), [c, a, b]);
  assertEquals(select([a, b, c], {}, "pace"), [c, a, b]);
});

Deno.test("statistics: imported games set bests but no rate, and practice sets nothing", () => {
  const quick = imported(5, { date: "2030-01-01" }, { paceMs: 50 });
  const results = [
    { ...playedGame(9, { paceMs: 1 }).result, isPractice: true },
    imported(6, { date: "2030-01-02" }, { loseAfter: 1 }),
    quick,
    playedGame(2).result,
    playedGame(1, { loseAfter: 1 }).result,
  ];
  const { standings: [standing], recent } = recordsOf(results);
  const { played, won, streak, bestSeconds } = standing;
  assertEquals([played, won, streak, bestSeconds], [2, 1, 1, quick.ms / 1000]);
  assertEquals(recent, [results[0], results[3], results[4]]);
});

Deno.test("csv: a player's name stays text", async () => {
  const { history } = openData();
  const csvFor = (player) =>
    csvOf(history, [imported(1, { date: "2024-01-01", player })]);
  const fieldOf = async (player) =>
    /true,(.*?),\d+,[\d.]+,\d+,false/s.exec(await csvFor(player))[1];
  const names = ["=1+1", "+1", "-1", "@A1", "007", 'a,"b"', "Ada", " =A1"];
  assertEquals(await Promise.all(names.map(fieldOf)), [
    "'=1+1",
    "'+1",
    "'-1",
    "'@A1",
    "'007",
    '"a,""b"""',
    "Ada",
    `"' =A1"`,
  ]);
  assertEquals([(await csvFor("王"))[0], (await csvOf(history, []))[0]], [
    "\ufeff",
    "r",
  ]);
});

Deno.test("filters: a level or a size is read in each of its spellings", () => {
  for (const text of ["ranked", "Ranked", "8x8", "8X8x10", "8 × 8"]) {
    assertEquals(parseLevel(text), "8x8x10");
  }
  assertEquals(
    ["Expert", "30x16x99", "8x8x12", "daily", "7x7", "x", ""].map(parseLevel),
    ["expert", "expert", "8x8x12", "daily", undefined, undefined, undefined],
  );
  assertEquals(["ranked", "expert", "8x8"].map(parseSize), [
    "8x8x10",
    "30x16x99",
    "8x8",
  ]);
});

Deno.test("filters: a last day and a range of 3BV take in their ends", () => {
  assertEquals(
    ["2024", "2024-02", "2023-02", "2024-04-30", "2024-04-31", "24"].map(
      parseLastDay,
    ),
    [
      "2024-12-31",
      "2024-02-29",
      "2023-02-28",
      "2024-04-30",
      undefined,
      undefined,
    ],
  );
  assertEquals(
    ["7", "7-9", "7 – 9", "9-7", "7-", "-7", ""].map(parseRange),
    [[7, 7], [7, 9], [7, 9], undefined, undefined, undefined, undefined],
  );
  const { result } = playedGame(0);
  const times = ["01T23:59:59", "02T00:00:00", "02T23:59:59", "03T00:00:00"];
  const played = times.map((time, bbbv) => ({
    ...result,
    bbbv,
    finishedAt: Date.parse(`2024-01-${time}`),
  }));
  const dated = times.map((time, bbbv) => ({
    ...result,
    bbbv,
    date: `2024-01-${time}`,
  }));
  for (const games of [played, dated]) {
    for (
      const filter of [{ since: "2024-01-02", until: "2024-01-02" }, {
        bbbv: [1, 2],
      }]
    ) {
      assertEquals(select(games, filter), games.slice(1, 3));
    }
  }
});

Deno.test("orders: 3BV goes up, and the figures go down with losses last", () => {
  const game = (id, bbbv, seconds, clicks, won = true) => (
    {
      id,
      level: "expert",
      bbbv,
      solvedBbbv: bbbv,
      ms: seconds * 1000,
      clicks,
      won,
    }
  );
  const games = [
    game("a", 200, 60, 200),
    game("b", 150, 1, 1, false),
    game("c", 100, 35, 150),
  ];
  const order = (sort) => idsOf(select(games, {}, sort)).join("");
  assertEquals(["3bv", "efficiency", "stnb", "pace"].map(order), [
    "cba",
    "acb",
    "cab",
    "acb",
  ]);
});

onEachBacking(
  "a win is compared with the player's own at its 3BV",
  async (open) => {
    const at = (n, paceMs, more) => {
      const game = playedGame(n, { recording: recordingOf(1, { paceMs }) });
      return { ...game, result: { ...game.result, ...more } };
    };
    const games = [
      at(0, 300),
      at(1, 400),
      at(2, 200),
      ...[{ isAssisted: true }, { isImported: true }, { mode: "fair" }, {
        bbbv: 1,
      }]
        .map((more, n) => at(3 + n, 100, more)),
    ];
    const { history } = open();
    await history.addAll(games);
    const [win, slow, quick, assisted] = games.map(({ result }) => result);
    assertEquals(idsOf(await history.winsLike(win)), [quick.id, slow.id]);
    assertEquals(await history.winsLike(assisted), undefined);
  },
);
