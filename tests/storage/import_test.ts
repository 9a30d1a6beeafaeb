import { assert, assertEquals, assertMatch } from "@std/assert";
import { worded } from "../../lib/base/message.ts";
import { backupDocuments } from "../../lib/features/list.ts";
import { LEVELS } from "../../lib/engine/levels.ts";
import { bigEndian } from "../../lib/formats/bytes.ts";
import { writeSource } from "../../lib/formats/write.ts";
import { writeBackup } from "../../lib/storage/backup.ts";
import { Importer } from "../../lib/storage/importer.ts";
import { memoryStore } from "../../lib/storage/store.ts";
import { mouseOf, withPath } from "../../lib/storage/stored_mouse.ts";
import { withHand } from "../support/hand.ts";
import { start } from "../support/controller.ts";
import {
  inputFile,
  openData,
  playedGame,
  recordingOf,
  replayFile,
} from "../support/games.ts";
import {
  lacksSharedData,
  sharedFile,
  sharedJson,
} from "../support/shared_data.ts";
import samples from "./stored_v1.json" with { type: "json" };

async function importInto(store, ...files) {
  const refusals = [];
  const importer = new Importer(openData({ store }), await backupDocuments(), {
    onRefused: (name, reason) => refusals.push(`${name}: ${worded(reason)}`),
    now: () => 0,
    onProgress: () => {},
  });
  await importer.run(files);
  return { tally: Object.values(importer.tally), refusals };
}

const resultsIn = (store) => openData({ store }).history.find();
const evf = (n, options) => inputFile(`${n}.evf`, replayFile(n, options));

async function backupOf(store) {
  const pieces = writeBackup(
    openData({ store }),
    await backupDocuments(),
    () => {},
  );
  return (await Array.fromAsync(pieces)).join("");
}

const merge = async (from, into) =>
  importInto(into, inputFile("backup", await backupOf(from)));

function sampleStore() {
  const store = memoryStore();
  for (const [key, value] of Object.entries(samples)) {
    store.write(key, JSON.stringify(value));
  }
  return store;
}

Deno.test("import: an original's path replaces a thinned copy's, and never the reverse", async () => {
  const recording = withHand(recordingOf(1, { board: LEVELS.expert }));
  const [whole, thin] = [
    recording,
    withPath({ recording, mouse: mouseOf({ recording }) }),
  ]
    .map((recording) => inputFile("a.evf", writeSource({ recording }, "evf")));
  const pixelsAfter = async (...files) => {
    const store = memoryStore();
    await importInto(store, ...files);
    const [result] = await resultsIn(store);
    return (await openData({ store }).history.sourceOf(result)).recording.path
      .pixels;
  };
  const pixels = await pixelsAfter(whole);
  assert(await pixelsAfter(thin) < pixels);
  assertEquals(await pixelsAfter(thin, whole, thin), pixels);
  assertEquals(await pixelsAfter(whole, thin), pixels);
});

Deno.test("import: a game is added once, in whatever format", async () => {
  const store = memoryStore();
  const files = [evf(1), evf(2), evf(1, { format: "rawvf" })];
  assertEquals((await importInto(store, ...files)).tally, [2, 1, 0]);
  assertEquals((await importInto(store, ...files)).tally, [0, 3, 0]);
  const again = evf(1, { paceMs: 301 });
  assertEquals((await importInto(store, again)).tally, [1, 0, 0]);
});

Deno.test("import: dates and players come from the files", async () => {
  const store = memoryStore();
  const undated = writeSource({ recording: recordingOf(2) }, "evf");
  await importInto(store, evf(1, { player: "Ada" }), inputFile("u", undated));
  assertEquals(
    (await resultsIn(store)).map((it) => [it.date, it.player, it.finishedAt]),
    [
      ["2024-01-01T13:00:00.000Z", "Ada", Date.UTC(2024, 0, 1, 13)],
      [undefined, undefined, inputFile("u", "").modifiedAt()],
    ],
  );
});

Deno.test("import: each bad file, and each bad game of a set, is named and skipped", async () => {
  const inSet = (name, bytes) => [
    ...new TextEncoder().encode(`${name}\0`),
    ...bigEndian(bytes.length, 4),
    ...bytes,
  ];
  const set = Uint8Array.from([
    ...[0, 0, 0],
    ...inSet("a", replayFile(3)),
    ...inSet("b", replayFile(4).slice(0, 60)),
    ...inSet("c", replayFile(5)),
  ]);
  const begun = { ...recordingOf(6), moves: recordingOf(6).moves.slice(0, 2) };
  const { tally, refusals } = await importInto(
    memoryStore(),
    inputFile("board.txt", "*..\n..."),
    inputFile("begun.evf", writeSource({ recording: begun }, "evf")),
    { name: "locked", read: () => Promise.reject(new Error("Denied")) },
    inputFile("set.evfs", set),
    evf(1),
  );
  assertEquals(tally, [3, 0, 4]);
  assertMatch(
    refusals.join("\n"),
    /^board.txt.*no moves\nbegun.evf.*unfinished\nlocked: Denied\nset.evfs\/b: /,
  );
});

Deno.test("import: a file of a game that was played here is that game", async () => {
  const [home, other] = [memoryStore(), memoryStore()];
  const game = playedGame(1, { flags: true });
  await openData({ store: home }).history.addAll([game]);
  const file = inputFile("mine.evf", writeSource(game, "evf"));
  assertEquals((await importInto(home, file)).tally, [0, 1, 0]);
  await importInto(other, file);
  for (const [from, into] of [[other, home], [home, other]]) {
    await merge(from, into);
    assertEquals((await resultsIn(into)).map(({ id }) => id), [game.result.id]);
  }
});

