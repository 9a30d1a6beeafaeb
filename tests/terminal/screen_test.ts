// deno-lint-ignore-file no-control-regex
import {
  assert,
  assertEquals,
  assertMatch,
  assertNotEquals,
  assertStringIncludes,
} from "@std/assert";
import * as fc from "fast-check";
import { DEFAULT_SETTINGS } from "../../lib/controller/settings.ts";
import { THEME_NAMES } from "../../lib/controller/themes.ts";
import { LEVELS } from "../../lib/engine/levels.ts";
import { columnsOf } from "../../lib/terminal/screen/canvas.ts";
import { faceOf } from "../../lib/terminal/screen/cell_face.ts";
import { colourCode, legibleIn16 } from "../../lib/terminal/screen/colour.ts";
import { lookOf } from "../../lib/terminal/screen/look.ts";
import { Painter } from "../../lib/terminal/screen/painter.ts";
import { styleOf } from "../../lib/terminal/screen/style.ts";
import { board } from "../support/boards.ts";
import { BARE, FULL_COLOUR, startUi } from "../support/terminal_ui.ts";

const DEPTHS = ["true", "256", "16", "none"];
const looks = DEPTHS.map((depth) => ({ ...FULL_COLOUR, depth }));

Deno.test("screen: Expert fits 80x24 with its status lines, to the end", () => {
  const screen = startUi({
    settings: { ...LEVELS.expert, firstClick: "safe" },
    seed: "1",
  });
  assertEquals(screen.text.match(/#/g).length, 480);
  screen.type("l ".repeat(14) + "j ".repeat(7));
  assertMatch(
    screen.text,
    /Mines 99[^]*You lose![^]*Score \d+ +Best \d+ +Time [^]*n new game[^]*q quit/,
  );
  assert(!screen.text.includes(screen.player.view.gameId.slice(0, 20)));
});

Deno.test("screen: cells widen, and get lines between them, where there is room", () => {
  const rowAt = (width, height) =>
    startUi({ settings: LEVELS.expert, size: { width, height } }).lines.find((
      line,
    ) => line.includes("#"));
  assertStringIncludes(rowAt(80, 24), "# # #");
  assertStringIncludes(rowAt(100, 24), "#  #  #");
  assertStringIncludes(rowAt(130, 40), "# | # | #");
});

Deno.test("screen: a large board scrolls with the cursor, and says where it is", () => {
  const screen = startUi({ settings: { width: 1000, height: 1000, mines: 9 } });
  screen.type("\x1b[H\x1b[5~");
  assertMatch(screen.text, /columns 1-39 of 1000, rows 1-17 of 1000[^]*>#/);
  screen.type("\x1b[F\x1b[6~");
  assertMatch(
    screen.text,
    /columns 962-1000 of 1000, rows 984-1000 of 1000[^]*>#/,
  );
});

Deno.test("screen: a narrow terminal shows menu values and help whole, and marks a cut", () => {
  const screen = startUi({ size: { width: 24, height: 10 } });
  screen.type("?");
  assertMatch(screen.text, /arrows, h j k l *.\n. +move/);
  screen.type("?mj\r");
  assertStringIncludes(screen.text, "< [Classic (20x10)] >");
  screen.type("j".repeat(4));
  assertStringIncludes(screen.text, "< [Random] >");
  screen.player.send("lesson");
  screen.type();
  assertStringIncludes(screen.text, "enlarge to read on");
});

Deno.test("screen: zeros are printed on request", () => {
  for (const [zeros, shown] of [[false, "[.]"], [true, "[0]"]]) {
    const screen = startUi({ settings: { zeros } });
    screen.type(" ");
    assertStringIncludes(screen.text, shown);
  }
});

Deno.test("screen: without colour or Unicode, every screen is plain ASCII", () => {
  const screen = startUi({ seed: "1" });
  const output = [..." tttom\x1b?\x1bs\x1bhhhhhhh k k k k k k k evk"].map(
    screen.type,
  ).join("");
  assertMatch(
    output.replace(
      /\x1b\[(\d+;\d+H|0(;1)?(;7)?m|\?2026[hl])/g,
      "",
    ),
    /^[ -~]+$/,
  );
});

Deno.test("screen: every state of a cell has its own text, and shows the cursor", () => {
  const tiles = [
    0,
    1,
    8,
    "covered",
    "flag",
    "question",
    "mine",
    "exploded",
    "wrong-flag",
  ];
  const cells = [
    ...tiles.map((tile) => ({ tile })),
    ...["marked", "safe", "mine"].map((highlight) => ({
      tile: "covered",
      highlight,
    })),
    { tile: 1, highlight: "clue" },
  ];
  for (const look of [BARE, FULL_COLOUR]) {
    for (const width of [2, 3]) {
      const textOf = (cell, hasCursor) =>
        faceOf(cell, { hasCursor }, width, styleOf(DEFAULT_SETTINGS, look))[0];
      assertEquals(
        new Set(cells.map((cell) => textOf(cell))).size,
        cells.length,
      );
      for (const cell of cells) {
        assertEquals(textOf(cell, true).length, width);
        assertNotEquals(textOf(cell, true), textOf(cell));
      }
    }
  }
});

Deno.test("screen: in every theme and depth, covered, open and cursor differ, and text shows", () => {
  for (const theme of THEME_NAMES) {
    for (const look of looks.slice(0, 3)) {
      const style = styleOf({ ...DEFAULT_SETTINGS, theme }, look);
      const pen = (tile, hasCursor) =>
        faceOf({ tile }, { hasCursor }, 3, style)[1];
      const code = (colour) => colourCode(colour, "ground", look.depth);
      const grounds = [pen("covered"), pen(1), pen(1, true)].map(({ ground }) =>
        code(ground)
      );
      assertEquals(new Set(grounds).size, 3, `${theme} ${look.depth}`);
      for (const tile of [1, 2, 3, 4, 5, 6, 7, 8, "flag", "mine", "question"]) {
        const { text, ground } = pen(tile);
        assertNotEquals(
          code(look.depth === "16" ? legibleIn16(text, ground) : text),
          code(ground),
        );
      }
    }
  }
});

const printed = (output) => output.replace(/\x1b\[[\d;?]*[A-Za-z]/g, "");

Deno.test("screen: a cursor move repaints two cells, and an idle game only its clock", () => {
  for (const look of looks) {
    const screen = startUi({ look, settings: LEVELS.expert, seed: "1" });
    screen.type(" ");
    for (const key of "lllllljjjhhhhhhhhhhhkkkkkk") {
      assert(printed(screen.type(key)).length <= 4);
    }
    assertEquals(screen.type(), "");
    screen.player.wait(1000);
    assertEquals(printed(screen.type()), "1");
  }
});

Deno.test("screen: the terminal's own cursor rests on the current cell", () => {
  const screen = startUi({ settings: LEVELS.beginner });
  screen.type("f");
  const [x, y] = screen.find("F").split(";").map(Number);
  screen.type("l");
  assert(screen.type("h").endsWith(`\x1b[${y};${x}H\x1b[?2026l`));
});

Deno.test("columnsOf: keeps combining marks, and gives a glyph the columns that it takes", () => {
  assertEquals(columnsOf("हिन्दी").join(""), "हिन्दी");
  assertEquals(columnsOf("e\u0301扫\u200b!"), ["e\u0301", "扫", "", "!"]);
});

Deno.test("screen: a name from a file stays text", () => {
  const screen = startUi({ look: FULL_COLOUR });
  const layout = board("*..");
  const recording = { layout, rules: { flood: true, win: "clear" }, moves: [] };
  screen.player.send({
    type: "load",
    source: { layout, recording, player: "扫雷\x1b]0;x\x07\u202e" },
  });
  assertMatch(screen.type(), /^[^\x07\u202e]+$/);
  assertStringIncludes(screen.text, "by 扫雷]0;x");
});

/** Applies output to a grid of glyphs, each with the pen that drew it. */
function emulate(terminal, output, width) {
  const pieces = output.matchAll(/\x1b\[([\d;?]*)([A-Za-z])|(.)/gu);
  for (const [, args, op, glyph] of pieces) {
    if (op === "H") {
      const [row, column] = args.split(";").map(Number);
      terminal.at = (row - 1) * width + column - 1;
    }
    if (op === "J") terminal.places = [];
    if (op === "m") terminal.pen = args;
    if (glyph) terminal.places[terminal.at++] = `${glyph} ${terminal.pen}`;
  }
  return terminal.places;
}

Deno.test("screen: after any input at any size, the patches add up to a whole repaint", () => {
  const report = fc.tuple(
    fc.constantFrom(0, 1, 2, 32, 64, 65),
    fc.nat(90),
    fc.nat(30),
    fc.constantFrom(..."Mm"),
  )
    .map(([button, x, y, end]) => `\x1b[<${button};${x};${y}${end}`);
  const input = fc.oneof(
    fc.constantFrom(
      ..."hjklHJ   ffnrputtoevym?\r\x1b+19x",
      "\x1b[F",
      "\x1b[6~",
    ),
    report,
  );
  const size = fc.record({
    width: fc.integer({ min: 1, max: 100 }),
    height: fc.integer({ min: 1, max: 36 }),
  });
  return fc.assert(
    fc.property(
      fc.constantFrom(...looks),
      size,
      fc.array(input, { size: "medium" }),
      (look, size, inputs) => {
        const screen = startUi({ look, size, seed: "1" });
        const terminal = {};
        screen.size = { width: 1, height: 99 };
        screen.type();
        screen.size = size;
        for (const text of ["", ...inputs]) {
          emulate(
            terminal,
            screen.type(text),
            size.width,
          );
        }
        assertEquals(
          terminal.places,
          emulate({}, new Painter(look).paint(screen.canvas), size.width),
        );
      },
    ),
    { seed: 7, numRuns: 80 },
  );
});

Deno.test("lookOf: reads the environment", () => {
  const look = (env, ascii = false) =>
    Object.values(lookOf((name) => env[name], ascii)).join(" ");
  assertEquals(
    look({ COLORTERM: "truecolor", LANG: "en_GB.UTF-8" }),
    "true false true",
  );
  assertEquals(
    look({ TERM: "xterm-256color", LANG: "C.utf8", COLORFGBG: "0;15" }, true),
    "256 true false",
  );
  assertEquals(
    look({ TERM: "screen.xterm-256color", COLORTERM: "truecolor" }),
    "256 true true",
  );
  assertEquals(
    look({ TERM: "xterm", LC_ALL: "C", LANG: "C.UTF-8" }),
    "16 true true",
  );
  assertEquals(
    look({ COLORTERM: "truecolor", NO_COLOR: "1", LANG: "C" }),
    "none true true",
  );
});

/** A clue among cells of 20%, on a board too wide for roomy cells. */
function oddsBoard(look) {
  const rows = ["*.".padEnd(30, "."), "..".padEnd(30, ".")];
  rows.push(...Array(12).fill("*.*".padEnd(30, ".")));
  const screen = startUi({ look, rows });
  screen.player.open(1);
  screen.type("o");
  return screen;
}

Deno.test("screen: odds never run into a clue, and the commonest is stated once", () => {
  for (const look of [BARE, ...looks, { ...FULL_COLOUR, isAscii: true }]) {
    const { text, lines, player } = oddsBoard(look);
    const cells = lines.filter((line) => /^ *[|│]/.test(line)).join("\n");
    assertMatch(cells, /20|²⁰/);
    assert(!/\d{3}/.test(cells), text);
    const usual = player.view.board.usualOdds;
    assertEquals(text.match(/each . is \d+%/g).length, 1);
    assertStringIncludes(text, `is ${usual}%`);
  }
});

Deno.test("screen: a mine in a hint looks like no other cell that stands out", () => {
  for (const theme of THEME_NAMES) {
    const style = styleOf({ ...DEFAULT_SETTINGS, theme }, FULL_COLOUR);
    const [hinted, ...others] = [
      { tile: "covered", highlight: "mine" },
      { tile: "exploded" },
      { tile: "wrong-flag" },
      { tile: "covered", highlight: "marked" },
    ].map((cell) => faceOf(cell, {}, 2, style));
    for (const [text, { ground }] of others) {
      assertNotEquals(text, hinted[0]);
      assertNotEquals(ground, hinted[1].ground);
    }
  }
});
