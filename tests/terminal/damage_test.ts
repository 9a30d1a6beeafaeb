import { assert, assertEquals, assertMatch } from "@std/assert";
import { DatabaseSync } from "node:sqlite";
import { CLI, inFolder } from "../support/cli.ts";
import {
  backupText,
  fillHome,
  gamesIn,
  openHome,
  zeroBlockAt,
} from "../support/damage.ts";

const namesIn = (folder) =>
  [...Deno.readDirSync(folder)].map(({ name }) => name).sort();

Deno.test(
  "damage: each command counts the loss and fails, until a backup is restored",
  inFolder(async ({ folder, run }) => {
    const games = await fillHome(`${folder}/home`, 40);
    const read = (name) => Deno.readTextFileSync(`${folder}/${name}`);
    await run("export all.jsonl");
    const good = read("all.jsonl");
    zeroBlockAt(`${folder}/home`, `replays/${games[20].result.id}{`);
    const answers = await Promise.all(
      [
        "history --json",
        "stats",
        "insights --limit 1",
        "export all.jsonl --force",
      ]
        .map((args) => run(args)),
    );
    for (const { code, err } of answers) {
      assertMatch(
        `${code} ${err}`,
        /^1 .*is damaged.*lacks the replays of \d+ games/s,
      );
    }
    assertEquals(answers[0].out.trim().split("\n").length, 40);
    assertEquals(
      answers[3].out,
      'Saved an incomplete backup as "all.incomplete.jsonl", and kept "all.jsonl" as it was.\n',
    );
    assertEquals(read("all.jsonl"), good);
    const restored = await run("import all.jsonl");
    assertMatch(
      `${restored.code} ${restored.out}`,
      /^0 Added [1-9].*kept as .*history\.damaged\.sqlite\.\nThese names/,
    );
    const short = await run("import all.incomplete.jsonl --json");
    assertMatch(`${short.code} ${short.err}`, /^1 .*backup is incomplete/);
    const { code, out, err } = await run("export -");
    assertEquals([code, gamesIn(out), err], [0, gamesIn(good), ""]);
  }),
);

Deno.test(
  "export: a repair does not let a fuller backup be replaced, but deleting games does",
  inFolder(async ({ folder, run }) => {
    const games = await fillHome(`${folder}/home`, 40);
    const read = () => Deno.readTextFileSync(`${folder}/all.jsonl`);
    const good = await backupText(openHome(`${folder}/home`));
    Deno.writeTextFileSync(`${folder}/all.jsonl`, good);
    zeroBlockAt(`${folder}/home`, `replays/${games[20].result.id}{`);
    const rest = await backupText(openHome(`${folder}/home`));
    Deno.writeTextFileSync(`${folder}/rest.jsonl`, rest);
    await run("import rest.jsonl");
    const { code, err } = await run("export all.jsonl --force");
    assertMatch(`${code} ${err}`, /^1 .*"all.jsonl" may hold.*Import it/);
    assertEquals(read(), good);
    assertEquals((await run("export rest.jsonl --force")).code, 0);
    Deno.removeSync(`${folder}/home/history.damaged.sqlite`);
    await openHome(`${folder}/home`).history.remove([games[0].result]);
    assertEquals((await run("export all.jsonl --force")).code, 0);
    assertEquals(gamesIn(read()).length, 39);
  }),
);

Deno.test(
  "export: a signal leaves no draft",
  { ignore: Deno.build.os === "windows" },
  inFolder(async ({ folder }) => {
    await fillHome(`${folder}/home`, 3);
    // The lock keeps each export waiting, with its draft open.
    const other = new DatabaseSync(`${folder}/home/history.sqlite`);
    other.exec("BEGIN EXCLUSIVE");
    const stop = async (signal) => {
      const child = new Deno.Command(CLI[0], {
        args: [...CLI.slice(1), "export", signal],
        cwd: folder,
        env: { MINESWEEPER_HOME: `${folder}/home` },
      }).spawn();
      let hasEnded = false;
      const status = child.status.finally(() => hasEnded = true);
      while (!namesIn(folder).some((name) => name.startsWith(signal))) {
        assert(!hasEnded);
        await new Promise((done) => setTimeout(done, 5));
      }
      child.kill(signal);
      return (await status).code;
    };
    const codes = await Promise.all(["SIGINT", "SIGTERM", "SIGHUP"].map(stop));
    other.close();
    assertEquals([codes, namesIn(folder)], [[130, 143, 129], ["home"]]);
  }),
);

Deno.test(
  "damage: a history whose file is gone replaces no backup",
  inFolder(async ({ folder, run }) => {
    await fillHome(`${folder}/home`, 3);
    await run("export all.jsonl");
    const good = Deno.readTextFileSync(`${folder}/all.jsonl`);
    Deno.removeSync(`${folder}/home/history.sqlite`);
    assertEquals((await run("export all.jsonl --force")).code, 1);
    assertEquals(Deno.readTextFileSync(`${folder}/all.jsonl`), good);
  }),
);
