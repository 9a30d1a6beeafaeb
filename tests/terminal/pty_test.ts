import {
  assert,
  assertEquals,
  assertMatch,
  assertStringIncludes,
} from "@std/assert";
import { ROOT } from "../support/cli.ts";
import {
  GAME,
  RESTORED,
  TAKEN_OVER,
  terminalTest,
} from "../support/terminal.ts";
import { click } from "../support/terminal_ui.ts";

const preloading = (file) => GAME.replace("'-P'", `'-P' --preload ${file}`);

const [HOME, RIGHT, LEFT] = ["\x1b[H", "\x1b[C", "\x1b[D"];

terminalTest(
  "pty: win and lose by keyboard, then review",
  async (terminal, { write, json }) => {
    write("board.txt", "..*.*\n");
    await terminal.play("board.txt");
    await terminal.type(`${HOME} lll\r`);
    assertMatch(await terminal.see("You win!"), /Score 3 +Best 3/);
    await terminal.type(`r${HOME} ll `);
    assertMatch(
      await terminal.see(/You lose! .*\w/),
      /1 │\[✹\]│ 2 │ ✱[^]*Score 2 +Best 3/,
    );
    await terminal.type("v");
    await terminal.see(/Review[^]*Accuracy/);
    await terminal.type("nq");
    await terminal.see("status 0");
    assertEquals(
      (await json("stats")).map(({ played, won }) => [played, won]),
      [[2, 1]],
    );
  },
);

terminalTest(
  "pty: win by mouse, in ASCII under LANG=C and NO_COLOR",
  async (terminal, { write }) => {
    write("board.txt", "*..*.\n");
    const lines = (await terminal.play("board.txt", "LANG=C NO_COLOR=1")).split(
      "\n",
    );
    const y = lines.findIndex((line) => line.includes("#"));
    const at = (cell) => `${lines[y].indexOf("#") + 1 + 4 * cell};${y + 1}`;
    await terminal.type(
      click(0, at(1)) + click(2, at(0)) + click(1, at(1)) + click(0, at(4)),
    );
    assertMatch(await terminal.see("You win!"), /^[ -~\n]+$/);
  },
);

terminalTest(
  "pty: a burst of keys, pastes and junk loses and adds nothing",
  async (terminal) => {
    await terminal.play("--size 300x1 --mines 250");
    const junk = [
      "",
      "\x1b[15~",
      "\x1b[200~quit now\x1b[201~",
      "\x1b\x1b",
      "\x1bf",
      "é💣\0",
      "\x1b[<35;1;1M",
    ];
    const burst = Array.from(
      { length: 70 },
      (_, at) =>
        `${at % 2 ? "f" : "а"}${junk[at % junk.length]}${RIGHT}${RIGHT}${LEFT}`,
    );
    await terminal.type(HOME + burst.join(""));
    assertMatch(
      await terminal.see(/Mines 180[^]*⚑>■/),
      /columns \d+-\d+ of 300/,
    );
  },
);

terminalTest(
  "pty: shrinking gives a notice, and growing the intact game",
  async (terminal) => {
    await terminal.play("--seed 1");
    await terminal.type("f");
    const before = await terminal.see("Mines 39");
    await terminal.tmux("resize-window", "-x", "10", "-y", "3");
    await terminal.see("Too small");
    await terminal.tmux("resize-window", "-x", "80", "-y", "24");
    await terminal.see(before);
  },
);

terminalTest("pty: every way out restores the terminal", async (terminal) => {
  const ways = [
    [() => terminal.type("q"), 0],
    [() => terminal.type("\x03"), 130],
    [() => terminal.signal("SIGTERM"), 143],
    [() => terminal.signal("SIGHUP"), 129],
  ];
  for (const [leave, status] of ways) {
    await terminal.play();
    assertEquals(await terminal.modes(), TAKEN_OVER);
    await leave();
    await terminal.see(`status ${status}`);
    assertEquals(await terminal.modes(), RESTORED);
  }
});

terminalTest(
  "pty: an uncaught error restores the terminal, then prints",
  async (terminal, { write, folder }) => {
    write(
      "fault.ts",
      'Deno.addSignalListener("SIGUSR2", () => { throw new RangeError("Oh no"); });',
    );
    await terminal.type(
      `${preloading(`${folder}/fault.ts`)}; echo "status $?"\n`,
    );
    await terminal.see("help");
    await terminal.signal("SIGUSR2");
    assertMatch(
      await terminal.see("status 1"),
      /minesweeper: Oh no\n.*fault of the program[^]*fault\.ts/,
    );
    assertEquals(await terminal.modes(), RESTORED);
  },
);

