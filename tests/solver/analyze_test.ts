import {
  assert,
  assertAlmostEquals,
  assertEquals,
  assertThrows,
} from "@std/assert";
import * as fc from "fast-check";
import { COVERED, isOpen } from "../../lib/engine/position.ts";
import { widen, widenCell } from "../../lib/engine/widen.ts";
import { analyze, ImpossiblePosition } from "../../lib/solver/analyze.ts";
import { fieldOf } from "../../lib/solver/field.ts";
import { risksByRegion } from "../../lib/solver/region_by_region.ts";
import { position } from "../support/boards.ts";
import { lacksSharedData, sharedJson } from "../support/shared_data.ts";
import {
  allLayouts,
  scattered,
  smallPositions,
  smallWindows,
  windowOdds,
} from "./brute_force.ts";

const cellsWith = (odds, value) =>
  [...odds.keys()].filter((cell) => odds[cell] === value);

function assertOdds(analysis, expected) {
  assert(analysis.exact);
  expected.forEach((risk, cell) => {
    if (risk === null) assertEquals(analysis.mineProbability[cell], null);
    else assertAlmostEquals(analysis.mineProbability[cell], risk, 1e-9);
  });
  assertEquals(analysis.safe, cellsWith(expected, 0));
  assertEquals(analysis.mined, cellsWith(expected, 1));
}

function assertSound({ safe, mined, mineProbability }, layout) {
  assert(safe.every((cell) => !layout.mined[cell]));
  assert(mined.every((cell) => layout.mined[cell]));
  assert(mineProbability.every((risk) => risk >= 0 && risk <= 1));
  assertEquals(cellsWith(mineProbability, 0).length, safe.length);
  assertEquals(cellsWith(mineProbability, 1).length, mined.length);
}

const bruteForceOdds = (shown, layouts) =>
  Array.from(
    shown.cells,
    (value, cell) =>
      isOpen(value)
        ? null
        : layouts.filter((mined) => mined[cell]).length / layouts.length,
  );

const expectedMines = ({ mineProbability }) =>
  mineProbability.reduce((sum, risk) => sum + risk, 0);

Deno.test("analyze agrees with brute force", async () => {
  await fc.assert(
    fc.property(smallPositions, (shown) => {
      assertOdds(analyze(shown), bruteForceOdds(shown, allLayouts(shown)));
    }),
    { seed: 1, numRuns: 600 },
  );
});

Deno.test("analyze throws just when brute force finds no layout", async () => {
  await fc.assert(
    fc.property(smallPositions, fc.nat(), fc.nat(3), (shown, at, number) => {
      shown.cells[at % shown.cells.length] = number;
      const layouts = allLayouts(shown);
      if (layouts.length === 0) {
        assertThrows(() => analyze(shown), ImpossiblePosition);
      } else assertOdds(analyze(shown), bruteForceOdds(shown, layouts));
    }),
    { seed: 2, numRuns: 600 },
  );
});

Deno.test("risksByRegion agrees with brute force", async () => {
  await fc.assert(
    fc.property(smallPositions, fc.nat(), fc.nat(12), (shown, at, number) => {
      if (number < 4) shown.cells[at % shown.cells.length] = number;
      const layouts = allLayouts(shown);
      const field = fieldOf(shown);
      const risks = risksByRegion(field, { steps: 1e6 });
      assertEquals(risks?.exact, layouts.length > 0 || undefined);
      if (!risks) return;
      bruteForceOdds(shown, layouts).forEach((risk, cell) =>
        assertAlmostEquals(risks.bySpot[field.spotOf(cell)], risk ?? 0, 1e-9)
      );
    }),
    { seed: 4, numRuns: 400 },
  );
});

Deno.test("analyze proves just what holds however a cut board goes on", async () => {
  await fc.assert(
    fc.property(smallWindows, fc.nat(), fc.nat(20), (seen, at, number) => {
      if (number < 5) seen.cells[at % seen.cells.length] = number;
      const expected = windowOdds(seen, 0.2);
      if (!expected) {
        const { clues } = assertThrows(() => analyze(seen), ImpossiblePosition);
        assert(
          clues.length > 0 && clues.every((cell) => isOpen(seen.cells[cell])),
        );
        return;
      }
      const analysis = analyze(seen);
      assertOdds(analysis, expected);
      assertEquals(analysis.assumedDensity, 0.2);
      const wide = widen(seen);
      assertEquals(
        analyze(wide).safe,
        analysis.safe.map((cell) => widenCell(seen, wide, cell)),
      );
    }),
    { seed: 5, numRuns: 400 },
  );
});

