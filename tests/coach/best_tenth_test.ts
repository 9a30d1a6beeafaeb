import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import { findingsOf, sumOf } from "../../lib/coach/best_tenth.ts";
import { avoidableGuesses, shareLost } from "../../lib/coach/quick_guesses.ts";
import { draftReview } from "../../lib/coach/review.ts";
import { guessCostOf, studyWins } from "../../lib/coach/studied_win.ts";
import { STANDARD_RULES } from "../../lib/engine/game.ts";
import { LEVELS } from "../../lib/engine/levels.ts";
import { board } from "../support/boards.ts";
import { simulate, WEAKNESSES } from "./simulated_player.ts";

// One seed each. tests/bench/advice_rates.ts measures the rates over many.

const partsOf = (wins) => findingsOf(wins).parts;
const winsOf = (traits) =>
  simulate(1, { wins: 40, board: LEVELS.expert, isLucky: true, ...traits })
    .filter(({ won }) => won);
const namedIn = (games) =>
  partsOf(studyWins(games)).filter(({ weakness }) => weakness)
    .sort((a, b) => b.weakness.costMs - a.weakness.costMs)
    .map(({ part, weakness }) => `${part} ${weakness.sign}`);

for (
  const part of ["wasted-clicks", "unused-flags", "going-back", "1-1", "guess"]
) {
  Deno.test(`findingsOf() names a habit of ${part}, and nothing else`, () => {
    assertEquals(namedIn(winsOf({ weakness: WEAKNESSES[part] })), [
      `${part} habit`,
    ]);
  });
}

Deno.test("findingsOf() names a fault that only some games have", () => {
  const traits = { wins: 200, board: LEVELS.intermediate, share: 0.4 };
  assertEquals(
    namedIn(winsOf({ ...traits, weakness: WEAKNESSES["wasted-clicks"] })),
    ["wasted-clicks gap"],
  );
});

Deno.test("findingsOf() tells a sound player nothing, on any device or on several", () => {
  for (
    const devices of [["mouse"], ["keyboard"], ["touch"], [
      "keyboard",
      "touch",
      "mouse",
    ]]
  ) {
    assertEquals(namedIn(winsOf({ devices })), [], `${devices}`);
  }
});

Deno.test("findingsOf() takes neither a low 3BV nor an interruption for skill", () => {
  const wins = studyWins(winsOf({ wins: 20, board: LEVELS.intermediate }));
  const times = (win, factor) =>
    win.halves.map((half) =>
      Object.fromEntries(
        Object.entries(half).map(([part, ms]) => [part, ms * factor]),
      )
    );
  const samePace = wins.map(({ bbbv }) => ({
    ...wins[0],
    bbbv,
    halves: times(wins[0], bbbv),
  }));
  const parts = partsOf(samePace);
  assert(Math.abs(sumOf(parts, (it) => it.usualMs - it.bestMs)) < 1e-6);
  assertEquals(
    partsOf([{ ...wins[0], halves: times(wins[0], 9) }, ...wins]),
    partsOf(wins),
  );
  assertEquals(partsOf(wins.slice(1)), []);
});

Deno.test("findingsOf() does not blame the player for boards that need more guesses", () => {
  const [win] = studyWins(winsOf({ wins: 1 }));
  const withGuesses = (count, ms) => ({
    ...win,
    counts: { ...win.counts, guess: count },
    halves: win.halves.map((half) => ({ ...half, guess: count * ms / 2 })),
  });
  const signIn = (usual) =>
    partsOf(
      Array.from(
        { length: 300 },
        (_, at) => at % 2 ? usual : withGuesses(10, 20),
      ),
    )
      .find(({ part }) => part === "guess").weakness?.sign;
  assertEquals([signIn(withGuesses(200, 20)), signIn(withGuesses(10, 400))], [
    undefined,
    "gap",
  ]);
});

Deno.test("findingsOf() takes wins of one click", () => {
  const recording = {
    layout: board("..*"),
    rules: STANDARD_RULES,
    moves: [{ kind: "open", cell: 0, ms: 0 }],
  };
  const parts = partsOf(studyWins(Array(20).fill({ ref: "a", recording })));
  assert(
    parts.every((it) => it.usualMs === 0 && it.bestMs === 0 && !it.weakness),
  );
});

Deno.test("avoidableGuesses() keeps the quick guesses that safe moves would have settled", () => {
  const guessed = (cell, ms, ...later) => {
    const recording = {
      layout: board(".....*..*.."),
      rules: { ...STANDARD_RULES, flood: false },
      moves: [
        { kind: "open", cell: 0, ms: 0 },
        { kind: "open", cell, ms },
        ...later,
      ],
    };
    return avoidableGuesses(recording, draftReview(recording).moves).map((
      { move },
    ) => move);
  };
  assertEquals([guessed(3, 300), guessed(3, 3000), guessed(10, 300)], [
    [2],
    [],
    [],
  ]);
  assertEquals(guessed(3, 300, { kind: "open", cell: 1, ms: 3001 }), []);
});

Deno.test("shareLost() counts the losses that each win stands for", () => {
  const winsWith = (
    ...risks
  ) => [risks.map((risk) => ({ risk })), ...Array(99).fill([])];
  assertEquals([-2, 0, 2].map((errors) => shareLost(winsWith(), errors)), [
    0,
    0,
    0,
  ]);
  assertAlmostEquals(shareLost(winsWith(0.5, 0.5)), 3 / 103);
  assertAlmostEquals(shareLost(winsWith(0.9, 0.9, 0.9)), 9 / 109);
});

Deno.test("guessCostOf() waits for 50 wins, and shows a late guess of median risk", () => {
  const wins = Array.from({ length: 50 }, (_, ref) => ({
    ref,
    guesses: [
      { move: 2, risk: 0.3, isLate: false },
      ...ref > 44 ? [{ move: 9, risk: (ref - 44) / 10, isLate: true }] : [],
    ],
  }));
  assertEquals(guessCostOf(wins).example, { ref: 47, move: 9 });
  assertEquals(guessCostOf(wins.slice(1)), undefined);
});

Deno.test("guessCostOf() finds, in wins alone, the games that haste lost", () => {
  const patient = simulate(1, { wins: 200 });
  const hasty = simulate(1, { wins: 200, haste: 1, isShrewd: true });
  const cost = guessCostOf(studyWins(hasty.filter(({ won }) => won)));
  // A loss in the first tenth of a game is not priced.
  const msOf = ({ recording }) => recording.moves.at(-1).ms;
  const begun = (games) => {
    const wins = games.filter(({ won }) => won);
    const tenth = sumOf(wins, msOf) / wins.length / 10;
    return games.filter((game) => msOf(game) > tenth).length;
  };
  const lost = 1 - begun(patient) / begun(hasty);
  assert(cost.range[0] < cost.shareLost && cost.shareLost < cost.range[1]);
  assert(
    lost > 0.3 && Math.abs(cost.shareLost - lost) < 0.12,
    `${cost.shareLost} for ${lost}`,
  );
  assertEquals(guessCostOf(studyWins(winsOf({ wins: 20 }))), undefined);
});
