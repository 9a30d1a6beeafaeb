import { assert, assertEquals, assertMatch } from "@std/assert";
import { blindSpotsOf, insightsOf } from "../../lib/coach/insights.ts";
import {
  isTally,
  NO_GAMES,
  tallyGames,
} from "../../lib/coach/insights_tally.ts";
import { STANDARD_RULES } from "../../lib/engine/game.ts";
import { board } from "../support/boards.ts";

const EXAMPLE = { ref: "a", move: 2 };
const kindOf = (times, mistakes = 0, riskedMs = 0) => ({
  times,
  mistakes,
  losses: 0,
  riskedMs,
  lastMistake: EXAMPLE,
  slowMove: EXAMPLE,
});
const insightsWith = (kinds) =>
  insightsOf({
    ...NO_GAMES,
    kinds: { "one-clue": kindOf({ 200: 500 }), ...kinds },
  });
const adviceWith = (kinds) =>
  insightsWith(kinds).advice.map(({ kind }) => kind);

/** The first open shows a 1-2-1, and the second comes after `ms`. */
const gameOf = (ref, cell, ms) => ({
  ref,
  recording: {
    layout: board("*.*", "...", "...", "..."),
    rules: STANDARD_RULES,
    moves: [{ kind: "open", cell: 11, ms: 0 }, { kind: "open", cell, ms }],
  },
});

Deno.test("tallyGames() times safe moves and counts mistakes, by kind", () => {
  const games = [
    gameOf("a", 1, 700),
    gameOf("b", 1, 12_345),
    gameOf("c", 0, 900),
  ];
  const tally = tallyGames(NO_GAMES, games);
  assertEquals(tally, {
    games: 3,
    losses: 1,
    avoidableLosses: 1,
    kinds: {
      "1-2-1": {
        times: { 700: 1, 12300: 1 },
        mistakes: 1,
        losses: 1,
        riskedMs: 900,
        quickGuesses: 1,
        slowMove: { ref: "b", move: 2 },
        lastMistake: { ref: "c", move: 2 },
      },
    },
  });
  assert(isTally(JSON.parse(JSON.stringify(tally))));
  const start = tallyGames(NO_GAMES, games.slice(0, 1));
  assertEquals(tallyGames(start, games.slice(1)), tally);
});

Deno.test("insightsOf() gives a median from ten moves on", () => {
  const medianOf = (times) => insightsWith({ "1-1": kindOf(times) }).kinds[1];
  assertEquals(medianOf({ 300: 9 }), {
    kind: "1-1",
    moves: 9,
    medianMs: null,
    mistakes: 0,
    quickGuesses: 0,
  });
  assertEquals(medianOf({ 90: 5, 1000: 4, 5000: 1 }).medianMs, 545);
});

Deno.test("insightsOf() advises nothing that the sample cannot support", () => {
  assertEquals(adviceWith({ "1-1": kindOf({ 900: 9 }, 2, 1e6) }), []);
  assertEquals(adviceWith({ "1-1": kindOf({ 150: 4, 900: 8 }) }), []);
  assertEquals(adviceWith({ "1-1": kindOf({ 220: 900 }) }), []);
  assertEquals(adviceWith({ "1-1": kindOf({ 150: 40, 900: 80 }) }), ["1-1"]);
  const lossesOf = (losses) =>
    insightsOf({ ...NO_GAMES, losses, avoidableLosses: 4 }).losses;
  assert(!lossesOf(9).includes("%"));
  assertMatch(lossesOf(10), /4 of 10 losses.*40%/);
});

Deno.test("insightsOf() advises the three kinds that cost most time", () => {
  assertEquals(
    adviceWith({
      "1-1": kindOf({ 300: 100 }),
      "1-2": kindOf({ 1200: 50 }),
      "1-2-1": kindOf({ 400: 10 }),
      "mine-count": kindOf({}, 3, 20_000),
    }),
    ["1-2", "mine-count", "1-1"],
  );
});

Deno.test("blindSpotsOf() counts only the mistakes that came after a pause", () => {
  const spotsIn = (...games) =>
    blindSpotsOf(tallyGames(NO_GAMES, games.flat()));
  const times = (count, ...game) => Array(count).fill(gameOf(...game));
  const [slow, quick] = [times(3, "slow", 0, 2000), times(9, "quick", 0, 300)];
  assertEquals(spotsIn(quick), []);
  assertEquals(spotsIn(slow, quick), [{
    kind: "1-2-1",
    times: 3,
    example: { ref: "slow", move: 2 },
  }]);
  assertEquals(spotsIn(slow, times(40, "found", 1, 300)), []);
});
