import { assertEquals, assertMatch } from "@std/assert";
import { avf, FACTS, largeSet, PLAYER, ROWS } from "../formats/samples.ts";
import { inFolder } from "../support/cli.ts";

Deno.test(
  "info: reads a folder at any depth, and names only its damaged files",
  inFolder(async ({ folder, run, json, write }) => {
    Deno.mkdirSync(`${folder}/games/old`, { recursive: true });
    Deno.writeFileSync(`${folder}/games/old/a.avf`, avf());
    write("games/board.txt", ROWS.join("\n"));
    write("games/notes.txt", "Some of my games");
    const [board, game, ...more] = await json("info games/");
    assertEquals([board.source, board.zini, more], ["games/board.txt", 3, []]);
    assertEquals(
      [game.source, game.player, game.date, game.effectiveClicks],
      ["games/old/a.avf", PLAYER, "2020-02-01T01:02:03", FACTS.effectiveClicks],
    );
    Deno.writeFileSync(`${folder}/games/cut.avf`, avf().subarray(0, 90));
    const { code, out, err } = await run("info games");
    assertEquals(code, 1);
    assertMatch(out, /played by Ada, 2020-02-01 01:02:03/);
    assertMatch(err, /^.*cut\.avf.*cut short\n.*Skipped 1 file.*\n$/);
  }),
);

Deno.test(
  "info: reads every line that generate prints",
  inFolder(async ({ run, json }) => {
    const { out } = await run("generate --level beginner --count 3 --json");
    assertEquals(
      (await json("info -", out)).map(({ id }) => id),
      out.trim().split("\n").map((line) => JSON.parse(line).id),
    );
  }),
);

Deno.test(
  "info, import: a set may hold restarts, and be larger than other files",
  inFolder(async ({ folder, run, json }) => {
    Deno.writeFileSync(`${folder}/day.evfs`, largeSet());
    const games = await json("info day.evfs");
    assertEquals(games.length, 260);
    assertEquals(games.slice(-2).map(({ result }) => result), [
      "unfinished",
      "won",
    ]);
    const { code, out, err } = await run("import day.evfs");
    assertEquals([code, err], [0, ""]);
    assertMatch(out, /^Added 1 game and left out 259 restarts\./);
    assertEquals(await json("import day.evfs"), [{
      added: 0,
      duplicates: 1,
      refused: 0,
    }]);
  }),
);
