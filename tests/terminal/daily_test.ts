import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { dailyBoard } from "../../lib/generator/daily.ts";
import { inFolder } from "../support/cli.ts";

const DAY = "2024-02-29";

Deno.test(
  "daily: an earlier day is played by its date, and listed by stats",
  inFolder(async ({ run, json }) => {
    assertEquals(await json("stats --daily"), []);
    const mine = dailyBoard(DAY).layout.mined.indexOf(1);
    const lose = `open ${"abcdefghijklmnop"[mine % 16]}${(mine >> 4) + 1}\n`;
    const played = await run(`--plain --daily --date ${DAY}`, lose);
    assertStringIncludes(played.out, `Daily ${DAY}`);
    const [{ seconds, ...day }, ...others] = await json("stats --daily");
    assertEquals([day, typeof seconds, others], [
      { date: DAY, result: "lost", assisted: false, late: true },
      "number",
      [],
    ]);
    assertMatch(
      (await run("stats --daily")).out,
      /2024-02-29 +Lost after[^]*Streak 0 days/,
    );
    const [{ rows }] = await json(`generate --daily --date ${DAY}`);
    assertEquals(rows.join("").indexOf("*"), mine);
  }),
);

Deno.test(
  "daily: a date that cannot be played is a wrong call",
  inFolder(async ({ run }) => {
    const calls = {
      "--daily --date 2023-02-29": "give a real day",
      "--daily --date 9999-01-01": "today is",
      [`--date ${DAY}`]: "without --daily",
      "stats --daily --won": "--won",
    };
    for (const [call, cause] of Object.entries(calls)) {
      const { code, err } = await run(call);
      assertEquals(code, 2);
      assertStringIncludes(err, cause);
    }
  }),
);
