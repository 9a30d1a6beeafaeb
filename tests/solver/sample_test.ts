import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { cluesOf, mineCellsOf } from "../../lib/engine/layout.ts";
import { isOpen } from "../../lib/engine/position.ts";
import { seededRandom } from "../../lib/engine/random.ts";
import { sampleLayout } from "../../lib/solver/sample.ts";
import { position } from "../support/boards.ts";
import { allLayouts, fits, scattered, smallPositions } from "./brute_force.ts";

Deno.test("sampleLayout finds a layout just when there is one", async () => {
  const random = seededRandom("fits");
  await fc.assert(
    fc.property(
      smallPositions,
      fc.array(fc.nat(), { maxLength: 3 }),
      (shown, picks) => {
        const safe = picks.map((pick) => pick % shown.cells.length);
        const spares = (mined) => safe.every((cell) => !mined[cell]);
        const layout = sampleLayout(shown, safe, random);
        assertEquals(!!layout, allLayouts(shown).some(spares));
        if (!layout) return;
        assert(fits(shown, layout.mined) && spares(layout.mined));
        assertEquals(mineCellsOf(layout).length, shown.mines);
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});

Deno.test("sampleLayout draws every layout equally often", () => {
  const shown = position(5, ".1.2....1.1.", "............");
  const layouts = allLayouts(shown).filter((mined) => !mined[6]);
  const counts = new Map(layouts.map((mined) => [mined.join(""), 0]));
  const random = seededRandom("uniform");
  const each = 40;
  for (let i = 0; i < each * counts.size; i++) {
    const key = sampleLayout(shown, [6], random).mined.join("");
    counts.set(key, counts.get(key) + 1);
  }
  assertEquals(counts.size, layouts.length);
  let chiSquared = 0;
  for (const count of counts.values()) chiSquared += (count - each) ** 2 / each;
  assert(Math.abs(chiSquared - counts.size) < 4 * Math.sqrt(2 * counts.size));
});

Deno.test("sampleLayout works on a large board, and gives up past the budget", () => {
  const spec = { width: 300, height: 300, mines: 18_000 };
  const { position: shown } = scattered(spec, 0.04, "large");
  const layout = sampleLayout(shown, [], seededRandom("large"));
  assertEquals(mineCellsOf(layout).length, spec.mines);
  const clues = cluesOf(layout);
  assert(
    shown.cells.every((number, cell) =>
      !isOpen(number) || !layout.mined[cell] && clues[cell] === number
    ),
  );
  const dense = { width: 100, height: 100, mines: 3000 };
  const { position: tangled } = scattered(dense, 0.35, "tangled");
  assertEquals(sampleLayout(tangled, [], seededRandom("")), undefined);
});
