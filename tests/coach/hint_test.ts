import {
  assert,
  assertEquals,
  assertMatch,
  assertStringIncludes,
  assertThrows,
} from "@std/assert";
import { worded } from "../../lib/base/message.ts";
import { makeDrill } from "../../lib/coach/drill.ts";
import { fairSteps } from "../../lib/coach/fair_hint.ts";
import { hintFor } from "../../lib/coach/hint.ts";
import { percent } from "../../lib/coach/percent.ts";
import { Game } from "../../lib/engine/game.ts";
import { seededRandom } from "../../lib/engine/random.ts";
import { parsePosition } from "../../lib/formats/position_text.ts";
import { randomBoard } from "../../lib/generator/random_board.ts";
import { analyze } from "../../lib/solver/analyze.ts";
import { position } from "../support/boards.ts";
import { lacksSharedData, sharedJson } from "../support/shared_data.ts";
import {
  bruteOdds,
  checkNote,
  checkPages,
  explainMove,
  forSeeds,
  scatteredGame,
} from "./support.ts";

const sorted = (cells) => [...cells].sort((a, b) => a - b);
const textOf = (mines, ...rows) => hintFor(position(mines, ...rows), 0).text;

function checkPremises(shown, { text, clues, cells }) {
  const odds = bruteOdds(shown, clues, text.includes("Count the mines"));
  for (const cell of cells) assertEquals(odds.get(cell), 0, text);
}

Deno.test("hintFor: the premises alone imply the conclusion", async () => {
  await forSeeds(2500, (seed) => {
    const shown = scatteredGame(seed).position;
    const hint = hintFor(shown, seed % shown.cells.length);
    const odds = bruteOdds(shown);
    assertEquals(hint.cells.length > 0, [...odds.values()].includes(0));
    checkPremises(shown, hint);
    checkPages(shown, hint.steps, odds);
    assert(!/marked|highlighted|[[\]{}]|undefined/.test(hint.text), hint.text);
  });
});

Deno.test("hintFor: the first two steps do not give the cell away", () => {
  const { steps } = hintFor(position(2, "121", "..."), 0);
  assertEquals(steps[0].text, "There is a safe move.");
  assertEquals(steps[1].clues, [0, 1, 2]);
  assert(steps.slice(0, 2).every(({ safe }) => !safe?.length));
});

Deno.test("hintFor: 121 marks the clues and says why the middle is safe", () => {
  const { steps, text, clues, cells } = hintFor(position(2, "121", "..."), 0);
  assertEquals([clues, cells], [[0, 1, 2], [4]]);
  assertStringIncludes(steps[2].text, "1-2-1 pattern");
  assertEquals(steps.at(-1).safe, [4]);
  assertEquals(steps.at(-1).mines, [3, 5]);
  assertStringIncludes(text, "the middle cell at (1,1) is safe");
});

Deno.test("hintFor: names the patterns, along rows and columns", () => {
  assertMatch(textOf(2, "11..", "....", "...."), /1-1 pattern/);
  assertMatch(textOf(4, ".123.", "....."), /1-2 pattern/);
  assertMatch(textOf(2, "1221", "...."), /1-2-2-1 pattern/);
  assertMatch(textOf(2, "1.", "2.", "2.", "1."), /1-2-2-1 pattern/);
  assertMatch(textOf(2, ".1", ".2", ".1"), /1-2-1 pattern/);
});

Deno.test("hintFor: names a pattern that flagged mines reduce", () => {
  const shown = position(3, "111", "1F1", "232", "...");
  const { steps, cells } = hintFor(shown, 0);
  assertEquals(cells, [10]);
  assertEquals(steps[1].clues, [6, 7, 8]);
  assertMatch(steps[3].text, /1-2-1 pattern/);
});

Deno.test("hintFor: leads through a mine, unless it is flagged and proved", () => {
  const bare = hintFor(position(1, "1.1."), 0);
  const flagged = hintFor(position(1, "1F1."), 0);
  assertEquals(bare.steps.map(({ clues }) => clues).slice(1), [[0, 2], [0], [
    2,
  ]]);
  assertEquals(flagged.steps.map(({ clues }) => clues).slice(1), [[2], [2]]);
  assertEquals(flagged.clues, [0, 2]);
});

Deno.test("hintFor: never trusts a flag without proof", () => {
  assertEquals(hintFor(position(1, "F1."), 0).cells, []);
});

Deno.test("hintFor: points out a provably wrong flag first", () => {
  const { steps, cells } = hintFor(position(2, ".1.11.1F"), 0);
  assertStringIncludes(steps[0].text, "the marked flag is wrong");
  assertEquals([steps[0].marked, cells], [[7], [7]]);
});

Deno.test("hintFor: of two equal deductions it takes the nearer", () => {
  const shown = position(2, ".1.11.1.");
  assertEquals(hintFor(shown, 0).cells, [0]);
  assertEquals(hintFor(shown, 7).cells, [7]);
});

Deno.test("hintFor: tells two equal digits apart", () => {
  const across = hintFor(position(2, "11..", "....", "...."), 0).steps.at(-1);
  assertMatch(across.text, /left 1 .* right 1/);
  const down = hintFor(position(2, "1.", "1.", "..", ".."), 0).steps.at(-1);
  assertMatch(down.text, /upper 1 .* lower 1/);
});

