import {
  assert,
  assertAlmostEquals,
  assertEquals,
  assertMatch,
} from "@std/assert";
import { fileURLToPath } from "node:url";
import { LEVELS } from "../../lib/engine/levels.ts";
import { stnbOf } from "../../lib/engine/rates.ts";
import { readSource } from "../../lib/formats/source.ts";
import { writeSource } from "../../lib/formats/write.ts";
import { measureRun } from "../../lib/storage/results.ts";
import { fileStore } from "../../lib/terminal/file_store.ts";
import { sqliteArchive } from "../../lib/terminal/sqlite_archive.ts";
import { rawvf } from "../formats/samples.ts";
import { inFolder } from "../support/cli.ts";
import { openData, playedGame, recordingOf } from "../support/games.ts";
import { withHand } from "../support/hand.ts";
import { lacksSharedData, sharedFile } from "../support/shared_data.ts";

const save = (folder, name, recording) =>
  Deno.writeFileSync(`${folder}/${name}`, writeSource({ recording }, name));

async function csvRow(run) {
  const [names, values] = (await run("history --csv")).out.split("\n").map((
    line,
  ) => line.split(","));
  return Object.fromEntries(names.map((name, at) => [name, values[at]]));
}

Deno.test(
  "import: a file adds its path to a game that lacks one, and a backup carries it",
  inFolder(async ({ folder, run, json }) => {
    const recording = recordingOf(1, { board: LEVELS.expert });
    save(folder, "bare.evf", recording);
    save(folder, "whole.evf", withHand(recording));
    await run("import bare.evf");
    await run("export old.jsonl");
    const [{ ref }] = await json("history");
    const storedPath = async () => (await json(`info ${ref}`))[0].path;
    assertEquals(await storedPath(), null);
    assertMatch(
      (await run("import whole.evf")).out,
      /found 1 already in the history and added the pointer's path to 1 game/,
    );
    assertMatch(
      (await run("import whole.evf bare.evf old.jsonl")).out,
      /found 3 already in the history and merged/,
    );
    const [{ path }] = await json("info whole.evf");
    assertEquals(await storedPath(), path);
    await run("export new.jsonl");
    Deno.removeSync(`${folder}/home`, { recursive: true });
    await run("import old.jsonl new.jsonl");
    assertEquals(await storedPath(), path);
  }),
);

Deno.test(
  "csv: it goes on with what info says of the file, clicks off the board included",
  inFolder(async ({ run, json, write }) => {
    write(
      "a.rawvf",
      rawvf().replace("0.400 rc", "0.300 rc (900 0)\n0.310 rr (900 0)\n$&"),
    );
    await run("import a.rawvf");
    const [{ clicks, path, rqp, throughput, correctness, stnb }] = await json(
      "info a.rawvf",
    );
    assertEquals([clicks.right, rqp, throughput, correctness, stnb], [
      2,
      2.25 ** 2 / 3,
      0.75,
      0.8,
      null,
    ]);
    assertEquals(
      Object.entries(await csvRow(run)).slice(15).join(" "),
      `practice,false path,${path} stnb, rqp,${rqp} throughput,0.75 correctness,0.8 ` +
        "leftClicks,2 rightClicks,2 chordClicks,1 zini,3 openings,2 islands,1",
    );
  }),
);

Deno.test({
  name: "info: STNB, RQP and throughput are as ms-toollib's tests say",
  ignore: lacksSharedData(),
  fn: inFolder(async ({ run }) => {
    const file = fileURLToPath(sharedFile("replays/avf-expert-3.avf"));
    const info = JSON.parse((await run(["info", file, "--json"])).out);
    const { recording } = readSource(Deno.readFileSync(file));
    const moves = recording.moves.filter(({ ms }) => ms <= 10_000);
    const begun = { ...measureRun({ ...recording, moves }), ms: 10_000 };
    assertAlmostEquals(stnbOf(begun, "expert"), 79.473331, 1e-6);
    assertEquals(info.stnb, stnbOf(measureRun(recording), "expert"));
    assertAlmostEquals(info.rqp, 19.098917, 1e-6);
    assertAlmostEquals(info.throughput, 0.881944, 1e-6);
  }),
});

Deno.test(
  "a game played here takes its path after it is filed, unless it is gone",
  inFolder(async ({ folder }) => {
    for (const archive of [sqliteArchive(folder), undefined]) {
      const open = () => openData({ store: fileStore(folder), archive });
      const { filing, history, warnings } = open();
      const game = playedGame(1);
      const { path } = withHand(game.recording);
      filing.add(game, () => {});
      history.addPath(game.result.id, path);
      await filing.done;
      const { recording } = await open().history.sourceOf(game.result);
      assertEquals([recording.moves, recording.path.pixels], [
        game.recording.moves,
        path.pixels,
      ]);
      await history.remove([game.result]);
      await history.addPath(game.result.id, path);
      assertEquals([await history.recordings([game.result.id]), warnings], [[
        undefined,
      ], []]);
    }
  }),
);

Deno.test(
  "stats --by-3bv: a line for each level and 3BV that has a win",
  inFolder(async ({ folder, run, json }) => {
    const games = [[1, 300], [1, 200], [2, 300], [1, 100, 2]].map((
      [n, paceMs, loseAfter],
      at,
    ) => playedGame(at, { recording: recordingOf(n, { paceMs, loseAfter }) }));
    const home = `${folder}/home`;
    await openData({ store: fileStore(home), archive: sqliteArchive(home) })
      .history.addAll(games);
    const lineOf = ({ result: { bbbv, ms, id } }, count) => (
      {
        level: "beginner",
        bbbv,
        games: count,
        bestSeconds: ms / 1000,
        ref: id,
        mode: "random",
      }
    );
    const lines = [lineOf(games[1], 2), lineOf(games[2], 1)].sort((a, b) =>
      a.bbbv - b.bbbv
    );
    assertEquals(await json("stats --by-3bv"), lines);
    assertEquals(
      await json(`stats --by-3bv --3bv ${lines[1].bbbv}-999 --until 2024`),
      [lines[1]],
    );
    assertMatch(
      (await run("stats --by-3bv")).out,
      /^Beginner\n3BV \d+: [\d.]+s +[\d.]+ 3BV\/s/,
    );
    const { code, err } = await run("history --3bv 9-1");
    assert(code === 2 && err.includes("MIN-MAX"));
  }),
);
