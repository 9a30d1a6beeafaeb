import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { RunningAnalysis } from "../../lib/solver/running_analysis.ts";
import { position } from "../support/boards.ts";
import { allLayouts, numberAt, smallPositions } from "./brute_force.ts";

function tosses(shown) {
  const analysis = new RunningAnalysis(shown);
  return [...shown.cells.keys()].filter((cell) => analysis.isCoinToss(cell));
}

Deno.test("isCoinToss finds pairs, squares and chains", () => {
  assertEquals(tosses(position(1, ".10", ".10")), [0, 3]);
  assertEquals(tosses(position(3, "..10", "..21", "12.1", "0111")), [
    0,
    1,
    4,
    5,
  ]);
  assertEquals(tosses(position(2, ".1.1.1.")), [0, 2, 4, 6]);
});

Deno.test("isCoinToss passes over even odds that could be settled", () => {
  assertEquals(tosses(position(2, "..1...")), []);
  assertEquals(tosses(position(1, "1.", "..")), []);
});

Deno.test("isCoinToss means that every layout has a look-alike", async () => {
  let found = 0;
  await fc.assert(
    fc.property(smallPositions, (shown) => {
      const layouts = allLayouts(shown);
      const lookAlike = (a, b) =>
        a.every((mine, cell) =>
          mine || b[cell] ||
          numberAt(shown, a, cell) === numberAt(shown, b, cell)
        );
      for (const cell of tosses(shown)) {
        found++;
        assertEquals(layouts.filter((a) => a[cell]).length * 2, layouts.length);
        for (const a of layouts) {
          assert(layouts.some((b) => a[cell] !== b[cell] && lookAlike(a, b)));
        }
      }
    }),
    { seed: 1, numRuns: 600 },
  );
  assert(found > 50);
});
