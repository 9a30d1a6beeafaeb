import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import * as fc from "fast-check";
import { hintFor } from "../../lib/coach/hint.ts";
import { isOpen } from "../../lib/engine/position.ts";
import { analyze } from "../../lib/solver/analyze.ts";
import { scattered, smallWindows, windowOdds } from "../solver/brute_force.ts";
import { position } from "../support/boards.ts";

Deno.test("hintFor() calls a cell safe only however the board goes on", async () => {
  await fc.assert(
    fc.property(smallWindows, fc.nat(), (seen, cursor) => {
      const odds = windowOdds(seen, 0.2);
      const hint = hintFor(seen, cursor % seen.cells.length);
      assertEquals(hint.cells.length > 0, odds.includes(0));
      assert(hint.cells.every((cell) => odds[cell] === 0));
      assert(hint.clues.every((cell) => isOpen(seen.cells[cell])));
      for (const { safe = [], mines = [], text } of hint.steps) {
        assert(!/Count the mines|Infinity|to win/.test(text), text);
        if (text.includes("uppose") || text.includes("would")) continue;
        assert(safe.every((cell) => odds[cell] === 0), text);
        assert(mines.every((cell) => odds[cell] === 1), text);
      }
      if (hint.guess) {
        const lowest = Math.min(...odds.map((risk) => risk ?? 1));
        assert(Math.abs(odds[hint.guess.cell] - lowest) < 1e-9);
      }
    }),
    { seed: 1, numRuns: 600 },
  );
});

Deno.test("hintFor() never counts mines without a total, however deep the proof", () => {
  for (let seed = 0; seed < 100; seed++) {
    const { position } = scattered(
      { width: 9, height: 9, mines: 32 },
      0.3,
      `${seed}`,
    );
    const seen = { ...position, mines: null };
    const { cells, deduction } = hintFor(seen);
    const { safe } = analyze(seen);
    assert(deduction !== "mine-count");
    assertEquals(cells.length > 0, safe.length > 0);
    assert(cells.every((cell) => safe.includes(cell)));
  }
});

Deno.test("hintFor() counts coordinates from the first cell that was seen", () => {
  const seen = { ...position(1, "0."), mines: null, cut: ["top", "left"] };
  const { text, cells } = hintFor(seen);
  assertEquals(cells, [1]);
  assertStringIncludes(text, "0 at (0,0)");
  assertStringIncludes(text, "(1,0)");
  assertStringIncludes(text, "past a cut edge");
});

Deno.test("hintFor() says what a guess without a total rests on", () => {
  const { text, guess } = hintFor({
    ...position(1, "1..", "..."),
    mines: null,
  });
  assertStringIncludes(text, "assume that 20% of cells are mines");
  assertEquals(guess, { cell: 2, risk: 0.2, exact: false });
});
