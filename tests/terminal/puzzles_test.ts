import { assert, assertEquals } from "@std/assert";
import { inFolder } from "../support/cli.ts";

Deno.test(
  "puzzles: generate, info and a bot agree on a seed's board and its grade",
  inFolder(async ({ json }) => {
    const [made] = await json("generate --level puzzle --seed 3");
    assert(made.hardSteps >= 4);
    const [info] = await json(`info ${made.id}`);
    assertEquals(info.hardSteps, made.hardSteps);
    const [dealt] = await json("--plain --level puzzle --seed 3", "quit");
    const [given] = await json(`--plain ${made.id}`, "quit");
    assertEquals([dealt.status, dealt.rows], ["playing", given.rows]);
    const [asked] = await json(
      "generate --level beginner --mines 16 --hard-steps 2 --seed 3",
    );
    assert(asked.hardSteps >= 2);
  }),
);

Deno.test(
  "strict: a bot's lucky guess loses, on a SOURCE too",
  inFolder(async ({ json, write }) => {
    write("board.txt", "*....\n.....\n.....\n.....\n*.*.*\n..*..\n");
    const last = async (options) =>
      (await json(`--plain ${options}board.txt`, "open 4 0\nopen 0 5")).at(-1)
        .status;
    assertEquals([await last(""), await last("--strict ")], [
      "playing",
      "lost",
    ]);
  }),
);
