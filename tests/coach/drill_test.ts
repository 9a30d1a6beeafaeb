import {
  assert,
  assertEquals,
  assertMatch,
  assertNotEquals,
  assertThrows,
} from "@std/assert";
import { worded } from "../../lib/base/message.ts";
import { makeDrill } from "../../lib/coach/drill.ts";
import {
  afterAnswer,
  afterMiss,
  currentKind,
  DRILL_KINDS,
  nextKind,
} from "../../lib/coach/drill_kinds.ts";
import { hintFor } from "../../lib/coach/hint.ts";
import { exampleOf } from "../../lib/coach/patterns.ts";
import { neighbours } from "../../lib/engine/grid.ts";
import { FLAGGED } from "../../lib/engine/position.ts";
import { seededRandom } from "../../lib/engine/random.ts";
import { position } from "../support/boards.ts";
import {
  bruteOdds,
  checkPages,
  coveredIn,
  gradeAnswer,
  openIn,
} from "./support.ts";

/** Whether clues taken one at a time, or two, ever lead to a safe cell. */
function yieldsTo(position, together) {
  const covered = coveredIn(position);
  const mines = new Set();
  const none = { cells: [], need: 0 };
  for (let before = -1; before < mines.size;) {
    before = mines.size;
    const clues = openIn(position).map((clue) => {
      const around = neighbours(position, clue).filter((c) =>
        covered.includes(c)
      );
      const cells = around.filter((cell) => !mines.has(cell));
      return {
        cells,
        need: position.cells[clue] - around.length + cells.length,
      };
    });
    for (const a of [none, ...clues]) {
      for (
        const b of a === none || together === 2 ? [none, ...clues] : [none]
      ) {
        const own = b.cells.filter((cell) => !a.cells.includes(cell));
        if (b.need - a.need !== own.length) continue;
        if (a.cells.some((cell) => !b.cells.includes(cell))) return true;
        for (const cell of own) mines.add(cell);
      }
    }
  }
  return false;
}

for (const kind of DRILL_KINDS) {
  Deno.test(`makeDrill: ${kind} needs that reasoning, and is graded right`, () => {
    for (const seed of ["a", "b", "c", "d"]) {
      const drill = makeDrill(kind, seed);
      const { position, safe } = drill;
      const odds = bruteOdds(position);
      const covered = coveredIn(position);
      assertEquals(safe, covered.filter((cell) => odds.get(cell) === 0));
      assertEquals(yieldsTo(position, 1), kind === "one-clue");
      assertEquals(yieldsTo(position, 2), !/many|count/.test(kind));
      for (const cell of covered) {
        if (position.cells[cell] === FLAGGED) assertEquals(odds.get(cell), 1);
        const { right, notes } = gradeAnswer(drill.position, cell);
        assertEquals(right, safe.includes(cell));
        checkPages(position, notes, odds);
        assert(
          notes.at(-1).safe.some((at) =>
            right ? at === cell : safe.includes(at)
          ),
        );
        if (right) continue;
        assertMatch(
          notes[0].text,
          odds.get(cell) < 1 ? /could be a mine.*%/ : /is a mine/,
        );
        if (kind.startsWith("1-")) {
          assert(
            notes.some(({ text }) => text.includes(`The ${kind} pattern`)),
          );
        }
      }
    }
  });
}

Deno.test("makeDrill: the seed decides the drill, and the kind is checked", () => {
  assertEquals(makeDrill("1-2", "a"), makeDrill("1-2", "a"));
  assertNotEquals(makeDrill("1-2", "a"), makeDrill("1-2", "b"));
  assertThrows(() => makeDrill("3-3", "a"), RangeError, "1-2-1");
});

Deno.test("gradeAnswer: an open cell is no answer", () => {
  const drill = makeDrill("1-1", "a");
  assertEquals(
    gradeAnswer(drill.position, openIn(drill.position)[0]).right,
    false,
  );
  assertThrows(() => gradeAnswer(drill.position, -1), RangeError);
});

function shareOf(kind, progress) {
  const random = seededRandom("share");
  const draws = Array.from({ length: 2000 }, () => nextKind(progress, random));
  return draws.filter((drawn) => drawn === kind).length / draws.length;
}

Deno.test("nextKind: the kinds rise in order as each is mastered", () => {
  const random = seededRandom("rise");
  let progress = {};
  for (let drills = 0; drills < 60; drills++) {
    progress = afterAnswer(progress, nextKind(progress, random), true);
  }
  assertEquals(Object.keys(progress), [...DRILL_KINDS]);
  assertEquals(shareOf("one-clue", afterAnswer({}, "one-clue", false)), 1);
});

Deno.test("nextKind: a kind missed in play comes up more until it is learned", () => {
  const mastered = { tried: 3, solved: 3, streak: 3, missedInPlay: 0 };
  const before = Object.fromEntries(
    DRILL_KINDS.map((kind) => [kind, mastered]),
  );
  const missed = afterMiss(before, "1-2");
  assert(shareOf("1-2", missed) > 2.5 * shareOf("1-2", before));
  assert(shareOf("1-2", afterMiss({}, "1-2")) > 0.25);
  assertEquals(afterAnswer(missed, "1-2", false)["1-2"].missedInPlay, 1);
  assertEquals(
    shareOf("1-2", afterAnswer(missed, "1-2", true)),
    shareOf("1-2", before),
  );
});

Deno.test("gradeAnswer: with no safe cell, a sound guess is right", () => {
  const shown = position(4, "2...", "....", "....", "....");
  const grades = [15, 1].map((cell) => gradeAnswer(shown, cell));
  assertEquals(grades.map(({ right }) => right), [true, false]);
  for (const { notes } of grades) checkPages(shown, notes, bruteOdds(shown));
});

Deno.test("isMastered: a later wrong answer brings a kind up, but keeps it", () => {
  const answer = (progress, right) => afterAnswer(progress, "one-clue", right);
  const mastered = [true, true, true].reduce(answer, {});
  const slipped = answer(mastered, false);
  assertEquals([mastered, slipped].map(currentKind), ["1-1", "1-1"]);
  assert(shareOf("one-clue", slipped) > 2 * shareOf("one-clue", mastered));
  assertEquals(currentKind([true, false, true].reduce(answer, {})), "one-clue");
});

Deno.test("exampleOf: each picture needs its own kind, and shows what is true", () => {
  for (const kind of DRILL_KINDS) {
    const { position: shown, note } = worded(exampleOf(kind));
    checkPages(shown, [note], bruteOdds(shown));
    assertEquals(hintFor(shown).deduction, kind);
  }
});