Deno.test("analyze takes no cut edge for a wall, and counts no mines past one", () => {
  const whole = position(1, "11.", "...");
  assertEquals(analyze(whole).safe, [2, 5]);
  assertEquals(analyze({ ...whole, cut: ["left"] }).safe, []);
  const counted = position(1, "1..", "...");
  assertEquals(analyze(counted).safe, [2, 5]);
  assertEquals(analyze({ ...counted, mines: null }).safe, []);
  assertEquals(analyze({ ...counted, cut: ["right"] }).safe, []);
});

Deno.test("analyze names conflicting clues by their place in what was seen", () => {
  const seen = { ...position(1, "0.8"), cut: ["top", "left"] };
  const error = assertThrows(
    () => analyze(seen),
    ImpossiblePosition,
    "the 8 at 2,0",
  );
  assertEquals(error.clues, [2]);
});

Deno.test({
  name: "analyze agrees with the reference positions",
  ignore: lacksSharedData(),
  fn() {
    for (
      const { mines, rows, mineProbability } of sharedJson("positions.json")
    ) {
      assertOdds(analyze(position(mines, ...rows)), mineProbability);
    }
  },
});

Deno.test("analyze trusts no flag and leaves the position alone", () => {
  const shown = position(2, "121", "?F.");
  assertOdds(analyze(shown), [null, null, null, 1, 0, 1]);
  assertEquals(shown, position(2, "121", "?F."));
});

Deno.test("analyze names the fewest clues that conflict", () => {
  const cases = [
    [
      position(3, "4.", ".."),
      [0],
      "the 4 at 0,0 has too few covered neighbours",
    ],
    [
      position(1, "0.1"),
      [0, 2],
      "the 0 at 0,0 and the 1 at 2,0 can't both be right",
    ],
    [
      position(5, ".1.....1", "..5.....", "...1...."),
      [1, 10, 19],
      "the 1 at 1,0, the 5 at 2,1 and the 1 at 3,2 can't all be right",
    ],
    [
      position(1, ".1..1."),
      [],
      "the numbers and covered cells don't fit a mine total of 1",
    ],
  ];
  for (const [shown, clues, cause] of cases) {
    const error = assertThrows(() => analyze(shown), ImpossiblePosition);
    assert(error instanceof RangeError);
    assertEquals(error.message, `Cannot solve this position: ${cause}`);
    assertEquals(error.clues, clues);
  }
});

Deno.test("analyze claims only what it has proved past the budget", async () => {
  await fc.assert(
    fc.property(smallPositions, fc.nat(20), (shown, budget) => {
      const { safe, mined } = analyze(shown, { budget });
      const truth = analyze(shown);
      assert(safe.every((cell) => truth.safe.includes(cell)));
      assert(mined.every((cell) => truth.mined.includes(cell)));
    }),
    { seed: 3, numRuns: 500 },
  );
  const spec = { width: 100, height: 100, mines: 3000 };
  const { layout, position: tangled } = scattered(spec, 0.35, "tangled");
  const analysis = analyze(tangled);
  assertEquals(analysis.exact, false);
  assert(analysis.safe.length > 0);
  assertSound(analysis, layout);
});

Deno.test("analyze is exact with thousands of regions on the largest board", () => {
  const spec = { width: 1000, height: 1000, mines: 200_000 };
  const { layout, position: shown } = scattered(spec, 0.03, "large");
  const analysis = analyze(shown);
  assert(analysis.exact);
  assertSound(analysis, layout);
  assertAlmostEquals(expectedMines(analysis), spec.mines, 1e-4);
});

Deno.test("analyze counts a region with more than 1e308 layouts", () => {
  const [covered, clues] = [".".repeat(998), `2${"3".repeat(996)}2`];
  const analysis = analyze(position(998, covered, clues, covered));
  assert(analysis.exact);
  assertAlmostEquals(analysis.mineProbability[500], 0.5, 1e-9);
});

Deno.test("analyze calls no cell safe because its risk is too small to hold", () => {
  // Each pair of 1s shares one mine or has two, and one mine is to spare.
  const row = ".1.1.".repeat(200);
  const nearlyAll = analyze(position(201, row));
  assertEquals([nearlyAll.safe, nearlyAll.mined], [[], []]);
  assertAlmostEquals(nearlyAll.mineProbability[0], 1 / 200, 1e-12);
  const all = analyze(position(200, row));
  assertEquals([all.safe.length, all.mined.length], [400, 200]);

  // The 1s can have 100 mines or 200, and so few are left that 200 is absurd.
  const cells = new Uint8Array(400 * 400).fill(COVERED);
  for (let i = 0; i < 100; i++) cells[4 * i + 1] = 1;
  const sparse = analyze({ width: 400, height: 400, mines: 101, cells });
  assertEquals([sparse.exact, sparse.safe], [true, []]);
});