terminalTest(
  "pty: Ctrl-Z stops the job and fg resumes, under deno task too",
  async (terminal, { write }) => {
    write("board.txt", "..*.*\n");
    for (
      const command of [
        GAME,
        `'${Deno.execPath()}' task -c '${ROOT}deno.json' play`,
      ]
    ) {
      await terminal.type(`clear; ${command} board.txt\n`);
      await terminal.see("help");
      await terminal.type(`${HOME} \x1a`);
      await terminal.see("Stopped");
      assertEquals(await terminal.modes(), RESTORED);
      await terminal.type("fg\n");
      await terminal.see("help");
      assertEquals(await terminal.modes(), TAKEN_OVER);
      await terminal.type("lll ");
      await terminal.see("You win!");
      await terminal.type("q");
      await terminal.see(/minesweeper m1\S+\nready>/);
    }
  },
);

terminalTest(
  "pty: closing the terminal ends the game",
  async (terminal, { folder }) => {
    await terminal.type(`(trap '' HUP; ${GAME}; touch ended)\n`);
    await terminal.see("help");
    await terminal.tmux("kill-server");
    const hasEnded = () => Deno.stat(`${folder}/ended`).catch(() => false);
    assert(await terminal.until(hasEnded, "the game end"));
  },
);

terminalTest(
  "pty: a killed game resumes, and a hint comes from the worker",
  async (terminal) => {
    await terminal.play("--level beginner --mode no-guess --seed 1");
    await terminal.type(`${HOME}fjfjfllll `);
    await terminal.see(/Mines 7[^]*\[·\]/);
    await terminal.signal("SIGKILL");
    await terminal.type("reset -I\n");
    await terminal.type(`${GAME}\n`);
    assertMatch(
      await terminal.see("Welcome back"),
      /Mines 7 +Beginner, no-guess/,
    );
    await terminal.type("t");
    await terminal.see(/assisted[^]*t more[^]*help/);
  },
);

terminalTest(
  "pty: slow work shows that it is busy, and Escape cancels it",
  async (terminal, { write, folder }) => {
    // A real job can end before it is due to show as busy.
    write("stall.ts", "Worker.prototype.postMessage = () => {};");
    await terminal.type(
      `${
        preloading(`${folder}/stall.ts`)
      } --size 1000x1000 --mines 400000 --mode no-guess\n`,
    );
    await terminal.see("help");
    await terminal.type(" ");
    await terminal.see("Making the board");
    await terminal.type("\x1b");
    await terminal.see("Space open");
    await terminal.type("f");
    await terminal.see("Mines 399999");
  },
);

terminalTest(
  "pty: storage that cannot be written gives a warning, and the game goes on",
  async (terminal, { write }) => {
    write("home", "a file in the folder's place");
    write("board.txt", "*..\n");
    await terminal.play("board.txt");
    await terminal.type("l ");
    assertStringIncludes(await terminal.see("You win!"), "nothing is saved");
  },
);

terminalTest(
  "pty: a newcomer's training starts with the lesson",
  async (terminal) => {
    assertStringIncludes(await terminal.play("train"), "Lesson, step 1");
    await terminal.type("\x1b");
    await terminal.see("Classic");
  },
);

terminalTest("pty: a board can come down a pipe", async (terminal) => {
  await terminal.play("-", "echo '*..' |");
  assertEquals(await terminal.modes(), TAKEN_OVER);
  await terminal.type("l ");
  await terminal.see("You win!");
  await terminal.type("q");
  await terminal.see("status 0");
  assertEquals(await terminal.modes(), RESTORED);
});

terminalTest(
  "pty: sharing fills the clipboard, saves beside old files, and prints on exit",
  async (terminal, { write, folder }) => {
    write("board.txt", "*..\n");
    await terminal.tmux("set", "-s", "set-clipboard", "on");
    await terminal.play("board.txt");
    await terminal.type("l \t\r\r");
    await terminal.see("Copied");
    const line = await terminal.tmux("show-buffer");
    assertMatch(line, /^minesweeper m1\S+$/);
    await terminal.type("j\r");
    const [, name] = /Saved (\S+)\.\w+ /.exec(await terminal.see("Saved"));
    await terminal.type("\r");
    await terminal.see(`${name}-2.`);
    const files = [...Deno.readDirSync(folder)];
    assertEquals(files.filter((it) => it.name.startsWith(name)).length, 2);
    await terminal.type("q");
    await terminal.see(`${line}\nstatus 0`);
  },
);