Deno.test("hintFor: counts mines with the actual numbers", () => {
  const { text, cells } = hintFor(position(2, ".1..1.."), 0);
  assertEquals(cells, [6]);
  assertMatch(text, /the board has 2\b.* 1 \+ 1 = 2 mines/);
});

Deno.test("hintFor: the most or fewest mines that it quotes are exact", () => {
  const words = "no one two three four five six seven eight nine".split(" ");
  const quoted = new Set();
  for (let seed = 0; seed < 150; seed++) {
    const shown = makeDrill("mine-count", `${seed}`).position;
    const { text, clues, cells } = hintFor(shown, 0);
    const match = /(at least|room for only) (\w+) mine.* (\d+) \w+ left/.exec(
      text,
    );
    if (!match) continue;
    const [, side, bound, left] = match;
    const total = shown.mines - left + words.indexOf(bound);
    const fits = (mines) =>
      bruteOdds({ ...shown, mines }, clues).get(cells[0]) > 0;
    assert(fits(total), text);
    assert(!fits(total + (side === "at least" ? -1 : 1)), text);
    quoted.add(side);
  }
  assertEquals(quoted.size, 2);
});

Deno.test("hintFor: follows a supposition to the clue that it breaks", () => {
  const shown = position(6, "....", "..21", "..20", "..42", "....");
  const hint = hintFor(shown, 0);
  assertMatch(hint.text, /Suppose .* But .* That cannot be/);
  checkPremises(shown, hint);
});

Deno.test("hintFor: with no safe move it says so, then gives the best guess", () => {
  const { steps, cells } = hintFor(position(1, "1.", ".."), 0);
  assertStringIncludes(steps[0].text, "no safe move");
  assertStringIncludes(steps[1].text, "33%");
  assertEquals([steps[1].marked.length, cells], [1, []]);
});

Deno.test("hintFor: a best guess that is flagged says so", () => {
  const { steps, text, guess } = hintFor(position(1, "1F", "FF"));
  assertEquals([steps[1].marked, guess.exact], [[guess.cell], true]);
  for (const words of [steps[1].text, text]) assertMatch(words, /its flag/);
  assert(!/flag/.test(textOf(1, "1.", "..")));
});

Deno.test("hintFor: needs no cursor, and refuses one off the board", () => {
  const shown = position(2, "121", "...");
  const { cells, deduction, guess } = hintFor(shown);
  assertEquals([cells, deduction, guess], [[4], "1-2-1", undefined]);
  assertThrows(() => hintFor(shown, 6), RangeError, "cell 6");
});

Deno.test("hintFor: an untouched board, only mines left, an impossible one", () => {
  assertMatch(textOf(1, "..", ".."), /no clues yet/);
  assertMatch(textOf(1, "1.", "11"), /Every covered cell is a mine/);
  assertThrows(() => textOf(1, "3.", "11"), RangeError);
});

function gameWith(side, mines, isShown) {
  const spec = { width: side, height: side, mines };
  const layout = randomBoard(spec, [], seededRandom("hint"));
  const game = new Game(layout, { flood: false });
  layout.mined.forEach((isMine, cell) => {
    if (!isMine && isShown(cell, game)) game.play({ kind: "open", cell });
  });
  return game.position;
}

Deno.test("hintFor: past the solver's budget it claims nothing unproved", () => {
  const shown = gameWith(
    60,
    1080,
    (cell, game) =>
      cell % 2 === 1 && Math.floor(cell / 60) % 2 === 1 &&
      game.clueAt(cell) === 2,
  );
  for (let cell = 61; cell < 3540; cell += cell % 60 === 57 ? 64 : 2) {
    shown.cells[cell] = 2;
  }
  assertEquals(analyze(shown).exact, false);
  const hint = hintFor(shown, 0);
  assertMatch(hint.text, /may be no safe move.* about \d+%/);
  assertMatch(
    worded(fairSteps(hint).at(-1).text),
    /too tangled.* may not spare/,
  );
  const move = { kind: "open", cell: hint.guess.cell };
  assertMatch(
    explainMove(shown, move, true).headline.text,
    /too hard to judge/,
  );
});

Deno.test("hintFor: stays beside the cursor on the largest board", () => {
  const shown = gameWith(1000, 150_000, (cell) => cell < 500_000);
  const { cells } = hintFor(shown, 500_700);
  assert(cells.every((cell) => Math.abs(cell % 1000 - 700) < 20));
  assertEquals(
    sorted(cells),
    analyze(shown).safe.filter((c) => cells.includes(c)),
  );
});

Deno.test({
  name: "hintFor: agrees with the odds of real positions",
  ignore: lacksSharedData(),
  fn() {
    for (const known of sharedJson("positions.json")) {
      const { width, height, mines, rows, mineProbability } = known;
      const shown = parsePosition(
        [`${width}x${height}x${mines}`, ...rows].join("\n"),
      );
      const { steps, cells } = hintFor(shown, 0);
      assertEquals(cells.length > 0, mineProbability.includes(0));
      assert(cells.every((cell) => mineProbability[cell] === 0));
      for (const note of steps) checkNote(shown, note);
    }
  },
});

Deno.test("percent: only a certainty is 0% or 100%", () => {
  assertEquals(
    [0, 1e-150, 0.004, 1 / 3, 0.996, 1].map(percent),
    ["0%", "<1%", "<1%", "33%", ">99%", "100%"],
  );
});
