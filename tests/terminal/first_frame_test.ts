import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { avf } from "../formats/samples.ts";
import { CLI, exec, inFolder, ROOT } from "../support/cli.ts";

const MOST_MODULES = 150;

/** All that a first board needs of the parts that are mostly loaded later. */
const NEEDED = {
  coach: [],
  solver: [],
  screenshot: [],
  generator: ["board_settings", "modes", "random_board", "seeds"],
  // Saves hold these formats, and their text is cleaned for the terminal.
  formats: [
    ..."dates game_id link_id own_replay".split(" "),
    ..."decode_text plain_text refusal".split(" "),
  ],
  "terminal/commands": ["play"],
  "terminal/plain": [],
  "terminal/sheet": [],
};
const NOT_NEEDED =
  /^node:|^storage.(history|query|statistics|backup|import)|^terminal.(help|sources|salvage)|^features.*(screens|jobs)$/;

async function firstFrame(folder, ...args) {
  const probe = `--preload=${ROOT}tests/terminal/first_frame_probe.ts`;
  const { out, err } = await exec([...CLI.toSpliced(2, 0, probe), ...args], {
    cwd: folder,
    env: { MINESWEEPER_HOME: `${folder}/home`, TERM: "xterm" },
  });
  assertEquals(err, "");
  return JSON.parse(out);
}

function isNeeded(name) {
  const part = Object.keys(NEEDED).find((it) => name.startsWith(`${it}/`));
  return part
    ? NEEDED[part].includes(name.slice(part.length + 1))
    : !NOT_NEEDED.test(name);
}

Deno.test(
  "first frame: a new or a resumed game loads only what it needs",
  inFolder(async ({ folder, run }) => {
    const fresh = await firstFrame(folder);
    await run("--plain --level expert --seed 1", "open a1\n");
    const resumed = await firstFrame(folder);
    assertStringIncludes(resumed.frame, "Expert");
    for (const { modules } of [fresh, resumed]) {
      const names = modules.map((url) => url.replace(/.*\/lib\/|\.ts$/g, ""));
      assert(names.includes("terminal/ui"));
      assertEquals(names.filter((name) => !isNeeded(name)), []);
      assert(names.length <= MOST_MODULES, `${names.length} modules`);
    }
  }),
);

Deno.test(
  "first frame: a command line that opens something shows no other board",
  inFolder(async ({ folder, write }) => {
    write("board.txt", "..*.*\n");
    Deno.writeFileSync(`${folder}/a.avf`, avf());
    const titles = {
      "--daily": "Daily",
      "board.txt": "5x1",
      "review a.avf": "5x3x2",
    };
    for (const [args, title] of Object.entries(titles)) {
      const { frame } = await firstFrame(folder, ...args.split(" "));
      assertStringIncludes(frame, title);
    }
  }),
);
