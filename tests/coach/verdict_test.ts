import { assert, assertEquals, assertMatch, assertThrows } from "@std/assert";
import { hintFor } from "../../lib/coach/hint.ts";
import { targetsOf } from "../../lib/engine/moves.ts";
import { board, position } from "../support/boards.ts";
import {
  bruteOdds,
  cellsOf,
  checkPages,
  explainMove,
  forSeeds,
  scatteredGame,
} from "./support.ts";

const open = (cell) => ({ kind: "open", cell });
const chord = (cell) => ({ kind: "chord", cell });

Deno.test("explainMove: every page on every move is true", async () => {
  await forSeeds(500, (seed) => {
    const { position: before, layout } = scatteredGame(seed);
    const odds = bruteOdds(before);
    for (const move of cellsOf(before).flatMap((at) => [open(at), chord(at)])) {
      const targets = targetsOf(before, move);
      if (targets.length === 0) continue;
      const fatal = targets.some((cell) => layout.mined[cell]);
      const { verdict, headline, explanation, missed } = explainMove(
        before,
        move,
        fatal,
      );
      checkPages(before, [headline, ...explanation], odds);
      const risks = targets.map((cell) => odds.get(cell));
      const hasProof = risks.includes(1) || [...odds.values()].includes(0);
      const isMistake = verdict === "blunder" || verdict === "needless-guess";
      assertEquals(missed !== undefined, isMistake && hasProof);
      if (verdict === "needless-guess") assertEquals(headline.safe.length, 1);
      if (verdict === "safe") {
        assert(explanation.at(-1).safe.some((at) => targets.includes(at)));
      }
    }
  });
});

Deno.test("explainMove: a forced guess says whether anything was safer", () => {
  assertEquals(
    explainMove(position(1, "1.", ".."), open(3), true).headline.text,
    "That was a forced guess at 33% risk, and nothing was safer.",
  );
  const { headline, explanation } = explainMove(
    position(3, ".1......"),
    open(0),
    true,
  );
  assertMatch(headline.text, /forced guess at 50% risk, but .* 40%/);
  assertEquals(explanation.at(-1).marked, [3]);
});

Deno.test("explainMove: a forced guess far riskier than the best is a lesson", () => {
  const before = position(4, "2...", "....", "....", "....");
  const { verdict, isTooRisky, headline, explanation } = explainMove(
    before,
    open(1),
    true,
  );
  assertEquals([verdict, isTooRisky], ["forced-guess", true]);
  assertMatch(headline.text, /poorly chosen: it had 67% .* only 17%/);
  assertEquals(explanation.at(-1).marked, [hintFor(before).guess.cell]);
});

Deno.test("explainMove: a chord on both halves of a 50/50 is a blunder", () => {
  const before = position(1, "F1.", "01.");
  const { verdict, explanation } = explainMove(before, chord(1), true);
  assertEquals(verdict, "blunder");
  assertMatch(explanation[1].text, /two marked cells could not all be safe/);
});

Deno.test("explainMove: a 50/50 that nothing can resolve is forced", () => {
  const { verdict, headline } = explainMove(
    position(2, "..", "11", "00", "11", "1.", ".."),
    open(0),
    true,
  );
  assertEquals(verdict, "forced-guess");
  assertMatch(headline.text, /50\/50/);
});

Deno.test("explainMove: a needless guess shows the safe cell and its pattern", () => {
  const before = position(3, "121", "...", "...");
  const { verdict, headline, missed } = explainMove(before, open(6), true);
  assertEquals([verdict, missed], ["needless-guess", "1-2-1"]);
  assertMatch(headline.text, /A safe cell was available/);
  assertEquals([headline.marked, headline.safe], [[6], [4]]);
});

Deno.test("explainMove: a blunder is told why that cell was a mine", () => {
  const { verdict, explanation } = explainMove(
    position(1, "1.1."),
    open(1),
    true,
  );
  assertEquals([verdict, explanation[0].mines], ["blunder", [1]]);
});

Deno.test("explainMove: a chord on a wrong flag says so and marks the flag", () => {
  const { headline } = explainMove(position(1, ".1F"), chord(1), true);
  assertMatch(headline.text, /wrong flag/);
  assertEquals(headline.marked, [2]);
});

Deno.test("explainMove: it takes the layout to tell which of two flags was wrong", () => {
  const before = position(2, "2F", "F.");
  const blamed = (layout) => explainMove(before, chord(0), true, layout);
  assertEquals(blamed().headline.marked, [1, 2]);
  assertMatch(blamed().explanation[0].text, /At least one/);
  assertEquals(blamed(board(".*", ".*")).headline.marked, [2]);
});

Deno.test("explainMove: a mine on the first click, and a move that does nothing", () => {
  const { verdict, headline } = explainMove(position(1, ".."), open(0), true);
  assertEquals(verdict, "opening");
  assertMatch(headline.text, /mine on the first click/);
  assertThrows(
    () => explainMove(position(1, "1."), open(0), false),
    RangeError,
  );
});
