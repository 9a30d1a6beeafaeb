import {
  assert,
  assertEquals,
  assertMatch,
  assertStringIncludes,
} from "@std/assert";
import { columnName, parseCell } from "../../lib/terminal/plain/cell_names.ts";
import { LineGame } from "../../lib/terminal/plain/line_game.ts";
import { FEATURES } from "../../lib/features/list.ts";
import { CLI, exec, inFolder, ROOT } from "../support/cli.ts";
import { start } from "../support/controller.ts";

/** Opening a1 shows two rows, of which the second is 1 2 1 2 1. */
const ROWS = [".....", ".....", "*.*.*", "....."];

/** Returns a function that types a line, and resolves to the answer. */
async function converse(options = { rows: ROWS }) {
  const said = [];
  const player = start({ ...options, onChange: () => game?.notice() });
  const game = new LineGame(player.controller, (line) => said.push(line));
  await game.start();
  const type = async (line) => {
    said.length = 0;
    await game.answer(line);
    return said.join("\n");
  };
  const tick = (ms) => {
    said.length = 0;
    player.wait(ms);
    game.tick();
    return said.join("\n");
  };
  return { type, tick, player };
}

/** Follows hints, by their words alone, until one names a cell to open. */
async function safeCellFromHints(type) {
  for (let step = 0; step < 40; step++) {
    const [, cell] = /Safe: ([a-z]+\d+)/.exec(await type("hint")) ?? [];
    if (cell) return cell;
  }
  throw new Error("No hint named a safe cell");
}

Deno.test("lines: cells are named as in a spreadsheet", () => {
  const size = { width: 1000, height: 2 };
  assertEquals(
    [0, 25, 26, 701, 702].map(columnName),
    "a z aa zz aaa".split(" "),
  );
  for (let x = 0; x < size.width; x++) {
    assertEquals(parseCell(size, `${columnName(x)}2`), 1000 + x);
  }
});

Deno.test("lines: moves and questions are answered in sentences", async () => {
  const { type } = await converse();
  for (
    const [line, answer] of [
      ["numbers", "No number is unfinished."],
      [
        "OPEN A1",
        "a1: Opened 10 cells. This one is 0. " +
        "Empty at b1, c1, d1 and e1; 1 at a2, c2 and e2; 2 at b2 and d2.",
      ],
      ["f a3, c3", "a3: Flagged. 2 mines left.\nc3: Flagged. 1 mine left."],
      ["a2", "1 at a2. Flagged: a3. Covered: b3. Empty: a1 and b1. 2: b2."],
      ["o a2", "a2: Opened 1 cell. 2 at b3."],
      ["o a2", "a2: Every cell around it is open or flagged."],
      ["row 3", "Row 3. a3: flagged. b3: 2. c3: flagged. d3 to e3: covered."],
      ["c e", "Column e. e1: empty. e2: 1. e3 to e4: covered."],
      [
        "n",
        "1 at c2: 1 flag; covered d3.\n2 at d2: 1 flag; covered d3 and e3.\n" +
        "1 at e2: covered d3 and e3.\n2 at b3: 2 flags; covered a4, b4 and c4.",
      ],
      [
        "board",
        "  a b c d e\n1 . . . . .\n2 1 2 1 2 1\n3 F 2 F # #\n4 # # # # #",
      ],
      ["undo", "Move undone. Covered at b3."],
    ]
  ) assertEquals(await type(line), answer, line);
});

Deno.test("lines: a slip makes no move, and is explained", async () => {
  const { type, player } = await converse();
  for (
    const [line, answer] of [
      ["open", "Cannot open without a cell"],
      ["open a1 f9", 'Cannot find "f9": the cells are a1 to e4.'],
      ["open 1 1", "give its column's letter and its row"],
      ["row 0", "the rows are 1 to 4"],
      ["constructor", 'Cannot understand "constructor"'],
      ["\x1b[2Jx", 'Cannot understand "[2Jx"'],
    ]
  ) assertStringIncludes(await type(line), answer);
  await type("menu");
  assertStringIncludes(await type("open a1"), "type back first");
  await type("back");
  assertEquals(player.view.status, "ready");
});

