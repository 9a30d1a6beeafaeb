import { assert, assertEquals, assertMatch } from "@std/assert";
import { existsSync } from "node:fs";
import { LEVELS } from "../../lib/engine/levels.ts";
import { CLI, exec, inFolder, ROOT } from "../support/cli.ts";
import {
  format1Entries,
  recordingOf,
  replayFile,
  writeEntries,
} from "../support/games.ts";
import { terminalTest } from "../support/terminal.ts";

const range = (length) => Array.from({ length }, (_, n) => n);

function writeReplays(folder, count, optionsOf = () => ({})) {
  Deno.mkdirSync(`${folder}/in/deep`, { recursive: true });
  for (const n of range(count)) {
    const path = `${folder}/in/${n % 2 ? "deep/" : ""}${n}.evf`;
    Deno.writeFileSync(path, replayFile(n, optionsOf(n)));
  }
}

/** Runs a command that gets a signal just before its `nth` commit or removal of a file. */
function interrupt(folder, args, signal, step, nth) {
  Deno.writeTextFileSync(
    `${folder}/signal.json`,
    JSON.stringify({ signal, step, nth }),
  );
  const preload = `--preload=${ROOT}tests/support/self_signal.ts`;
  return new Deno.Command(CLI[0], {
    args: ["run", "-qA", preload, CLI.at(-1), ...args],
    cwd: folder,
    env: { MINESWEEPER_HOME: `${folder}/home` },
  }).output();
}

async function kill(folder, args, step, nth) {
  const { signal } = await interrupt(folder, args, "SIGKILL", step, nth);
  assertEquals(signal, "SIGKILL", `No kill at ${step} ${nth}`);
}

/** Checks through a backup that every game is there once, with its replay. */
async function checkWhole(run, count) {
  const { out, err } = await run("export -");
  const games = out.split("\n").filter((it) => it.startsWith('{"result"'));
  assertEquals([games.length, new Set(games).size, err], [count, count, ""]);
  assert(games.every((line) => line.includes('"replay":')));
}

