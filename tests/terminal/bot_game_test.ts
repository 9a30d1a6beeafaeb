import { assert, assertEquals, assertMatch } from "@std/assert";
import { CLI, exec, inFolder, ROOT } from "../support/cli.ts";

const BOARD = "*...\n....\n...*\n";

const hasPython = await exec(["python3", "-V"]).then(() => true, () => false);

Deno.test(
  "bot: each line gets the state, and a bad one an error as well",
  inFolder(async ({ folder, json, write }) => {
    write("board.txt", BOARD);
    const lines = [
      "open 3 0",
      "flag 0 0\r",
      "open 1 1",
      "flag 1 1",
      "open 4 0",
      "",
      "dig 1 1",
      "chord 1 1",
      "new",
      "flag 1 0",
      "flag 0 0",
      "open 3 2",
      "open 2 0",
      "quit",
      "new",
    ];
    const replies = await json("--plain board.txt", lines.join("\n"));
    const shown = replies.map(({ status, minesLeft, rows }) =>
      `${status} ${minesLeft} ${rows.join("/")}`
    );
    assertEquals(shown, [
      "ready 2 HHHH/HHHH/HHHH",
      "playing 2 H100/H111/HHHH",
      ...Array(6).fill("playing 1 F100/H111/HHHH"),
      "won 0 *100/1111/001*",
      "ready 2 HHHH/HHHH/HHHH",
      "ready 1 HFHH/HHHH/HHHH",
      "ready 0 FFHH/HHHH/HHHH",
      ...Array(3).fill("lost 0 *FHH/HHHH/HHH*"),
    ]);
    const errors = replies.flatMap(({ error }, at) => error ? [at] : []);
    assertEquals(errors, [5, 6, 7]);
    assertMatch(replies[5].error, /X is 0 to 3/);
    assertEquals([...Deno.readDirSync(folder)].map((it) => it.name), [
      "board.txt",
    ]);
  }),
);

for (const mode of ["random", "no-guess"]) {
  Deno.test(
    `bot: it, autoplay and generate have the same ${mode} boards for a seed`,
    inFolder(async ({ json }) => {
      const options = `--level beginner --mode ${mode} --seed s`;
      const boards = await json(`generate ${options} --start 1,2 --count 5`);
      const games = await json(
        `autoplay ${options} --start 1,2 --games 5 --each --threads 2`,
      );
      const { wins } = games.pop();
      assertEquals(
        games.map(({ game, id }) => [game, id]),
        boards.map(({ id }, at) => [at + 1, id]),
      );
      assertEquals(games.filter((it) => it.result === "won").length, wins);
      // Game 2 is skipped without a move, and still counts.
      const played = boards.filter((_, at) => at !== 1);
      const lines = boards.map(({ rows }, at) => {
        const y = rows.findIndex((row) => row.includes("*"));
        const moves = `open 1 2\nopen ${rows[y].indexOf("*")} ${y}\n`;
        return `${at === 1 ? "" : moves}new\n`;
      });
      const ends = (await json(`--plain ${options}`, lines.join("")))
        .filter(({ status }) => status === "lost");
      const minesOf = ({ rows }) => rows.join().replace(/[^*,]/g, ".");
      assertEquals(ends.map(minesOf), played.map(minesOf));
    }),
  );
}

Deno.test(
  "bot: a fair game spares a forced guess",
  inFolder(async ({ json }) => {
    const game = "open 1 0\nopen 0 0\nnew\n";
    const options = "--plain --size 3x1 --mines 1 --seed s --mode";
    const losses = async (mode) =>
      (await json(`${options} ${mode}`, game.repeat(20)))
        .filter(({ status }) => status === "lost").length;
    assertEquals(await losses("fair"), 0);
    assert(await losses("random") > 0);
  }),
);

Deno.test(
  "bot: a wrong call is refused before any line",
  inFolder(async ({ run }) => {
    for (const args of ["--json", "--plain --json --daily"]) {
      const { code, out } = await run(args);
      assertEquals([code, out], [2, ""], args);
    }
  }),
);

Deno.test({
  name: "bot: the one in the docs has ten lines, and plays its hundred games",
  ignore: !hasPython && !Deno.env.get("CI"),
  fn: inFolder(async ({ folder, write }) => {
    const page = Deno.readTextFileSync(`${ROOT}docs/reference/commands.md`);
    const [, bot] = /```python\n(.*?)\n```/s.exec(page);
    assertEquals(bot.split("\n").length, 10);
    write("minesweeper", `#!/bin/sh\nexec '${CLI.join("' '")}' "$@"\n`);
    Deno.chmodSync(`${folder}/minesweeper`, 0o755);
    const { code, out, err } = await exec(["python3", "-c", bot], {
      env: { PATH: `${folder}:${Deno.env.get("PATH")}` },
    });
    assertEquals([code, err], [0, ""]);
    assertMatch(out, /^(Game \d+: (won|lost)\n){100}$/);
  }),
});
