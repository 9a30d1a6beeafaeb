import { assertEquals, assertMatch } from "@std/assert";
import { pathIn } from "../../lib/terminal/platform.ts";
import { avf } from "../formats/samples.ts";
import { exec, ROOT } from "../support/cli.ts";
import { terminalTest } from "../support/terminal.ts";

Deno.test("pathIn() reads a path as each system's terminal drops it", () => {
  const cases = [
    [
      "darwin",
      String.raw`/a\ b/com\~apple/Zoë\'s\ \(2\)\&.evf`,
      "/a b/com~apple/Zoë's (2)&.evf",
    ],
    ["linux", String.raw`'/a b/it'\''s\ .evf'`, String.raw`/a b/it's\ .evf`],
    ["linux", "/typed by hand/it's.evf", "/typed by hand/it's.evf"],
    ["windows", String.raw`\\nas\(old)\a.evf`, String.raw`\\nas\(old)\a.evf`],
    ["windows", String.raw`"C:\my games\a.evf"`, String.raw`C:\my games\a.evf`],
  ];
  for (const [os, typed, path] of cases) assertEquals(pathIn(typed, os), path);
});

terminalTest(
  "installed: a hint erases nothing, and a dragged path imports",
  async (terminal, { folder }) => {
    const { code, err } = await exec([
      Deno.execPath(),
      "run",
      "-A",
      ".tasks/install.ts",
    ], {
      cwd: ROOT,
      env: { DENO_INSTALL_ROOT: folder },
    });
    assertEquals(code, 0, err);
    Deno.writeFileSync(`${folder}/my game (2).avf`, avf());
    await terminal.tmux("pipe-pane", `cat > '${folder}/output'`);
    await terminal.type("bin/minesweeper --seed 3\n");
    await terminal.see("help");
    await terminal.type(" t");
    const hinted = await terminal.until(() => {
      const output = Deno.readTextFileSync(`${folder}/output`);
      return output.includes("assisted") && output;
    }, "the hint");
    assertEquals(hinted.includes("\x1b[2K\x1b[J"), false);
    await terminal.type("q");
    await terminal.see(/ready>$/m);
    await terminal.type("bin/minesweeper --plain\nmenu\nimport and backup\n");
    await terminal.type("path my\\ game\\ \\(2\\).avf \nimport\n");
    await terminal.see("Added 1 game");
  },
);

Deno.test({
  name: "a folder that Deno refuses is named, with a way through that works",
  // Deno guards this folder as it does a network drive on Windows.
  ignore: Deno.build.os !== "linux",
  async fn() {
    const folder = Deno.makeTempDirSync({ dir: "/dev/shm" });
    const play = (allowAll, ...args) =>
      exec([Deno.execPath(), "run", "-A", `${ROOT}.tasks/play.ts`, ...args], {
        env: { MINESWEEPER_HOME: folder, MINESWEEPER_ALLOW_ALL: allowAll },
      });
    try {
      Deno.writeFileSync(`${folder}/a.avf`, avf());
      for (const args of [["history"], ["info", `${folder}/a.avf`]]) {
        const { err } = await play("", ...args);
        assertMatch(err, /--allow-all; set MINESWEEPER_ALLOW_ALL=1/);
      }
      const { code, out, err } = await play("1", "import", `${folder}/a.avf`);
      assertEquals([code, err], [0, ""]);
      assertMatch(out, /^Added 1 game\./);
    } finally {
      Deno.removeSync(folder, { recursive: true });
    }
  },
});