Deno.test(
  "import, history: a folder comes in once, and each ref is a source",
  inFolder(async ({ folder, run, json, write }) => {
    writeReplays(folder, 4, (n) => ({
      board: n ? LEVELS.beginner : LEVELS.expert,
      player: n === 3 ? "=Ada" : undefined,
      flags: n === 3,
      loseAfter: n === 2 ? 1 : undefined,
    }));
    write("in/bad.avf", "?");
    const first = await run("import in --json");
    assertEquals(JSON.parse(first.out), {
      added: 4,
      duplicates: 0,
      refused: 1,
    });
    assertMatch(`${first.code} ${first.err}`, /^1 minesweeper: in.bad.avf: /);
    assertEquals(await json("import in/deep"), [
      { added: 0, duplicates: 2, refused: 0 },
    ]);
    const [game, ...others] = await json("history");
    const { date, level, mode, result, style, imported } = game;
    assertEquals([date, level, mode, result, style, imported, others.length], [
      "2024-01-01T15:00:00.000Z",
      "beginner",
      "random",
      "won",
      "fl",
      true,
      3,
    ]);
    const [info] = await json(`info ${game.ref}`);
    assertEquals(
      [info.seconds, info.bbbv, info.player, info.date],
      [game.seconds, game.bbbv, "=Ada", date],
    );
    const found = await json("history --size 9x9 --won --style nf --limit 5");
    assertEquals(found.map(({ date }) => date), ["2024-01-01T13:00:00.000Z"]);
    const { out } = await run("history --csv --player ada");
    assertMatch(out, /^ref,date,.*\nimport-.*,'=Ada,.*\n$/);
    const [{ played, bestTimes }] = await json("stats --level beginner");
    assertEquals([played, bestTimes.length], [0, 2]);
    assertEquals((await run("history --imported --delete")).code, 2);
    await run(`history ${game.ref} --delete --force`);
    assertEquals(await json("history"), others);
    assertMatch((await run(`info ${game.ref}`)).err, /Cannot find .*import-/);
  }),
);

Deno.test(
  "export: it overwrites nothing unasked, and a cut backup is refused",
  inFolder(async ({ folder, run, json, write }) => {
    writeEntries(`${folder}/home`, range(6).flatMap((n) => format1Entries(n)));
    assertMatch((await run("stats --ascii")).out, /Time\n.*\*.*usual time/s);
    const before = await json("history");
    const oldPath = `home/replays/${before[0].ref}.json`;
    assertEquals((await json(`info ${oldPath}`))[0].bbbv, before[0].bbbv);
    write("out", "mine");
    assertMatch((await run("export out")).err, /exists.*--force/);
    assertEquals((await run("export out --force")).code, 0);
    Deno.removeSync(`${folder}/home`, { recursive: true });
    write("cut", Deno.readTextFileSync(`${folder}/out`).slice(0, -20));
    const { code, err } = await run("import cut");
    assertMatch(`${code} ${err}`, /^1 .*cut short/);
    assert(!existsSync(`${folder}/home`));
    await run("import out");
    assertEquals(await json("history"), before);
  }),
);

Deno.test(
  "migration: a kill loses nothing",
  { ignore: Deno.build.os === "windows" },
  inFolder(async ({ folder, run }) => {
    const home = `${folder}/home`;
    const recording = recordingOf(0);
    const entries = range(1600).flatMap((n) => format1Entries(n, recording));
    writeEntries(home, entries);
    const countIn = (name) => [...Deno.readDirSync(`${home}/${name}`)].length;
    // The first commit makes the file. A batch is 1000 games, whose replays go first.
    for (
      const [step, nth, ...left] of [
        ["commit", 1, 1600, 1600],
        ["commit", 2, 1600, 1600],
        ["removal", 501, 1600, 1100],
        ["removal", 1501, 1100, 600],
        ["commit", 2, 100, 100],
      ]
    ) {
      await kill(folder, ["history"], step, nth);
      assertEquals(["results", "replays"].map(countIn), left);
    }
    await checkWhole(run, 1600);
    assert(!existsSync(`${home}/results`) && !existsSync(`${home}/replays`));
  }),
);

Deno.test(
  "import: a kill or Ctrl+C loses nothing, and running it again ends it",
  { ignore: Deno.build.os === "windows" },
  inFolder(async ({ folder, run }) => {
    writeReplays(folder, 1000);
    const args = ["import", "in"];
    // The first commit makes the file, and each later one stores 250 games.
    await kill(folder, args, "commit", 3);
    await checkWhole(run, 250);
    const { code, stdout } = await interrupt(
      folder,
      args,
      "SIGINT",
      "commit",
      1,
    );
    const said = `${code} ${new TextDecoder().decode(stdout)}`;
    assertMatch(said, /^130 Cancelled\. Added \d+ games/);
    const stored = 250 + Number(/Added (\d+)/.exec(said)[1]);
    await kill(folder, args, "commit", 1);
    assert(stored < 1000);
    await checkWhole(run, stored);
    await run("import in");
    await checkWhole(run, 1000);
  }),
);

/** Runs code with `finish(count)`, which plays games in a window on the folder. */
function inWindow(folder, code, ...flags) {
  const script = `${folder}/window.${crypto.randomUUID()}.js`;
  const from = (path) => JSON.stringify(`${ROOT}${path}`);
  Deno.writeTextFileSync(
    script,
    `import { fileStore } from ${from("lib/terminal/file_store.ts")};
    import { sqliteArchive } from ${from("lib/terminal/sqlite_archive.ts")};
    import { start } from ${from("tests/support/controller.ts")};
    const player = start({
      store: fileStore(),
      archive: sqliteArchive(),
      newSeed: () => crypto.randomUUID(),
    });
    async function finish(count, width) {
      for (let game = 0; game < count; game++) {
        player.load("*" + ".".repeat(width + game));
        player.open(2);
        await player.controller.close();
      }
    }
    ${code}
    console.log(player.view.warning);`,
  );
  return exec(
    [Deno.execPath(), "run", "-qA", "--no-config", ...flags, script],
    {
      env: { MINESWEEPER_HOME: `${folder}/home` },
    },
  );
}

Deno.test(
  "history: windows can finish games while others migrate and import",
  inFolder(async ({ folder, run }) => {
    const recording = recordingOf(999);
    writeEntries(
      `${folder}/home`,
      range(1100).flatMap((n) => format1Entries(n, recording)),
    );
    writeReplays(folder, 300);
    const outputs = await Promise.all([
      ...[2, 20, 40].map((width) =>
        inWindow(folder, `await finish(10, ${width})`)
      ),
      run("import in"),
      run("import in"),
      run("history --json"),
    ]);
    assertEquals(
      outputs.map(({ code, err }) => code + err),
      Array(6).fill("0"),
    );
    assertEquals(
      outputs.slice(0, 3).map(({ out }) => out.trim()),
      Array(3).fill("undefined"),
    );
    await checkWhole(run, 1100 + 300 + 30);
  }),
);

Deno.test(
  "history: without SQLite, games are kept as files, which move in later",
  inFolder(async ({ folder, run, write }) => {
    write("none.js", 'throw new Error("No such module");');
    write("map.json", '{"imports":{"node:sqlite":"./none.js"}}');
    const without = (code) =>
      inWindow(folder, code, `--import-map=${folder}/map.json`);
    assertEquals((await without("await finish(2, 2)")).out, "undefined\n");
    assert(!existsSync(`${folder}/home/history.sqlite`));
    await checkWhole(run, 2);
    assertMatch((await without("await finish(1, 9)")).out, /has no SQLite/);
    await checkWhole(run, 3);
  }),
);

Deno.test(
  "history: starting and moving do not load SQLite",
  inFolder(async ({ folder, write }) => {
    write("spy.js", 'console.log("loaded"); throw new Error();');
    write("map.json", '{"imports":{"node:sqlite":"./spy.js"}}');
    const { out } = await inWindow(
      folder,
      `player.load("..*.*"); player.open(0);
      await player.controller.close();
      console.log("moved"); await finish(1, 2);`,
      `--import-map=${folder}/map.json`,
    );
    assertEquals(out, "moved\nloaded\nundefined\n");
  }),
);

terminalTest(
  "history: a typed folder is imported, and its best game watched",
  async (terminal, { folder }) => {
    writeReplays(folder, 12);
    const click = async (label) => {
      const rows = (await terminal.see(label)).split("\n");
      const y = rows.findIndex((row) => row.includes(label));
      const place = `${rows[y].indexOf(label) + 1};${y + 1}`;
      await terminal.type(`\x1b[<0;${place}M\x1b[<0;${place}m`);
    };
    await terminal.play();
    await terminal.type("m");
    await click("Import and backup");
    await terminal.see("Path");
    await terminal.type("in\r");
    await terminal.see("Added 12 games.");
    await click("Imported games");
    await click("Time");
    await terminal.type("1");
    await click("Watch");
    await terminal.see("Replay: Beginner");
  },
);

Deno.test(
  "a backup is told from a replay, and a damaged history from an empty one",
  inFolder(async ({ run, json, write }) => {
    write("board.txt", "*..");
    await run("--plain board.txt", "open c1\n");
    assertEquals(await json("history last"), await json("history"));
    await run("export all.jsonl");
    assertMatch(
      (await run("info all.jsonl")).err,
      /^[^\n]*it is a backup[^\n]*\n/,
    );
    assertMatch((await run("import -")).err, /save it as a file/);
    write("home/history.sqlite", "This is no database.".repeat(99));
    assertEquals(
      (await run("history")).out,
      "No finished game could be read.\n",
    );
  }),
);
