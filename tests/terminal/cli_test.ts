import {
  assert,
  assertEquals,
  assertMatch,
  assertStringIncludes,
} from "@std/assert";
import config from "../../deno.json" with { type: "json" };
import { dataFolder, fileStore } from "../../lib/terminal/file_store.ts";
import { helpLines } from "../../lib/terminal/help.ts";
import { SUBCOMMANDS } from "../../lib/terminal/subcommands.ts";
import { CLI, exec, inFolder } from "../support/cli.ts";
import { start } from "../support/controller.ts";

const test = (name, body) => Deno.test(`cli: ${name}`, inFolder(body));

const REFUSALS = [
  ["--colour", 2, /"--colour".*--level/],
  ["-x", 2, /"-x"/],
  ["--no-seed=1", 2, /--no-seed/],
  ["stats --mines 5", 2, /"--mines".*--json/],
  ["--level huge", 2, /"huge".*expert, 8x8.*classic/],
  ["--level puzzle --mode fair", 2, /--mode fair on a board with hard steps/],
  ["generate --size 4x4 --mines 2 --hard-steps 9", 1, /hard steps/],
  ["--level 3x3x9", 2, /9 mines/],
  ["--theme", 2, /--theme.*meadow/],
  ["--mines -5", 2, /"-5".*1 to 199/],
  ["--mines 1e2", 2, /"1e2"/],
  ["--size 5x5 --mines 25", 2, /"25".*1 to 24/],
  ["--size 1001x5", 2, /1000x1000/],
  ["--size big", 2, /WIDTHxHEIGHT/],
  ["--size 9x9 --level expert", 2, /--level and --size/],
  ["--mode fair --logic deep", 2, /no-guess/],
  ["--daily --level expert", 2, /--level with --daily/],
  ["generate --start 20,0", 2, /0,0 to 19,9/],
  ["autoplay", 2, /--games/],
  ["solve", 2, /solve SOURCE/],
  ["stat", 2, /"stat".*stats/],
  ["expert", 2, /--level expert/],
  ["--seed", 2, /--seed without a value/],
  ["convert a.txt b.png", 2, /\.mbf/],
  ["info no\x1b[2Jwhere.avf", 1, /^[ -~]*No such file/],
  ["solve .", 1, /directory/],
  ["info .", 1, /board or a replay in the folder/],
  ["info /dev/zero", 1, /16 MiB/],
  ["review", 1, /finished game/],
  ["generate --size 2x2 --mines 1 --mode no-guess", 1, /Cannot make/],
  ["--size 2x2 --mines 1 --mode no-guess", 1, /Cannot make/],
  ["completions ksh", 2, /"ksh".*bash, zsh or fish/],
  ["play", 1, /without a terminal/],
];

test("a wrong call or bad input gets one line that names the cause", async ({ run }) => {
  for (const [args, status, message] of REFUSALS) {
    const { code, out, err } = await run(args);
    assertEquals(
      [code, out, err.split("\n").length],
      [status, "", 2],
      `${args}: ${err}`,
    );
    assertMatch(err, message);
  }
});

test("--help groups the commands and keeps to the common options", async ({ run }) => {
  const { out } = await run("--help");
  for (const { usage } of Object.values(SUBCOMMANDS)) {
    assertStringIncludes(out, `  ${usage} `);
  }
  assertMatch(out, /Your games:[^]*--level[^]*Examples:/);
  assert(!out.includes("--threads"));
  assertEquals((await run("--version")).out, `minesweeper ${config.version}\n`);
});

Deno.test("a command's help fits 80 columns, and has just the options that it takes", () => {
  for (const [name, { options }] of Object.entries(SUBCOMMANDS)) {
    const lines = helpLines(name);
    assertEquals(
      lines.flatMap((line) => /^ +--([\w-]+)/.exec(line)?.[1] ?? []),
      options,
    );
    assertEquals(
      [...lines, ...helpLines()].filter((it) => it.length >= 80),
      [],
    );
  }
});

test("--level ranked is the 8x8 board", async ({ json }) => {
  const [{ width, height, mines }] = await json("generate --level ranked");
  assertEquals([width, height, mines], [8, 8, 10]);
});

test("generate repeats by seed, and its IDs and text hold the same boards", async ({ run, json }) => {
  const options =
    "generate --level beginner --start 2,3 --mode no-guess --seed";
  const [first, second] = await json(`${options} 007 --count 2`);
  assertEquals([first.width, first.mines, first.start], [9, 10, {
    x: 2,
    y: 3,
  }]);
  assert(
    first.id !== second.id && first.id !== (await json(`${options} 7`))[0].id,
  );
  const { out } = await run(`${options} 007`);
  for (
    const [facts] of [await json("info -", out), await json(`info ${first.id}`)]
  ) {
    assertEquals([facts.rows, facts.bbbv], [first.rows, first.bbbv]);
  }
});

