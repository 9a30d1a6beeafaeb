import { assert, assertEquals, assertThrows } from "@std/assert";
import { review } from "../../lib/coach/review.ts";
import { explainMove } from "../../lib/coach/verdict.ts";
import { Game } from "../../lib/engine/game.ts";
import { LEVELS } from "../../lib/engine/levels.ts";
import { targetsOf } from "../../lib/engine/moves.ts";
import { randomBelow, seededRandom } from "../../lib/engine/random.ts";
import { playOut } from "../../lib/engine/recording.ts";
import { deal } from "../../lib/generator/deal.ts";
import { redraw } from "../../lib/generator/fair.ts";
import { StrictGame } from "../../lib/generator/fair_game.ts";
import { randomBoard } from "../../lib/generator/random_board.ts";
import { analyze } from "../../lib/solver/analyze.ts";
import { bruteOdds, forSeeds, scatteredGame } from "../coach/support.ts";
import { board, position } from "../support/boards.ts";
import { agreeing, assertUniform } from "./layouts.ts";

const STRICT = { strict: true };

Deno.test("redraw ends each kind of move as the rules say, by the coach's verdict", async () => {
  const seen = new Set();
  await forSeeds(300, (seed) => {
    const game = scatteredGame(seed);
    const { position: shown, layout } = game;
    const odds = bruteOdds(shown);
    for (const cell of shown.cells.keys()) {
      for (const kind of ["open", "chord"]) {
        const move = { kind, cell };
        const targets = targetsOf(shown, move);
        if (targets.length === 0) continue;
        const hits = ({ mined }) => targets.some((at) => mined[at]);
        const { verdict } = explainMove(shown, move, true);
        const isForced = verdict === "forced-guess" || verdict === "opening";
        const strict = redraw(layout, shown, targets, "s", STRICT);
        const both = redraw(layout, shown, targets, "s", {
          ...STRICT,
          fair: true,
        });
        assertEquals(hits(both), !isForced && verdict !== "safe");
        assertEquals(hits(strict), isForced ? hits(layout) : hits(both));
        assertEquals(strict === layout, hits(strict) === hits(layout));
        assert(redraw(layout, shown, targets, "s", {}) === layout);
        if (strict === layout) continue;
        // It throws if the mines disagree with the board.
        game.lay(strict);
        const { headline } = explainMove(shown, move, true, strict);
        assertEquals(headline.safe.map((at) => odds.get(at)), [0]);
        if (kind === "open") assertEquals(headline.marked, [cell]);
        seen.add(`${kind} ${verdict}`);
      }
    }
  });
  assertEquals([...seen].sort(), [
    "chord needless-guess",
    "open needless-guess",
  ]);
});

Deno.test("strict redraws uniformly among the layouts that agree", () => {
  const shown = position(3, "0...", "..2.", "....");
  const layouts = agreeing(shown);
  assertUniform(
    layouts.filter(({ mined }) => mined[3]),
    (seed) =>
      redraw(layouts.find(({ mined }) => !mined[3]), shown, [3], seed, STRICT),
  );
});

Deno.test("strict leaves to luck a 50/50 that nothing could settle, beside a safe cell", () => {
  const shown = position(2, "..", "11", "00", "11", "1.", "..");
  const layout = board("*.", "..", "..", "..", ".*", "..");
  assert(analyze(shown).safe.length > 0);
  assert(redraw(layout, shown, [1], "s", STRICT) === layout);
});

Deno.test("strict promises nothing past the solver's budget", () => {
  const spec = { width: 41, height: 41, mines: 600 };
  const layout = randomBoard(spec, [], seededRandom("tangled"));
  const game = new Game(layout, { flood: false });
  layout.mined.forEach((isMine, cell) => {
    const isOnLattice = cell % 41 % 2 && Math.floor(cell / 41) % 2;
    if (isOnLattice && !isMine) game.play({ kind: "open", cell });
  });
  const { exact, safe, mineProbability } = analyze(game.position);
  const cell = mineProbability.findIndex((risk, at) =>
    risk && !layout.mined[at]
  );
  assert(!exact && safe.length > 0);
  assert(redraw(layout, game.position, [cell], "s", STRICT) === layout);
});

Deno.test("StrictGame: a lucky guess loses, and so does its recording under plain rules", () => {
  for (let i = 0; i < 20; i++) {
    const seed = `${i}`;
    const random = seededRandom(seed);
    const request = { mode: "no-guess", firstClick: "opening", seed, start: 0 };
    const dealt = deal({ ...LEVELS.intermediate, ...request });
    const game = new StrictGame(dealt, seed);
    const moves = [];
    const open = (cell) => {
      moves.push({ kind: "open", cell, ms: moves.length });
      game.play(moves.at(-1));
    };
    open(0);
    for (let left = randomBelow(random, 10); left > 0; left--) {
      open(analyze(game.position).safe[0]);
    }
    assert(game.layout === dealt);
    const { mineProbability } = analyze(game.position);
    const lucky = mineProbability.findIndex((risk, at) =>
      risk && !dealt.mined[at]
    );
    open(lucky);
    assertEquals(game.exploded, [lucky]);

    const recording = { layout: game.layout, rules: game.rules, moves };
    const replayed = playOut(recording);
    assertEquals([replayed.position, replayed.exploded], [game.position, [
      lucky,
    ]]);
    const { verdict, fatal } = review(recording).moves.at(-1);
    assertEquals([verdict, fatal], ["needless-guess", true]);

    game.play({ kind: "open", cell: lucky });
    game.undo();
    assert(game.layout === dealt && game.status === "playing");
  }
});

Deno.test("StrictGame: with fair, a player who guesses only when forced always wins", () => {
  for (let i = 0; i < 20; i++) {
    const spec = { ...LEVELS.beginner, mines: 20 };
    const layout = randomBoard(spec, [], seededRandom(`${i}`));
    const game = new StrictGame(layout, `${i}`, { fair: true });
    while (!game.isOver) {
      const { safe, mineProbability } = analyze(game.position);
      const cell = safe[0] ?? mineProbability.findIndex((p) => p && p < 1);
      game.play({ kind: "open", cell });
    }
    assertEquals(game.status, "won");
  }
});

Deno.test("StrictGame refuses a bad seed or cell", () => {
  assertThrows(() => new StrictGame(board("*.")), RangeError, "seed");
  const game = new StrictGame(board("*."), "s");
  assertThrows(
    () => game.play({ kind: "open", cell: 2 }),
    RangeError,
    "cell 2",
  );
});