Deno.test("lines: a no-guess game can be won from the hints' words", async () => {
  const settings = { width: 9, height: 9, mines: 10, mode: "no-guess" };
  const { type } = await converse({ settings, seed: "words" });
  let answer = await type("open e5");
  for (let move = 0; move < 81 && !answer.includes("You win!"); move++) {
    answer = await type(`open ${await safeCellFromHints(type)}`);
  }
  assertStringIncludes(answer, "You win!");
  assertMatch(await type(""), /Its game ID is m1\w+/);
});

Deno.test("lines: a loss ends a list of moves, and has its verdict and review", async () => {
  const { type } = await converse();
  await type("open a1");
  const loss = await type("open a3 b3");
  assertMatch(loss, /^a3: That was a mine\.\nYou lose! .* Marked: a3\./);
  assert(!loss.includes("b3:"));
  assertMatch(await type("explain"), /Highlighted: the \d at [a-e]2/);
  assertMatch(await type("review"), /^Review: /);
});

Deno.test("lines: a drill can be answered", async () => {
  const { type } = await converse();
  assertMatch(await type("train"), /^Drill: .*\nFind a safe cell/);
  assertMatch(await type("numbers"), /^\d at [a-z]\d+: covered/);
  assertMatch(await type(`open ${await safeCellFromHints(type)}`), /\w/);
  assertMatch(await type("next drill"), /^Drill: .*\nFind a safe cell/);
});

Deno.test("lines: a clock speaks up only when its time is over", async () => {
  const { type, tick } = await converse();
  await type("sprint");
  const [, cell] = /covered ([a-z]\d+)/.exec(await type("numbers"));
  // The clock waits while a wrong answer's verdict is read.
  if (/Wrong/.test(await type(`open ${cell}`))) {
    tick(1000);
    await type(`open ${cell}`);
  }
  assertEquals(tick(1000), "");
  assertMatch(tick(180_000), /Time/);
});

Deno.test("lines: a move is dropped if another window has moved meanwhile", async () => {
  const { type, player } = await converse();
  await type("open a1");
  start({ store: player.store, resume: true }).flag(14);
  assertStringIncludes(await type("flag a3"), "nother window");
  assertStringIncludes(await type("row 3"), "a3 to d3: covered. e3: flagged.");
});

Deno.test("lines: a refusal is said each time", async () => {
  const { type } = await converse();
  for (let time = 0; time < 2; time++) {
    assertStringIncludes(await type("race best"), "no best time");
  }
});

Deno.test("lines: a panel takes numbers, names and fields", async () => {
  const { type, player } = await converse({});
  await type("menu");
  const [, number] = /\[(\d+)\] Expert/.exec(await type("level and mode"));
  assertStringIncludes(await type(number), "Expert (30x16) (chosen)");
  assertStringIncludes(await type("width 0"), "width 0 (Use a whole number");
  await type("width 12");
  await type("keys");
  await type("flag");
  assertStringIncludes(await type("F5"), "F5 is now a key for Flag.");
  await type("back");
  assertStringIncludes(await type("play"), "Cells a1 to l16, 99 mines left.");
  assertEquals(player.view.sheet, undefined);
});

Deno.test("lines: the odds are said once, after the last cell of a line", async () => {
  const { type } = await converse({
    rows: [".......", ".......", "*.*.*.*", "......."],
  });
  await type("open a1");
  await type("odds");
  const lines = (await type("open b3 d3 f3")).split("\n");
  assertEquals(lines.slice(0, 3).map((it) => it.slice(0, 3)), [
    "b3:",
    "d3:",
    "f3:",
  ]);
  assertEquals(lines.filter((it) => it.startsWith("Mines:")).length, 1);
});

Deno.test("lines: pencil marks are made by name, and drawn", async () => {
  const { type } = await converse({ rows: ROWS, settings: { pencil: true } });
  await type("open a1");
  assertMatch(
    await type("note mine a3 c3"),
    /a3: Noted as a mine[^]*c3: Noted/,
  );
  await type("note safe b3");
  assertStringIncludes(await type("board"), "3 f o f # #");
  assertEquals(await type("erase"), "Erased 3 pencil marks.");
});

Deno.test("lines: a stored game is there when its panel answers, and waits to be stepped", async () => {
  const { type } = await converse();
  await type("open a1 a3");
  const [, number] = /\[(\d+)\] .*lost/i.exec(await type("history"));
  await type(number);
  assertMatch(await type("watch"), /^Replay: [^]*You can type play,/);
  assertMatch(await type("step"), /^Empty at a1, /);
});

