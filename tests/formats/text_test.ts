import { assertEquals, assertThrows } from "@std/assert";
import { boardRows, parseBoard } from "../../lib/formats/board_text.ts";
import { plainText } from "../../lib/formats/plain_text.ts";
import { parsePosition } from "../../lib/formats/position_text.ts";
import { readSource } from "../../lib/formats/source.ts";
import { board, position } from "../support/boards.ts";
import { seededBoard } from "./arbitraries.ts";
import {
  assertRefused,
  bytes,
  LAYOUT,
  mbf,
  rawvf,
  ROWS,
  utf8,
} from "./samples.ts";

const lines = (...rows) => `${rows.join("\n")}\n`;
const BOARD = lines(...ROWS);
const FULL = lines("5x3x2", "F1000", "H1111", "HHH?H");
const HEX = lines("05 03 00 02", "00 00 03 02");

const utf16 = (text, isLittle) =>
  bytes([...text].map((c) => {
    const pair = [c.charCodeAt(0) >> 8, c.charCodeAt(0) & 255];
    return isLittle ? pair.reverse() : pair;
  }));

const SAVINGS = {
  "a byte-order mark": (text) => utf8(`\ufeff${text}`),
  "a mark left in a string": (text) => `\ufeff${text}`,
  "UTF-16LE": (text) => utf16(`\ufeff${text}`, true),
  "UTF-16BE": (text) => utf16(`\ufeff${text}`, false),
  "UTF-16LE with no mark": (text) => utf16(text, true),
  "UTF-16BE with no mark": (text) => utf16(text, false),
  "CRLF": (text) => text.replaceAll("\n", "\r\n"),
  "CR alone": (text) => text.replaceAll("\n", "\r"),
  "no final newline": (text) => text.trimEnd(),
  "a DOS end mark": (text) => `${text}\x1a`,
  "blank lines": (text) => `\n \n${text.replaceAll("\n", "\n\n")}`,
  "indents": (text) => text.replace(/^|$/gm, "\u00a0 \t"),
  "a title": (text) =>
    `*** My board, no. 2 ***\nSaved 1.2.2020 12:30\n\n${text}`,
  "a Windows-1252 title": (text) => bytes("Caf", 0xe9, "\n", text),
  "a GBK title": (text) => bytes(0xc9, 0xa8, 0xc0, 0xd7, "\n", text),
  "a Russian title in UTF-16 with no mark": (text) =>
    utf16(`Поле\n${text}`, true),
  "odd spaces in UTF-16 with no mark": (text) =>
    utf16(text.replaceAll("\n", "\xa0\n"), false),
  "Windows-1252 indents": (text) =>
    bytes(text.split("\n").map((line) => [0xa0, line, "\n"])),
  "upper case": (text) => text.toUpperCase().replace("ADA", "Ada"),
  "lower case": (text) => text.toLowerCase().replace("ada", "Ada"),
};

for (const [name, save] of Object.entries(SAVINGS)) {
  Deno.test(`readSource() reads text with ${name} as clean text`, () => {
    for (const text of [BOARD, FULL, HEX, rawvf(), "5x3:4,0,u8004\n"]) {
      assertEquals(readSource(save(text), "wrong.avf"), readSource(text), text);
    }
  });
}

Deno.test("readSource() reads cells however they are set apart", () => {
  const layouts = [
    ...[" ", ",", ", ", ";", "\t", "\u00a0", " | "].map((gap) => (row) =>
      [...row].join(gap)
    ),
    (row) => `${[...row].join(";")};;`,
    (row) => [...row].map((cell) => `"${cell}"`).join(),
    (row) => row.replace("...", "\u2026"),
  ];
  for (const spread of layouts) {
    for (const text of [BOARD, FULL]) {
      const saved = `Title,,\n,,\n${text.replace(/^[^x\n]+$/gm, spread)},,\n`;
      assertEquals(
        readSource(saved.replace("5x3x2", '"5 X 3 × 2",,')),
        readSource(text),
      );
    }
  }
});

Deno.test("readSource() reads the signs of a code page in a grid", () => {
  const saved = (text, sign, byte) =>
    bytes(text.split(sign).map((part, at) => [at ? byte : [], part]));
  const { layout } = readSource(BOARD);
  // Each row has one sign for three dots, so leaving those out would also fit.
  assertEquals(readSource(saved(BOARD, "...", 0x85)).layout, layout);
  assertEquals(readSource(saved(BOARD, /(?<=.)(?=.)/, 0xa0)).layout, layout);
  assertEquals(readSource(saved(BOARD, ".", 0xb7)).layout, layout);
  assertEquals(readSource(saved(BOARD, "...", [0xa1, 0xad])).layout, layout);
  const grid = lines("1HH", "11H", "01H");
  for (
    const data of [
      bytes(0xc9, 0xa8, 0xb5, 0xc4, "\n", grid),
      saved(grid, /(?<=.)(?=.)/, 0xa0),
    ]
  ) {
    assertEquals(
      readSource(data).partialPosition,
      readSource(grid).partialPosition,
    );
  }
  assertEquals(
    readSource(saved(grid, "H", [0xa1, 0xf6])).partialPosition,
    readSource(grid).partialPosition,
  );
  assertEquals(readSource(saved(FULL, "x", 0xd7)), readSource(FULL));
});

