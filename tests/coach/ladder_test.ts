import { assert, assertEquals, assertThrows } from "@std/assert";
import { dealPuzzle, ratePuzzle } from "../../lib/coach/ladder.ts";
import {
  afterPuzzle,
  mergeSkill,
  NEW_SKILL,
  ratingToDeal,
} from "../../lib/coach/rating.ts";
import { Game } from "../../lib/engine/game.ts";
import { seededRandom } from "../../lib/engine/random.ts";
import { dealWithStart } from "../../lib/generator/deal.ts";
import { hardestStep } from "../generator/verifier.ts";
import { board } from "../support/boards.ts";

const median = (numbers) =>
  numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

const medianRating = (request) =>
  median(["a", "b", "c", "d", "e"].map((seed) => {
    const base = {
      width: 8,
      height: 8,
      mode: "no-guess",
      firstClick: "opening",
    };
    const { layout, start } = dealWithStart({ ...base, ...request, seed });
    return ratePuzzle(layout, start);
  }));

const PUZZLE_RATING = medianRating({ mines: 20, hardSteps: 4 });

/** Puzzles over the whole ladder, as it deals them. */
const DEALT = Array.from({ length: 39 }, (_, i) => {
  const wanted = 50 * i;
  return { wanted, ...dealPuzzle(wanted, `${i}`) };
});

Deno.test("ratePuzzle rises with the proofs that a board takes", () => {
  const ratings = [
    medianRating({ mines: 12, logic: "basic" }),
    medianRating({ mines: 12, logic: "pairs" }),
    medianRating({ mines: 12, hardSteps: 1 }),
    PUZZLE_RATING,
  ];
  assert(
    ratings.every((it, i) => it > (ratings[i - 1] ?? 0) + 100),
    `${ratings}`,
  );
});

Deno.test("ratePuzzle gives 0 where the opening wins, and nothing to a guess", () => {
  assertEquals(ratePuzzle(board("..*"), 0), 0);
  assertEquals(ratePuzzle(board("..*"), 2), undefined);
  assertEquals(ratePuzzle(board("*.", "..", "..", ".."), 7), undefined);
});

Deno.test("dealPuzzle deals small boards that logic clears, near the wanted rating", () => {
  for (const { wanted, layout, start, rating } of DEALT) {
    assert(layout.width <= 10 && layout.height <= 14);
    assert(hardestStep(layout, start) !== "guess");
    assertEquals(ratePuzzle(layout, start), rating);
    const game = new Game(layout);
    game.play({ kind: "open", cell: start });
    assertEquals([game.status, game.position.cells[start]], ["playing", 0]);
    assert(Math.abs(rating - wanted) < 200, `${rating}, not ${wanted}`);
  }
  assert(median(DEALT.map((it) => Math.abs(it.rating - it.wanted))) <= 30);
  assert(DEALT.at(-1).rating > PUZZLE_RATING + 100);
});

Deno.test("dealPuzzle repeats for a seed, and refuses what is no rating or seed", () => {
  const { wanted, ...puzzle } = DEALT[20];
  assertEquals(dealPuzzle(wanted, "20"), puzzle);
  assertThrows(() => dealPuzzle(NaN, "s"), RangeError, "rating NaN");
  assertThrows(() => dealPuzzle(500), RangeError, "seed");
});

Deno.test("a rating rises after a solve and falls after a miss, but not below 0", () => {
  for (const played of [0, 1000]) {
    for (const puzzle of [0, 900, 2000]) {
      const skill = { rating: 900, played };
      assert(afterPuzzle(skill, puzzle, true).rating > 900);
      assert(afterPuzzle(skill, puzzle, false).rating < 900);
    }
  }
  assertEquals(afterPuzzle({ rating: 3, played: 0 }, 100, false), {
    rating: 0,
    played: 1,
  });
  const later = afterPuzzle(NEW_SKILL, 500, false);
  assertEquals(mergeSkill(NEW_SKILL, later), later);
  assertEquals(mergeSkill(later, NEW_SKILL), later);
});

Deno.test("a rating settles at a simulated player's skill, where two puzzles in three are solved", () => {
  const random = seededRandom("players");
  for (const truth of [400, 800, 1200, 1600, 1900]) {
    let solved = 0;
    const errors = Array.from({ length: 100 }, () => {
      let skill = NEW_SKILL;
      while (skill.played < 100) {
        const { rating } = DEALT[Math.round(ratingToDeal(skill) / 50)] ??
          (skill.rating < 1000 ? DEALT[0] : DEALT.at(-1));
        const isSolved = random() < 1 / (1 + 10 ** ((rating - truth) / 400));
        if (skill.played >= 50) solved += Number(isSolved);
        skill = afterPuzzle(skill, rating, isSolved);
      }
      return skill.rating - truth;
    });
    assert(Math.abs(median(errors)) < 30, `${median(errors)} off ${truth}`);
    assert(median(errors.map(Math.abs)) < 60);
    assert(Math.abs(solved / 5000 - 2 / 3) < 0.06, `${solved} at ${truth}`);
  }
});