Deno.test("import: cancelling keeps what was read, and says so", async () => {
  const data = openData();
  const importer = new Importer(data, [], {
    onRefused: () => importer.isCancelled = true,
    now: () => 0,
    onProgress: () => {},
  });
  await importer.run([evf(1), inputFile("bad", ""), evf(2)]);
  assertEquals(
    worded(importer.summary),
    "Cancelled. Added 1 game and skipped 1 file.",
  );
  assertEquals((await data.history.find()).length, 1);
});

Deno.test("import: a full disk stops it, and is not blamed on a file", async () => {
  const write = () => {
    throw new Error("No space left");
  };
  const store = { ...memoryStore(), write };
  assertMatch(await importInto(store, evf(1)).catch(String), /No space left/);
});

Deno.test("import: real replays keep their figures", {
  ignore: lacksSharedData(),
}, async () => {
  for (const expected of sharedJson("replays/expected.json").files) {
    const name = expected.file;
    const store = memoryStore();
    const bytes = Deno.readFileSync(sharedFile(`replays/${name}`));
    await importInto(store, inputFile(name, bytes));
    const [{ won, bbbv, ms }] = await resultsIn(store);
    assertEquals([won, bbbv], [expected.result === "won", expected.bbbv], name);
    assert(Math.abs(ms - expected.seconds * 1000) <= 10, name);
  }
});

Deno.test("backup: it carries everything, and merging it twice changes nothing", async () => {
  const [from, into] = [sampleStore(), memoryStore()];
  await importInto(from, evf(1, { player: "王" }));
  assertEquals((await merge(from, into)).tally, [2, 0, 0]);
  assertEquals(await backupOf(into), await backupOf(from));
  assertEquals((await merge(from, into)).tally, [0, 2, 0]);
  assertEquals(await backupOf(into), await backupOf(from));
  const { title, settings } = start({ store: into, resume: true }).view;
  assertEquals([title, settings.theme], ["Beginner, fair", "meadow"]);
});

Deno.test("backup: a merge keeps this side's games, choices and game to resume", async () => {
  const player = start({
    settings: LEVELS.small,
    seed: "1",
    date: () => Date.UTC(2040, 0, 1),
  });
  player.send({ type: "set", settings: { theme: "paper" } });
  player.open(0);
  await importInto(player.store, evf(1));
  await merge(sampleStore(), player.store);
  const { view, tiles } = start({ store: player.store, resume: true });
  assertEquals([view.settings.theme, tiles], ["paper", player.tiles]);
  assertEquals(player.store.readAll("games").length, 2);
  assertEquals((await resultsIn(player.store)).length, 2);
});

Deno.test("backup: an unfinished game is caught up, kept both ways, or left ended", async () => {
  const rows = [".*.*.*."];
  const playIn = async (store, ...cells) => {
    const player = start({ store, resume: true });
    player.open(...cells);
    await player.controller.close();
  };
  const movesIn = (store) =>
    openData({ store }).games.all().map(({ saved }) => saved.moves.length / 2);
  const first = start({ rows });
  first.open(0);
  const [here, there] = [first.store, memoryStore()];
  await merge(here, there);
  const old = await backupOf(here);
  await playIn(there, 2);
  await merge(there, here);
  await importInto(here, inputFile("old", old));
  assertEquals(movesIn(here), [2]);
  await playIn(here, 4);
  await playIn(there, 6);
  await merge(there, here);
  await merge(there, here);
  assertEquals(movesIn(here), [3, 3]);
  await playIn(there, 4);
  await importInto(there, inputFile("old", old));
  assertEquals(movesIn(there), []);
});

Deno.test("backup: one that is cut, newer or damaged changes nothing, and says why", async () => {
  const from = sampleStore();
  await importInto(from, evf(1), evf(2));
  const text = await backupOf(from);
  const lines = text.split("\n");
  const cases = [
    [text.replace('"version":1', '"version":2'), /newer/],
    [text.replace('"value":{"version":1', '"value":{"version":9'), /newer/],
    [text.replace('"key":"drills"', '"key":"future"'), /newer/],
    [text.replace('"won":false', '"won":7'), /line \d+ is damaged/],
    [text.replace('"cursor":18', '"cursor":999'), /line \d+ is damaged/],
    [lines.toSpliced(-3, 1).join("\n"), /lost or added/],
    [text + text, /damaged/],
  ];
  for (let length = 31; length < text.length - 1; length += 37) {
    cases.push([text.slice(0, length), /cut short/]);
  }
  cases.push([`${lines.slice(0, -2).join("\n")}\n`, /cut short/]);
  for (const [bad, reason] of cases) {
    let isWritten = false;
    const store = { ...memoryStore(), write: () => isWritten = true };
    const { tally, refusals } = await importInto(store, inputFile("b", bad));
    assertEquals(tally, [0, 0, 1]);
    assertMatch(refusals[0], reason);
    assert(!isWritten);
  }
});

Deno.test("backup: one that would lack games is not written", async () => {
  const archive = { open: () => Promise.reject(new Error("Locked")) };
  const pieces = writeBackup(openData({ archive }), [], () => {});
  assertMatch(await pieces.next().catch(String), /lack games.*Locked/);
});
