// Makes the sample of a data folder by playing a release, and reads its games back.
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { INPUTS, playerOf, storeOf } from "./player.ts";
import { terminalOf } from "./terminal.ts";
import { holdWorld, START } from "./world.ts";

const HOUR = 3_600_000;
const TINY = "--size 5x4 --mines 3";

/** When the sample is opened: on the day of its last game. */
export const LATER = START + 6 * HOUR;

/** Returns the lines that clear a dealt board, and one that loses it. */
function linesFor({ id }, { Game, decodeGameId, chooseMove }) {
  const { layout, start } = decodeGameId(id);
  const name = (cell) =>
    String.fromCharCode(97 + cell % layout.width) +
    (Math.floor(cell / layout.width) + 1);
  const game = new Game(layout);
  const win = [];
  for (let cell = start;; cell = chooseMove(game.position)) {
    game.play({ kind: "open", cell });
    win.push(`open ${name(cell)}`);
    if (game.isOver) return { win, mine: name(layout.mined.indexOf(1)) };
  }
}

export async function recordFolder(library, checkout, stored) {
  using terminal = terminalOf(checkout);
  // A day before, so that the first daily is not today's.
  let start = START - 24 * HOUR;
  const run = async (line, isKilled?) => {
    const options = { start, isKilled };
    const [{ out, err, status }] = await terminal.run([line], options);
    // Chance follows the time, so the next game gets the board just generated.
    if (!line.startsWith("generate")) start += HOUR / 6;
    if (status && !isKilled) throw new Error(`Cannot run ${line}: ${err}`);
    return out;
  };
  /** Plays the lines that `choose` picks on the board that `options` deal. */
  const play = async (options, choose, isKilled?) => {
    const dealt = JSON.parse(await run(`generate ${options} --json`));
    const typed = choose(linesFor(dealt, library)).join("; ");
    return run(`${options} --plain < ${typed}`, isKilled);
  };
  const beginner = "--level beginner --mode no-guess";

  await run("--plain < menu; keys; vim; back; paper; beginner; no-guess; back");
  await play("--daily", ({ win }) => ["hint", ...win.slice(1)]);
  start += 24 * HOUR;
  await play("--daily --date 2026-03-01", ({ mine }) => [`open ${mine}`]);
  await play(beginner, ({ win, mine }) => [win[0], `flag ${mine}`, ...win]);
  await play(beginner, ({ win, mine }) => [win[0], `open ${mine}`]);
  await play(beginner, ({ win }) => [win[0], "hint", ...win]);
  await play(`${TINY} --mode fair --seed 4`, ({ win }) => win);
  await run("import inputs/ada.rawvf inputs/zoe.evf inputs/formula.rawvf");
  await run("insights");
  await run("train --lesson --plain < quit");
  await run("train --kind one-clue --plain < open a1; open h6; open a6");
  const edited = await run(
    "edit inputs/typed.txt --cut left --plain < flag e1; share; 2",
  );

  await run("--plain < menu; import and backup; save a backup");

  // The unfinished games.
  const listed = await run("history --level beginner --won --style fl --json");
  const own = JSON.parse(listed.split("\n")[0]);
  await run(`race ${own.ref} --plain < flag a1; flag i9`);
  const links = [/p1-\S+/.exec(edited)[0], await raceLink(library)];
  await run(`${links[1]} --plain < flag a1; flag a5; flag f5`);
  await play("--daily", ({ win }) => win.slice(1, 4));
  await play(beginner, ({ win }) => [win[0], "hint", "pause"]);
  await play(beginner, ({ win }) => win.slice(0, 2), "killed");
  await run("export backup.jsonl");

  for (const name of ["home", "backup.jsonl"]) {
    const to = new URL(name, stored);
    cpSync(join(terminal.folder, name), to, { recursive: true });
  }
  return links;
}

/** Wins a game, and returns the link that challenges a friend to beat it. */
async function raceLink(library) {
  using world = holdWorld();
  const player = playerOf(library, world);
  const { layout } = library.readSource(
    Deno.readFileSync(new URL("board.txt", INPUTS)),
  );
  await player.take("start {}");
  await player.take("file board.txt");
  for (const [cell, isMined] of [...layout.mined.entries()].reverse()) {
    if (!isMined) await player.take(`open ${cell}`);
  }
  return player.controller.view.linkId;
}

/** Returns what the controller shows of the documents in a data folder, and of links. */
export async function openDocuments(library, home, links) {
  const documents = readdirSync(home, { recursive: true })
    .filter((name) => name.endsWith(".json")).map((name) => [
      name.replaceAll("\\", "/").slice(0, -".json".length),
      Deno.readTextFileSync(join(home, name)),
    ]);
  const afresh = async (use) => {
    using world = holdWorld(LATER);
    const player = playerOf(library, world, storeOf(new Map(documents)));
    await player.take('start {"resume":true,"seed":"later"}');
    return await use(player);
  };
  const after = (...steps) =>
    afresh(async (player) => {
      for (const step of steps) await player.take(step);
      return player.take("wait 0");
    });
  const rowsOf = async (player) => {
    await player.take("games");
    return player.controller.view.sheet.items.flatMap((it) => it.rows ?? []);
  };
  const seen = {
    "the resumed game": await after(),
    "a key of the preset": await after("key G", "key x"),
    "the mistake that is due": await after("train"),
    "the edited position": await after("show editor", "undo"),
    "a finished daily": await after("show daily 2026-03-09"),
  };
  for (const link of links) seen[link] = await after(`text ${link}`);
  for (const at of (await afresh(rowsOf)).keys()) {
    const fields = await afresh(async (player) => {
      const rows = await rowsOf(player);
      player.controller.send(rows[at].command);
      const { isPaused } = await player.take("wait 0");
      return { ...await player.take(isPaused ? "pause" : "left"), isPaused };
    });
    // The order of the list is free, so a game goes by its size and cursor.
    const width = fields.tiles.indexOf("/");
    seen[`the game ${width} wide, at ${fields.cursor}`] = fields;
  }
  return seen;
}
