import { assertEquals, assertMatch } from "@std/assert";
import { encodeGameId } from "../../lib/formats/game_id.ts";
import { avf } from "../formats/samples.ts";
import { board } from "../support/boards.ts";
import { inFolder } from "../support/cli.ts";

/** A replay of a 1-2-1 whose middle, or else a mine, is opened after `ms`. */
const replayOf = (cell, ms) =>
  JSON.stringify({
    version: 1,
    board: encodeGameId(board("*.*", "...", "...", "...")),
    flood: true,
    win: "clear",
    moves: [0, 11 * 8, ms, cell * 8],
  });

Deno.test(
  "review: the report ends with the figures on speed",
  inFolder(async ({ folder, run }) => {
    Deno.writeFileSync(`${folder}/a.avf`, avf());
    const { out } = await run("review a.avf");
    assertMatch(
      out,
      /\nClicks 4; ZiNi 3; Wasted none; Correctness 100%; Throughput 0\.75; RQP 1\.69; Path 137 px\.\n$/,
    );
  }),
);

Deno.test(
  "insights: a line per kind, under the filters, with commands that work",
  inFolder(async ({ run, json, write }) => {
    for (let game = 0; game < 13; game++) {
      write(`${game}.json`, replayOf(game < 10 ? 1 : 0, 400 + game * 10));
    }
    await json("import .");
    const pattern = (lines) => lines.find(({ kind }) => kind === "1-2-1");
    const lines = await json("insights");
    assertEquals([lines.length, pattern(lines)], [8, {
      kind: "1-2-1",
      moves: 10,
      medianMs: 445,
      mistakes: 3,
      quickGuesses: 3,
    }]);
    assertEquals(pattern(await json("insights --won")).mistakes, 0);
    const { out } = await run("insights");
    assertMatch(out, /minesweeper train --kind 1-2-1/);
    const [, example] = /minesweeper (review \S+ --move 2)/.exec(out);
    assertMatch((await run(example)).out, /^Lost to a blunder/);
  }),
);
