import { assert, assertEquals, assertMatch } from "@std/assert";
import { existsSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { backupDocuments } from "../../lib/features/list.ts";
import { seededRandom } from "../../lib/engine/random.ts";
import { OutOfReach } from "../../lib/storage/archive.ts";
import { bestAfter } from "../../lib/storage/bests.ts";
import { Importer } from "../../lib/storage/importer.ts";
import { fileStore } from "../../lib/terminal/file_store.ts";
import { sqliteArchive } from "../../lib/terminal/sqlite_archive.ts";
import { inFolder } from "../support/cli.ts";
import { start } from "../support/controller.ts";
import {
  backupText,
  BLOCK,
  fileIn,
  fillHome,
  forgetFacts,
  gamesIn,
  openHome,
  runSql,
  variedGame,
  zeroBlockAt,
} from "../support/damage.ts";
import {
  format1Entries,
  inputFile,
  openData,
  playedGame,
  replayFile,
  writeEntries,
} from "../support/games.ts";
import { worded } from "../../lib/base/message.ts";

/** Enough for a table of several leaves, and a pack that spills over two pages. */
const GAMES = 190;
/** No more replays than these fit in a block, nor results. */
const MOST_IN_BLOCK = 30;

const lacksOf = (backup) => JSON.parse(backup.trim().split("\n").at(-1)).lacks;
const isSame = (a, b) =>
  a.length === b.length && a.every((it, at) => it === b[at]);

const restore = (home, backup) =>
  importInto(home, [inputFile("backup", backup)]);

async function importInto(home, files) {
  const importer = new Importer(openHome(home), await backupDocuments(), {
    onRefused: (_, reason) => assert(false, reason),
    now: () => 0,
    onProgress: () => {},
  });
  await importer.run(files);
  return importer;
}

function homeWith(home, bytes) {
  Deno.mkdirSync(home);
  Deno.writeFileSync(fileIn(home), bytes);
  return home;
}

/** Checks that a backup holds only true things, and counts all that it lacks. */
function checkSalvage(backup, good) {
  const saved = new Map(gamesIn(backup).map((it) => [it.result.id, it]));
  const lacks = { game: 0, replay: 0, result: 0 };
  for (const game of gamesIn(good)) {
    const { result, replay } = saved.get(game.result.id) ?? {};
    saved.delete(game.result.id);
    if (!result) lacks.game++;
    else if (result.isRebuilt) {
      lacks.result++;
      assertEquals([bestAfter(result), result.won], [
        { score: 0 },
        game.result.won,
      ]);
    } else assertEquals(result, game.result);
    if (replay) assertEquals(replay, game.replay);
    else if (result) lacks.replay++;
  }
  assertEquals([...saved.keys()], []);
  const { game = 0, replay = 0, result = 0, isUncounted } = lacksOf(backup) ??
    {};
  if (!isUncounted) assertEquals({ game, replay, result }, lacks);
  return lacks;
}

Deno.test(
  "damage: each zeroed block costs only what was in it",
  inFolder(async ({ folder }) => {
    await fillHome(folder, GAMES);
    forgetFacts(folder, "rowid % 2");
    const good = await backupText(openHome(folder));
    const sound = Deno.readFileSync(fileIn(folder));
    const harms = new Set();
    for (let at = 0; at < sound.length; at += BLOCK) {
      const bytes = sound.slice().fill(0, at, at + BLOCK);
      if (isSame(bytes, sound)) continue;
      const home = homeWith(`${folder}/${at}`, bytes);
      const data = openHome(home);
      const backup = await backupText(data);
      const lacks = checkSalvage(backup, good);
      assert(!lacksOf(backup)?.isUncounted, `${at}`);
      for (const [harm, count] of Object.entries(lacks)) {
        assert(count <= MOST_IN_BLOCK, `${at}: ${count} of ${harm}`);
        if (count > 0) harms.add(harm);
      }
      assertEquals(data.history.isIncomplete, !!lacksOf(backup));
      // The block may have held only the leavings of an old row.
      if (!data.history.trouble) {
        assertEquals(backup, good);
        continue;
      }
      await openHome(home).history.addAll([variedGame(GAMES)]);
      assert(isSame(Deno.readFileSync(fileIn(home)), bytes), `${at}`);
      assert(!(await restore(home, good)).isIncomplete, `${at}`);
      const restored = await backupText(openHome(home));
      assertEquals([gamesIn(restored).slice(1), lacksOf(restored)], [
        gamesIn(good),
        undefined,
      ]);
      assert(
        isSame(Deno.readFileSync(`${home}/history.damaged.sqlite`), bytes),
      );
    }
    assert(harms.has("replay") && harms.has("result"));
  }),
);

Deno.test(
  "damage: noise and a cut file yield nothing false, and are never called whole",
  inFolder(async ({ folder }) => {
    await fillHome(folder, GAMES);
    const good = await backupText(openHome(folder));
    const sound = Deno.readFileSync(fileIn(folder));
    const random = seededRandom("noise");
    const below = (limit) => Math.floor(random() * limit);
    for (let round = 0; round < 24; round++) {
      const bytes = sound.slice(
        0,
        round % 3 ? undefined : 1 + below(sound.length),
      );
      for (let hit = 0; hit < round % 4; hit++) {
        const at = BLOCK * (1 + below(bytes.length / BLOCK));
        const block = bytes.subarray(at, at + BLOCK);
        block.set(block.map(() => round % 2 ? below(256) : 255));
      }
      const home = homeWith(`${folder}/${round}`, bytes);
      checkSalvage(await backupText(openHome(home)), good);
    }
  }),
);

Deno.test(
  "damage: a lost pack is rebuilt from the replays, as it was",
  inFolder(async ({ folder }) => {
    await fillHome(folder, 12);
    const good = await backupText(openHome(folder));
    runSql(folder, "UPDATE texts SET text = '{' WHERE key LIKE 'results/%'");
    const data = openHome(folder);
    const backup = await backupText(data);
    assertEquals([gamesIn(backup), lacksOf(backup)], [
      gamesIn(good),
      undefined,
    ]);
    assertMatch(worded(data.history.trouble), /is damaged\. No game is lost/);
  }),
);

Deno.test(
  "damage: a deleted game does not come back from a page's free space",
  inFolder(async ({ folder }) => {
    const games = await fillHome(folder, 8);
    await openHome(folder).history.remove([games[6].result, games[2].result]);
    const good = await backupText(openHome(folder));
    const bytes = Deno.readFileSync(fileIn(folder));
    // This is the header of the table's only leaf.
    Deno.writeFileSync(fileIn(folder), bytes.fill(0, 8 * BLOCK, 9 * BLOCK));
    assertEquals(gamesIn(await backupText(openHome(folder))), gamesIn(good));
  }),
);

Deno.test(
  "damage: with no backup, saving and importing one repairs it, and a good one mends it later",
  inFolder(async ({ folder }) => {
    await fillHome(folder, 12);
    forgetFacts(folder);
    const good = await backupText(openHome(folder));
    runSql(
      folder,
      `UPDATE texts SET text = '' WHERE key LIKE 'results/pack%'
        OR key LIKE '%-g3' OR key LIKE 'replays/%-g11'`,
    );
    const lacks = "1 game, the replay of 1 game and the results of 9 games";
    const data = openHome(folder);
    const short = await backupText(data);
    assertMatch(
      `${data.warnings}`,
      new RegExp(`incomplete: it lacks ${lacks}`),
    );
    const repair = await restore(folder, short);
    assertMatch(
      worded(repair.summary),
      new RegExp(`^Added 0 .*incomplete.*is repaired.*still lacks ${lacks}`),
    );
    assert(repair.isIncomplete);
    const { history, warnings } = openHome(folder);
    assertEquals([(await history.find()).length, warnings], [11, []]);
    assertEquals(Object.values((await restore(folder, good)).tally), [
      11,
      1,
      0,
    ]);
    assertEquals(Object.values((await restore(folder, short)).tally), [
      0,
      11,
      0,
    ]);
    assertEquals(gamesIn(await backupText(openHome(folder))), gamesIn(good));
  }),
);

Deno.test(
  "damage: format 1's files stay while the file is damaged, or keeps no copy",
  inFolder(async ({ folder }) => {
    const games = await fillHome(folder, 40);
    const entries = [100, 101].flatMap((n) => format1Entries(n));
    const areKept = () =>
      entries.every(([key]) => existsSync(`${folder}/${key}.json`));
    writeEntries(folder, entries);
    const archive = Object.assign(sqliteArchive(folder), {
      write: () => Promise.resolve(),
    });
    const { history } = openData({ store: fileStore(folder), archive });
    assertEquals((await history.find()).length, 42);
    assert(areKept());
    const bytes = zeroBlockAt(folder, `replays/${games[20].result.id}{`);
    assertEquals((await openHome(folder).history.find()).length, 42);
    assert(areKept() && isSame(Deno.readFileSync(fileIn(folder)), bytes));
  }),
);

Deno.test(
  "damage: a large file is checked again once anything else has changed it",
  inFolder(async ({ folder }) => {
    const games = await fillHome(folder, 40);
    await sqliteArchive(folder).write([[
      "replays/large",
      JSON.stringify({ version: 2, text: "x".repeat(2 ** 21) }),
    ]]);
    assert(existsSync(`${folder}/history.checked`));
    const bytes = zeroBlockAt(folder, `replays/${games[20].result.id}{`);
    Deno.utimeSync(fileIn(folder), 1, 1);
    await openHome(folder).history.addAll([variedGame(40)]);
    assert(isSame(Deno.readFileSync(fileIn(folder)), bytes));
  }),
);

Deno.test(
  "damage: a file that is emptied, cut or without its version is damaged, and no number misleads",
  inFolder(async ({ folder }) => {
    await fillHome(folder, GAMES);
    const sound = Deno.readFileSync(fileIn(folder));
    const unknown =
      /is damaged\. The history lacks an unknown number of games\./;
    for (
      const [bytes, said] of [
        [sound.slice().fill(0, 60, 64), /is damaged\. No game is lost/],
        [sound.slice(0, 0), unknown],
        [sound.slice(0, 1), unknown],
        [sound.slice(0, 12 * BLOCK), unknown],
      ]
    ) {
      Deno.writeFileSync(fileIn(folder), bytes);
      const { history } = openHome(folder);
      await history.addAll([variedGame(GAMES)]);
      await history.find();
      assertMatch(worded(history.trouble), said);
      assert(isSame(Deno.readFileSync(fileIn(folder)), bytes));
    }
    const { summary } = await restore(
      folder,
      await backupText(openHome(folder)),
    );
    assert(!/lacks[^.]*\d/.test(worded(summary)), worded(summary));
  }),
);

Deno.test(
  "damage: an empty file that never held a game is a new one",
  inFolder(async ({ folder }) => {
    Deno.writeTextFileSync(fileIn(folder), "");
    await fillHome(folder, 4);
    const { history, warnings } = openHome(folder);
    assertEquals([(await history.find()).length, warnings], [4, []]);
  }),
);

Deno.test(
  "damage: a loss ends once the replays are imported again",
  inFolder(async ({ folder }) => {
    const files = [0, 1, 2].map((n) => inputFile(`${n}.evf`, replayFile(n)));
    await importInto(folder, files);
    forgetFacts(folder);
    runSql(
      folder,
      "UPDATE texts SET text = '' WHERE key LIKE 'results/%' OR rowid = 1",
    );
    assert((await importInto(folder, files.slice(1))).isIncomplete);
    assert(!(await importInto(folder, files)).isIncomplete);
    const data = openHome(folder);
    assertEquals(lacksOf(await backupText(data)), undefined);
    assertMatch(worded(data.history.trouble), /No game is lost/);
  }),
);

Deno.test(
  "backup: it has results as stored and no empty document, and a damaged setting is a warning",
  inFolder(async ({ folder }) => {
    const games = await fillHome(folder, 5);
    const plain = await backupText(openHome(folder));
    assert(!plain.includes('{"key"'));
    await openHome(folder).history.setClaimed([games[4].result.player], true);
    Deno.writeTextFileSync(`${folder}/keys.json`, "{");
    const data = openHome(folder);
    const backup = await backupText(data);
    assertEquals([gamesIn(backup), lacksOf(backup)], [
      gamesIn(plain),
      undefined,
    ]);
    assertMatch(`${data.warnings}`, /^Stored data is damaged.*keys\.json$/);
    runSql(folder, "DELETE FROM texts WHERE key LIKE 'replays/%'");
    assertEquals((await restore(folder, plain)).tally.added, 5);
    assertEquals(gamesIn(await backupText(openHome(folder))), gamesIn(plain));
  }),
);

Deno.test(
  "lock: the records wait for a reading that lacks nothing",
  inFolder(async ({ folder }) => {
    const [quick, middle, slow] = [1000, 2000, 3000].map((ms, n) => {
      const game = playedGame(n);
      return { ...game, result: { ...game.result, ms } };
    });
    const theirs = {
      ...quick.result,
      id: "import-1",
      ms: 500,
      isImported: true,
      player: "Ada",
    };
    const archive = sqliteArchive(folder);
    const { history } = openData({ store: fileStore(folder), archive });
    const best = () => history.bests.table["beginner random"].ms;
    const whileLocked = async (use) => {
      archive.readAll = () => Promise.reject(new OutOfReach("Locked"));
      await use();
      await history.upgradeBests(slow.result);
      delete archive.readAll;
      assert(history.bests.mayHoldOthers);
    };
    await history.addAll([quick, middle, slow]);
    await whileLocked(() => history.remove([quick.result]));
    assertEquals(best(), 1000);
    await history.upgradeBests(slow.result);
    assertEquals(best(), 2000);
    await history.addAll([{ result: theirs }]);
    await history.setClaimed(["Ada"], true);
    await whileLocked(() => history.setClaimed(["Ada"], false));
    await history.upgradeBests(slow.result);
    assertEquals([best(), history.bests.mayHoldOthers], [2000, false]);
  }),
);

Deno.test(
  "lock: a reading gives up when its patience ends, and says so",
  inFolder(async ({ folder }) => {
    const [{ result }] = await fillHome(folder, 3);
    const other = new DatabaseSync(fileIn(folder));
    other.exec("BEGIN EXCLUSIVE");
    const archive = sqliteArchive(folder, 0);
    const { history, warnings } = openData({ archive });
    await history.sourceOf(result);
    await history.find();
    other.close();
    assertMatch(
      warnings.join("\n"),
      /^Cannot use \S+: database is locked\n.*locked\. Its games are left out$/,
    );
  }),
);

const playerIn = (home) =>
  start({
    store: fileStore(home),
    archive: sqliteArchive(home),
    rows: ["*.."],
  });

Deno.test(
  "damage: the history and the statistics say it each time that they open",
  inFolder(async ({ folder }) => {
    const games = await fillHome(folder, 40);
    zeroBlockAt(folder, `replays/${games[20].result.id}{`);
    const player = playerIn(folder);
    for (const screen of ["history", "stats", "history"]) {
      player.send({ type: "show", name: screen });
      while (
        !player.view.warning &&
        /Reading/.test(JSON.stringify(player.view.sheet))
      ) {
        await new Promise((done) => setTimeout(done));
      }
      assertMatch(
        `${player.view.warning}`,
        /^\S+ is damaged\. The history lacks the replays of \d+ games\. To repair[^.]*$/,
      );
      player.send("back");
      assertEquals(player.view.warning, undefined);
    }
  }),
);

Deno.test(
  "lock: the game goes on while it lasts, and its result is kept",
  inFolder(async ({ folder }) => {
    await fillHome(folder, 3);
    const other = new DatabaseSync(fileIn(folder));
    other.exec("BEGIN EXCLUSIVE");
    const player = playerIn(folder);
    player.open(2);
    let turns = 0;
    const timer = setInterval(() => turns++, 1);
    await player.controller.close();
    clearInterval(timer);
    assertMatch(player.view.warning, /locked\. New games are saved beside it/);
    assert(turns > 5);
    // This reading can end only if it lets the timer run.
    setTimeout(() => other.close(), 20);
    assertEquals((await openHome(folder).history.find()).length, 4);
  }),
);