test("info gives a board's ID, and takes one pasted with its label", async ({ json }) => {
  const [{ id, rows }] = await json("generate --seed 1");
  for (const pasted of [id, `${id}.`, `ID\t${id}`]) {
    const [facts] = await json(`info ${pasted}`);
    assertEquals([facts.id, facts.rows], [id, rows]);
  }
});

test("/dev/stdin is standard input, and needs no more permissions", async ({ json }) => {
  assertEquals((await json("info /dev/stdin", "*..\n"))[0].rows, ["*.."]);
});

test("generate ends quietly when its reader has had enough", async () => {
  const { out, err } = await exec([
    "sh",
    "-c",
    '"$@" generate --count 999999 | head -1',
    "sh",
    ...CLI,
  ]);
  assertEquals([out.length, err], [21, ""]);
});

test("solve gives the odds, the safe cell and the reason", async ({ run, json }) => {
  const [solved] = await json("solve -", "3x2x2\n121\nHHH\n");
  assertEquals(solved.mineProbability, [null, null, null, 1, 0, 1]);
  assertEquals([solved.exact, solved.safe, solved.best, solved.mined.length], [
    true,
    [{ x: 1, y: 1 }],
    { x: 1, y: 1 },
    2,
  ]);
  assertEquals(solved.hint.cells, solved.safe);
  assertMatch(
    (await run("solve -", "2x2x1\n1H\nHH\n")).out,
    /33%[^]*no safe move/i,
  );
  const { code, err } = await run("solve -", "3x2x2\n303\nHHH\n");
  assertEquals(code, 1);
  assertMatch(err, /at \d,0/);
});

test("convert overwrites only when told to, and info goes on past a bad file", async ({ run, json, write }) => {
  write("a.txt", "*..\n..*\n");
  write("b.mbf", "precious");
  assertMatch((await run("convert a.txt b.mbf")).err, /exists.*--force/);
  const { code, out, err } = await run("info b.mbf a.txt");
  assertEquals([
    code,
    /b\.mbf/.test(err),
    /a\.txt: txt, 3x2, 2 mines/.test(out),
  ], [1, true, true]);
  assertEquals((await run("convert a.txt b.mbf --force")).code, 0);
  assertEquals((await json("info b.mbf"))[0].rows, ["*..", "..*"]);
});

test("stats, review, solve and convert read the last game", async ({ run, json, folder }) => {
  assertEquals(await json("stats"), []);
  const player = start({
    store: fileStore(`${folder}/home`),
    rows: ["...", "*.*"],
  });
  player.open(0, 1, 2);
  player.wait(2000);
  player.open(3);
  await player.controller.close();
  const [{ level, mode, played, won, bestScore, bestSeconds }] = await json(
    "stats",
  );
  assertEquals([level, mode, played, won, bestScore, bestSeconds], [
    "3x2x2",
    "random",
    1,
    0,
    3,
    null,
  ]);
  assertMatch((await run("stats")).out, /Played 1 +Won 0/);
  assertMatch((await run("review")).out, /Accuracy[^]*\(0,1\): a blunder/);
  assertEquals((await json("solve last"))[0].safe, [{ x: 1, y: 1 }]);
  assertEquals((await json("info last"))[0].id, player.view.gameId);
  await run("convert last game.evf");
  const [{ moves }] = await json("review game.evf");
  const { x, y, kind, verdict, risk, lowestRisk } = moves.at(-1);
  assertEquals([moves[0].verdict, x, y, kind, verdict, risk, lowestRisk], [
    "opening",
    0,
    1,
    "open",
    "blunder",
    1,
    0,
  ]);
  const [{ result, seconds, clicks }] = await json("info game.evf");
  assertEquals([result, seconds, clicks], ["lost", 2, {
    left: 4,
    right: 0,
    chord: 0,
  }]);
});

test("autoplay gives one result for a seed at any thread count", async ({ json }) => {
  const options =
    "autoplay --size 8x8 --mines 14 --games 200 --seed a --threads";
  const [[one], [three]] = [
    await json(`${options} 1`),
    await json(`${options} 3`),
  ];
  assertEquals([one.games, one.wins], [200, three.wins]);
  assert(one.wins > 50 && one.interval[0] < one.wins / 200);
});

Deno.test("dataFolder: follows the platform", () => {
  const folder = (env, os) => dataFolder((name) => env[name], os);
  assertEquals(folder({ MINESWEEPER_HOME: "/m", HOME: "/h" }, "linux"), "/m");
  assertEquals(
    folder({ XDG_DATA_HOME: "/x", HOME: "/h" }, "linux"),
    "/x/minesweeper-deno",
  );
  assertEquals(
    folder({ XDG_DATA_HOME: "x", HOME: "/h" }, "linux"),
    "/h/.local/share/minesweeper-deno",
  );
  assertEquals(
    folder({ HOME: "/h" }, "darwin"),
    "/h/Library/Application Support/minesweeper-deno",
  );
  assertEquals(folder({ APPDATA: "C:/a" }, "windows"), "C:/a/minesweeper-deno");
});
