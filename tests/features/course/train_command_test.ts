import { assertStringIncludes } from "@std/assert";
import { inFolder } from "../../support/cli.ts";

Deno.test(
  "train: a player with a record, though no lesson or drill, is no newcomer",
  inFolder(async ({ run }) => {
    const { out } = await run("--plain --size 2x1 --mines 1", "open a1\n");
    assertStringIncludes(out, "You win!");
    assertStringIncludes((await run("train --plain")).out, "Mastered: 0 of 8");
  }),
);
