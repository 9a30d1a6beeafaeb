import { assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { Game, STANDARD_RULES } from "../../lib/engine/game.ts";
import { MOVE_KINDS } from "../../lib/engine/moves.ts";
import { FLAGGED, isOpen } from "../../lib/engine/position.ts";
import { playOut } from "../../lib/engine/recording.ts";
import { factsOf } from "../../lib/formats/facts.ts";
import { readSource } from "../../lib/formats/source.ts";
import { WRITABLE, writeSource } from "../../lib/formats/write.ts";
import { board, position } from "../support/boards.ts";
import { check, layouts, seededBoard } from "./arbitraries.ts";
import { avf, FACTS, factsIn, LAYOUT, mbf, PLAYER, rawvf } from "./samples.ts";

const again = (source, extension) => readSource(writeSource(source, extension));
const textOf = (source, extension) =>
  new TextDecoder().decode(writeSource(source, extension));
const gameOf = (rules, ...moves) => ({
  format: "json",
  layout: LAYOUT,
  recording: {
    layout: LAYOUT,
    rules: { ...STANDARD_RULES, ...rules },
    moves: moves.map(([kind, cell, ms]) => ({ kind, cell, ms })),
  },
});

/** Plays some moves of every kind, and then, if asked, on to a win. */
function recordingOf(layout, win, picks, finish) {
  const game = new Game(layout, { win });
  const { cells } = game.position;
  const moves = [];
  let ms = 0;
  const play = (kind, cell, wait = 7) => {
    if (game.isOver) return;
    if (game.status !== "ready") ms += wait;
    moves.push({ kind, cell, ms });
    game.play({ kind, cell });
  };
  for (const [kind, pick, wait] of picks) {
    const cell = pick % cells.length;
    if (!finish || kind !== "open" || !layout.mined[cell]) {
      play(kind, cell, wait);
    }
  }
  for (const cell of finish ? cells.keys() : []) {
    if (cells[cell] === FLAGGED) play("flag", cell);
    if (!layout.mined[cell]) play("open", cell);
  }
  for (const cell of finish ? cells.keys() : []) {
    if (cells[cell] !== FLAGGED) play("flag", cell);
  }
  return { layout, rules: game.rules, moves };
}

Deno.test("writeSource() writes boards that read back the same", () => {
  return check(fc.property(layouts(20), (layout) => {
    for (const extension of ["txt", "MBF", "abf", ".mine"]) {
      assertEquals(again({ format: "id", layout }, extension).layout, layout);
    }
  }));
});

Deno.test("writeSource() writes each board format as others expect it", () => {
  const source = { format: "id", layout: LAYOUT, start: 4 };
  assertEquals(textOf(source, "txt"), "*....\n.....\n...*.\n");
  assertEquals(writeSource(source, "mbf"), mbf());
  assertEquals(textOf(source, "mine"), "5x3x2\n?1000\nH1111\nHHH?H\n");
});

Deno.test("writeSource() keeps a position, less flags that would misplace mines", () => {
  const seen = position(2, "F1000", "?1111", "F....");
  const alone = { format: "mine", position: seen };
  assertEquals(textOf(alone, "mine"), "5x3x2\nF1000\nH1111\nFHHHH\n");
  assertEquals(
    textOf({ ...alone, layout: LAYOUT }, "mine"),
    "5x3x2\nF1000\nH1111\nHHH?H\n",
  );
});

for (const extension of ["rawvf", "evf"]) {
  Deno.test(`writeSource() keeps a replay whole as ${extension}`, () => {
    const source = readSource(avf());
    const { date, ...copy } = again(source, extension);
    assertEquals({ ...copy, date: source.date }, {
      ...source,
      format: extension,
    });
    assertEquals(Date.parse(date), Date.parse(source.date));
    assertEquals(factsIn(writeSource(source, extension)), FACTS);
    const wasted = readSource(
      rawvf({ events: [[0, "rc", 9, 9], [0, "mr", 9, 9]] }),
    );
    assertEquals(again(wasted, extension).clicks, {
      left: 0,
      right: 1,
      chord: 1,
    });
  });

  Deno.test(`writeSource() restates our own games as ${extension}`, () => {
    const pick = (kinds) =>
      fc.tuple(fc.constantFrom(...kinds), fc.nat(), fc.nat(200_000));
    const picks = fc.oneof(
      ...[MOVE_KINDS, ["open", "chord", "mark"]].map((kinds) =>
        fc.array(pick(kinds), { maxLength: 40, size: "max" })
      ),
    );
    const shown = (recording) =>
      playOut(recording).position.cells.map((cell) =>
        isOpen(cell) || cell === FLAGGED ? cell : 99
      );
    return check(
      fc.property(
        layouts(5),
        fc.boolean(),
        picks,
        fc.boolean(),
        (layout, byFlags, picks, finish) => {
          const recording = recordingOf(
            layout,
            byFlags && finish ? "flags" : "clear",
            picks,
            finish,
          );
          const source = { format: "json", layout, recording };
          // Flags after a first open that clears the board are refused below.
          fc.pre(recording.rules.win === "clear" || factsOf(source).bbbv > 1);
          const copy = again(source, extension);
          const [before, after] = [factsOf(source), factsOf(copy)];
          // A question mark that the file cannot keep becomes a wasted click.
          const { effectiveClicks } = before;
          assertEquals({ ...after, format: "json", effectiveClicks }, before);
          assertEquals(shown(copy.recording), shown(recording));
        },
      ),
      1000,
    );
  });

  Deno.test(`writeSource() refuses rules that ${extension} lacks`, () => {
    const noFlood = gameOf({ flood: false }, ["open", 4, 0]);
    assertThrows(() => writeSource(noFlood, extension), RangeError, "no-flood");
    const layout = board("*.");
    const recording = recordingOf(layout, "flags", [], true);
    assertThrows(
      () => writeSource({ layout, recording }, extension),
      RangeError,
      "win-by-flags",
    );
    const unflagged = gameOf(
      { win: "flags" },
      ["open", 4, 0],
      ["open", 10, 1],
      ["open", 14, 2],
    );
    assertThrows(
      () => writeSource(unflagged, extension),
      RangeError,
      "win-by-flags",
    );
  });
}

Deno.test("writeSource() keeps question marks in RAWVF", () => {
  const source = gameOf({}, ["open", 4, 0], ["mark", 0, 1], ["mark", 0, 2]);
  assertEquals(again(source, "rawvf").recording, source.recording);
});

Deno.test("writeSource() lets no name add a line or a field", () => {
  const source = { ...readSource(avf()), player: `${PLAYER}\n\0Width: 9` };
  for (const extension of ["rawvf", "evf"]) {
    assertEquals(again(source, extension).player, `${PLAYER}Width: 9`);
  }
  assertStringIncludes(textOf(source, "rawvf"), "\n2.250 lr 5 3 (73 41)\n");
});

Deno.test("writeSource() refuses a file over the limit", () => {
  for (const length of [400_000, 500_000]) {
    const source = gameOf({}, ["open", 4, 0]);
    source.recording.moves = Array(length).fill({
      kind: "flag",
      cell: 14,
      ms: 1e6,
    });
    assertThrows(() => writeSource(source, "rawvf"), RangeError, "16 MiB");
  }
});

Deno.test("writeSource() says what it can write instead", () => {
  const refuses = (source, extension, words) =>
    assertThrows(() => writeSource(source, extension), RangeError, words);
  const alone = readSource("2x1x1\n1H");
  for (const { extension, needs } of WRITABLE) {
    if (needs !== "any") {
      refuses(alone, extension, "no layout of mines; use .mine");
    }
  }
  refuses(readSource(mbf()), "evf", "no moves; use .txt, .mbf, .mine");
  refuses(readSource(avf()), "avf", "use .txt, .mbf, .mine, .rawvf, .evf");
  const layout = seededBoard({ width: 256, height: 2, mines: 9 });
  const wide = {
    layout,
    recording: { layout, rules: STANDARD_RULES, moves: [] },
  };
  refuses(wide, "mbf", "255x255");
  refuses(wide, "evf", "255x255");
  assertEquals(again(wide, "rawvf").layout, layout);
  refuses(gameOf({}, ["open", 4, 0], ["open", 14, 2 ** 32]), "evf", "49 days");
});
