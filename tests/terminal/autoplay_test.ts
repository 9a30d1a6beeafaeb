import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import {
  confidenceInterval,
  defaultStart,
  playGames,
} from "../../lib/terminal/autoplay.ts";
import { Game } from "../../lib/engine/game.ts";
import { LEVELS } from "../../lib/engine/levels.ts";
import { deal } from "../../lib/generator/deal.ts";
import { nthSeed } from "../../lib/generator/seeds.ts";
import { chooseMove } from "../../lib/solver/choose_move.ts";

const batch = (changes) => ({
  ...LEVELS.expert,
  mode: "random",
  firstClick: "safe",
  seed: "test",
  from: 0,
  count: 1,
  ...changes,
});

const winsIn = (batch) => playGames(batch).filter((it) => it.isWon).length;

/** Plays by the real rules, one `chooseMove` at a time. */
function playByHand(request) {
  const start = defaultStart(request);
  const seed = nthSeed(request.seed, request.from);
  const game = new Game(deal({ ...request, start, seed }));
  game.play({ kind: "open", cell: start });
  while (!game.isOver) {
    assert(game.play({ kind: "open", cell: chooseMove(game.position) }));
  }
  return Number(game.status === "won");
}

Deno.test("playGames ends each game as chooseMove alone would", () => {
  const dense = { width: 8, height: 8, mines: 16 };
  for (
    const [changes, games] of [
      [{}, 40],
      [{ firstClick: "opening" }, 20],
      [{ ...dense, firstClick: "any" }, 150],
    ]
  ) {
    for (let from = 0; from < games; from++) {
      const request = batch({ ...changes, from });
      assertEquals(winsIn(request), playByHand(request), `game ${from}`);
    }
  }
});

Deno.test("playGames gives the same total however the games are split", () => {
  const wins = (from, count) => winsIn(batch({ from, count }));
  assertEquals(wins(0, 13) + wins(13, 27), wins(0, 40));
});

Deno.test("playGames wins every no-guess board and every fair one", () => {
  for (const mode of ["no-guess", "fair"]) {
    assertEquals(
      winsIn(batch({ mode, firstClick: "opening", count: 30 })),
      30,
    );
  }
  assertEquals(
    winsIn(batch({ mode: "fair", firstClick: "any", count: 20 })),
    20,
  );
});

Deno.test("playGames starts where it is told to", () => {
  // From the middle of three cells the mine is a toss-up; from an end it is not.
  const row = { width: 3, height: 1, mines: 1, count: 50 };
  assertEquals(winsIn(batch(row)), 50);
  assert(winsIn(batch({ ...row, start: 1 })) < 40);
});

Deno.test("defaultStart is a corner unless a zero is promised", () => {
  const start = (spec, firstClick) => defaultStart({ ...spec, firstClick });
  assertEquals(start(LEVELS.expert, "safe"), 0);
  assertEquals(start(LEVELS.expert, "any"), 0);
  assertEquals(start(LEVELS.expert, "opening"), 3 * 30 + 3);
  assertEquals(start(LEVELS.intermediate, "opening"), 2 * 16 + 2);
  assertEquals(start({ width: 2, height: 1, mines: 1 }, "opening"), 0);
});

Deno.test("confidenceInterval is Wilson's", () => {
  for (
    const [wins, games, low, high] of [
      [50, 100, 0.4038, 0.5962],
      [0, 10, 0, 0.2775],
      [10, 10, 0.7225, 1],
      [0, 0, 0, 1],
    ]
  ) {
    const interval = confidenceInterval(wins, games);
    assertAlmostEquals(interval[0], low, 1e-4);
    assertAlmostEquals(interval[1], high, 1e-4);
  }
});
