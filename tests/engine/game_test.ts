import { assert, assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { Game } from "../../lib/engine/game.ts";
import { neighbours } from "../../lib/engine/grid.ts";
import { layoutOf } from "../../lib/engine/layout.ts";
import { MOVE_KINDS } from "../../lib/engine/moves.ts";
import { board, rowsOf } from "../support/boards.ts";

function played(rows, moves, rules) {
  const game = new Game(board(...rows), rules);
  for (const move of moves.split(", ")) {
    const [kind, cell] = move.split(" ");
    game.play({ kind, cell: +cell });
  }
  return game;
}

const CASES = [
  ["a zero floods", ["...*."], "open 0", "001..", "playing"],
  ["the flood skips flags", ["....*"], "flag 2, open 0", "00F..", "playing"],
  [
    "the flood passes question marks",
    ["....*"],
    "mark 2, mark 2, open 0",
    "0001.",
    "won",
  ],
  [
    "without the flood a zero opens alone",
    ["...*"],
    "open 0",
    "0...",
    "playing",
    { flood: false },
  ],
  [
    "a chord with no flags does nothing",
    ["*.."],
    "open 1, chord 1",
    ".1.",
    "playing",
  ],
  [
    "a chord on a right flag opens",
    ["*.."],
    "open 1, flag 0, chord 1",
    "F10",
    "won",
  ],
  [
    "a chord on a wrong flag loses",
    ["*.."],
    "open 1, flag 2, chord 1",
    ".1F",
    "lost",
  ],
  [
    "a chord with too many flags does nothing",
    ["*..", "..."],
    "open 1, flag 0, flag 2, chord 1",
    "F1F...",
    "playing",
  ],
  [
    "a flagged mine cannot be opened",
    ["*.."],
    "flag 0, open 0",
    "F..",
    "ready",
  ],
  ["flags alone do not win", ["*.."], "open 1, flag 0", "F1.", "playing"],
  [
    "a flag-chord flags sure mines",
    ["*.*."],
    "open 1, flag-chord 1",
    "F2F.",
    "playing",
  ],
  [
    "a flag-chord leaves doubtful cells",
    ["*.."],
    "open 1, flag-chord 1",
    ".1.",
    "playing",
  ],
  [
    "marks go round",
    ["*.."],
    "mark 0, mark 1, mark 1, mark 2, mark 2, mark 2",
    "F?.",
    "ready",
  ],
  [
    "the flags rule wants every mine flagged",
    ["*.."],
    "open 2",
    ".10",
    "playing",
    { win: "flags" },
  ],
  [
    "the last flag wins under the flags rule",
    ["*.."],
    "open 2, flag 0",
    "F10",
    "won",
    { win: "flags" },
  ],
  [
    "a lost board ignores moves",
    ["*.."],
    "open 0, open 2, flag 1",
    "...",
    "lost",
  ],
  [
    "a won board ignores moves",
    ["*.."],
    "open 2, open 0, flag 0",
    ".10",
    "won",
  ],
];

for (const [name, rows, moves, shown, status, rules] of CASES) {
  Deno.test(`Game: ${name}`, () => {
    const game = played(rows, moves, rules);
    assertEquals([rowsOf(game.position).join(""), game.status], [
      shown,
      status,
    ]);
  });
}

Deno.test("Game: one click floods 1000x1000", () => {
  const game = new Game(layoutOf({ width: 1000, height: 1000 }, [0]));
  game.play({ kind: "open", cell: 999_999 });
  assertEquals([game.status, game.score], ["won", 999_999]);
});

Deno.test("Game: refuses what is impossible, and names what is allowed", () => {
  assertThrows(
    () => new Game({ width: 5, height: 5, mines: 25 }),
    RangeError,
    "1 to 24",
  );
  assertThrows(
    () => new Game({ width: 1001, height: 5, mines: 1 }),
    RangeError,
    "1000x1000",
  );
  assertThrows(() => played(["*.."], "open 3"), RangeError, "0 to 2");
  assertThrows(() => played(["*.."], "dig 1"), RangeError, "dig");
  assertThrows(
    () => played(["*...."], "open 1").lay(board("....*")),
    RangeError,
    "disagree",
  );
});

const games = fc.record({
  width: fc.integer({ min: 2, max: 6 }),
  height: fc.integer({ min: 2, max: 5 }),
  mines: fc.array(fc.nat(), { minLength: 1, maxLength: 3 }),
  flood: fc.boolean(),
  moves: fc.array(fc.tuple(fc.constantFrom(...MOVE_KINDS), fc.nat()), {
    size: "medium",
  }),
}).map(({ width, height, mines, flood, moves }) => ({
  layout: layoutOf({ width, height }, mines.map((it) => it % (width * height))),
  rules: { flood },
  moves: moves.map(([kind, it]) => ({ kind, cell: it % (width * height) })),
}));

const stateOf = (
  game,
) => [rowsOf(game.position), game.status, game.score, game.minesLeft];

Deno.test("Game: what is shown is true, and every new zero has flooded", () =>
  fc.assert(
    fc.property(games, ({ layout, rules, moves }) => {
      const game = new Game(layout, rules);
      for (const move of moves) {
        const before = rowsOf(game.position).join("");
        game.play(move);
        const shown = rowsOf(game.position).join("");
        for (const { 0: digit, index } of shown.matchAll(/\d/g)) {
          const around = neighbours(layout, index);
          assertEquals([layout.mined[index], +digit], [
            0,
            around.filter((it) => layout.mined[it]).length,
          ]);
          if (digit !== "0" || before[index] === "0" || !rules.flood) continue;
          assert(around.every((it) => /[\dF]/.test(shown[it])));
        }
        assertEquals(game.score, shown.replace(/\D/g, "").length);
        assertEquals(
          game.minesLeft,
          layout.mines - shown.replace(/[^F]/g, "").length,
        );
      }
    }),
    { seed: 1, numRuns: 400 },
  ));

Deno.test("Game: undo walks back through every state", () =>
  fc.assert(
    fc.property(games, ({ layout, rules, moves }) => {
      const game = new Game(layout, rules);
      const history = [];
      for (const move of moves) {
        const before = stateOf(game);
        if (game.play(move)) history.push(before);
        else assertEquals(stateOf(game), before);
      }
      while (game.undo()) assertEquals(stateOf(game), history.pop());
      assertEquals(history, []);
    }),
    { seed: 2, numRuns: 400 },
  ));