Deno.test("lines: the editor takes a cell with its action", async () => {
  const { type } = await converse();
  assertStringIncludes(await type("editor"), "To set a cell, type ");
  assertMatch(await type("write 3 a1"), /^3 at a1\.[^]*Mines: b1, a2 and b2\./);
  assertMatch(await type("flag b1"), /^Flagged at b1\./);
});

Deno.test("lines: every screen answers, and so does each of its offers", async () => {
  for (const name of FEATURES.flatMap(({ screens }) => Object.keys(screens))) {
    const { type: first } = await converse();
    const offers = (await first(name)).match(/\[\d+\]/g) ?? [];
    for (const offer of [undefined, ...offers]) {
      const { type } = await converse();
      const opening = await type(name);
      const answer = offer ? await type(offer.slice(1, -1)) : opening;
      assertMatch(answer, /\w/, `${name} ${offer}`);
      assert(!/undefined|NaN|\[object|understand/.test(answer), answer);
    }
  }
});

Deno.test(
  "lines: TERM=dumb chooses them, with no escape sequence, and the game is kept",
  inFolder(async ({ folder }) => {
    const play = (args, input) =>
      exec([...CLI, ...args], {
        input,
        env: { MINESWEEPER_HOME: folder, TERM: "dumb" },
      });
    const first = await play(["--seed", "1"], "open a1\nhint\nboard\n");
    assertEquals([first.code, first.err], [0, ""]);
    assertMatch(first.out, /^[ -~\n]+$/);
    const again = await play([], "board\nquit\nnew\n");
    assertStringIncludes(again.out, "Welcome back");
    assertEquals(again.out.slice(-400), first.out.slice(-400));
  }),
);

Deno.test(
  "lines: the session in the docs is what the game says",
  inFolder(async ({ run }) => {
    const page = Deno.readTextFileSync(`${ROOT}docs/players/controls.md`);
    const [, args, session] = /\$ minesweeper (.*?)\n(.*?)```/s.exec(page);
    const typed = session.match(/^> .*\n/gm).map((line) => line.slice(2));
    const { out } = await run(args, typed.join(""));
    assertEquals(out, session.replace(/^> .*\n/gm, ""));
  }),
);

Deno.test("lines: every risk can be listed, and turning the odds off is said", async () => {
  const { type } = await converse({
    rows: [
      ".".repeat(12),
      ".".repeat(12),
      "*".repeat(11) + ".",
      ".".repeat(12),
    ],
  });
  await type("open a1");
  assertEquals(await type("risks"), "Type odds first.");
  assertMatch(await type("odds"), /h3,? and 3 more/);
  assertMatch(await type("risks"), /Mines: a3, .*j3,? and k3\./);
  assertStringIncludes(await type("odds"), "The odds are put away.");
});

Deno.test("lines: a step back from the end of a replay names what changed", async () => {
  const { type } = await converse();
  for (const line of ["open a1", "open b3", "open a3", "review", "end"]) {
    await type(line);
  }
  assertMatch(await type("step back"), /[Cc]overed at .*a3/);
});

Deno.test("lines: the editor's help has its own commands", async () => {
  const { type } = await converse();
  await type("editor");
  const help = await type("help");
  assertStringIncludes(help, "write 1");
  assert(!help.includes("open c4"));
});

Deno.test("lines: what is typed for a button or an offer is not made from its label", async () => {
  const pressed = [];
  const buttons = [
    { action: "next-moment", label: "Weiter (2)" },
    { action: "hint", label: "Mehr", typed: "more" },
  ];
  const offers = [
    { label: "Eins (1)", typed: "one", command: "pause" },
    { label: "Zwei (2)", command: "undo" },
  ];
  const view = { ...start({ rows: ROWS }).controller.view, buttons };
  const said = [];
  const game = new LineGame(
    { view, send: (command) => pressed.push(command) },
    (line) => said.push(line),
  );
  await game.start();
  assertStringIncludes(said.join("\n"), "You can type next moment or more.");
  for (const line of ["next moment", "more", "weiter", "mehr"]) {
    await game.answer(line);
  }
  assertEquals(pressed.splice(0), ["next-moment", "hint"]);
  view.sheet = { title: "Wahl", items: [{ kind: "buttons", buttons: offers }] };
  for (const line of ["one", "Eins (1)", "2", "zwei (2)", "eins", "zwei"]) {
    await game.answer(line);
  }
  assertEquals(pressed, ["pause", "pause", "undo", "undo"]);
});