Deno.test("parseBoard() reads what boardRows() writes", () => {
  for (const rows of [ROWS, ["*."], ["*", "."]]) {
    assertEquals(boardRows(parseBoard(lines(...rows))), rows);
  }
  assertEquals(parseBoard(`Board:\n${BOARD}Made by me`), LAYOUT);
});

Deno.test("parseBoard() names the line and the cause", () => {
  const cases = [
    [
      ["Title", "*...", ".....", "...*."],
      "line 2 has 4 cells, but the board is 5 wide",
    ],
    [["*....", "", "......", "...*."], "line 3 has 6 cells"],
    [["*.x..", ".....", "...*."], 'line 1 has "x"'],
    [["*....", "..o..", "...*."], 'line 2 has "o"'],
    [["*....", ".....", "...*x"], 'line 3 has "x"'],
    [["*.... <- the top row", ".....", "...*."], 'line 1 has "<"'],
    [["#*....", ".....", "...*."], 'line 1 has "#"'],
    [[".,,*", "*,.,"], "line 1 has an empty cell"],
    [[...ROWS, "", ...ROWS], "line 5 may start a second board"],
    [[...ROWS, "Next", ...ROWS], "line 4 may start a second board"],
    [["xoo", "oox"], 'line 1 has "x"'],
    [[" "], "it is empty"],
  ];
  for (const [rows, words] of cases) {
    assertThrows(() => parseBoard(lines(...rows)), SyntaxError, words);
  }
  assertThrows(() => parseBoard("..\n.."), RangeError, "0 mines");
});

Deno.test("parseBoard() takes a blank line inside a board of a standard size", () => {
  const layout = seededBoard({ width: 9, height: 9, mines: 10 });
  assertEquals(
    parseBoard(lines(...boardRows(layout).toSpliced(4, 0, ""))),
    layout,
  );
});

Deno.test("parseBoard() refuses a batch that adds up to a standard size", () => {
  const rows = boardRows(seededBoard({ width: 20, height: 5, mines: 20 }));
  assertThrows(
    () => parseBoard(lines(...rows, "", ...rows)),
    SyntaxError,
    "line 7 may start a second board",
  );
});

Deno.test("readSource() reads a board whose length happens to suit MBF", () => {
  const rows = Array(739).fill("*".padStart(31, "."));
  assertEquals(readSource(utf8(lines(...rows))).layout, board(...rows));
});

Deno.test("a .mine that marks every mine gives a layout and a position", () => {
  const seen = position(2, "F1000", ".1111", ".....");
  const source = { format: "mine", layout: LAYOUT, position: seen };
  assertEquals(readSource(FULL), source);
  assertEquals(readSource(`${FULL.replace("?", "m")}MSG: hello`), source);
  assertEquals(readSource(`5x3x2\n${BOARD}`).layout, LAYOUT);
});

Deno.test("a .mine with unmarked mines or wrong flags gives a position only", () => {
  for (
    const rows of [["F1000", ".1111", "....."], ["F1000", ".1111", "F...."]]
  ) {
    const text = lines("5x3x2", ...rows);
    assertEquals(parsePosition(text), position(2, ...rows));
    assertEquals(readSource(text), {
      format: "mine",
      position: position(2, ...rows),
    });
  }
});

Deno.test("parsePosition() names the line and the cause", () => {
  const cases = [
    ["1H\nHH", "line 1 must give its width"],
    ["2x2x1\n1H\nH", "line 3 has 1 cells"],
    ["2x2x1\n9H\nHH", 'line 2 has "9"'],
    ["2x2x1\n1H\n", "after 1 of 2 rows"],
    ["2x2x1\n1H\nHH\nHH", "line 4 goes on after the 2 rows"],
    ["2x2x1\n1H\nHH\nNext\n3x1x1\n1HH", "line 5 goes on"],
    ["2x2x1\n**\n..", "disagree"],
  ];
  for (const [text, words] of cases) {
    assertThrows(() => parsePosition(text), SyntaxError, words);
  }
  assertThrows(() => parsePosition("2x2x4\nHH\nHH"), RangeError, "use 1 to 3");
});

Deno.test("readSource() reads MBF as bytes and as hex", () => {
  for (
    const data of [mbf(), HEX, "0503000203020000", HEX.replaceAll(" ", ",")]
  ) {
    assertEquals(readSource(data), { format: "mbf", layout: LAYOUT });
  }
  assertRefused("05 03 00 02\n00 00 03 0g", 'line 2 has "g"');
  assertRefused("05 03 00 02 00 00 03 0", "odd number");
  assertRefused("05 03 00 02 00 00 03", "cut short");
  assertRefused("05 03 00 01 00 00 03 02", "2 bytes too many");
  assertRefused(bytes(5, 3, 0, 2, 0, 0, 5, 2), "off the board");
  assertRefused(bytes(5, 3, 0, 2, 1, 1, 1, 1), "listed twice");
  assertRefused(mbf().subarray(0, 7), "MBF board: it is cut short", "a.ABF");
});

Deno.test("plainText() removes controls and keeps the rest whole", () => {
  assertEquals(plainText("a\x1b[2J\x9b\x7f\n\u202e\u2066\u200fé王"), "a[2Jé王");
  assertEquals(plainText("x".repeat(5000)).length, 5000);
});
