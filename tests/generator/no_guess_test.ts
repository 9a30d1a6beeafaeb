import { assert, assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { LEVELS } from "../../lib/engine/levels.ts";
import { deal } from "../../lib/generator/deal.ts";
import { LOGICS } from "../../lib/generator/modes.ts";
import { FIRST_CLICKS } from "../../lib/generator/random_board.ts";
import { assertUniform, layoutsOf } from "./layouts.ts";
import { around, hardestStep } from "./verifier.ts";

const EXPERT_CENTRE = 8 * 30 + 15;

const noGuess = (request) =>
  deal({ mode: "no-guess", firstClick: "opening", seed: "test", ...request });

const minesIn = ({ mined }) => mined.reduce((sum, mine) => sum + mine, 0);

const mostMines = (size, start) =>
  size.width * size.height - 1 - around(size, start).length;

const opens = (layout, start) =>
  [start, ...around(layout, start)].every((cell) => !layout.mined[cell]);

/** Deals a board and checks everything that was asked of it. */
function check(request) {
  const layout = noGuess(request);
  const step = hardestStep(layout, request.start);
  const label = `${JSON.stringify(request)} needs ${step}`;
  assert((request.logic ? [request.logic] : LOGICS).includes(step), label);
  assertEquals([layout.mines, minesIn(layout)], [request.mines, request.mines]);
  return layout;
}

Deno.test("no-guess boards of every level need just the logic asked for", () => {
  for (const level of Object.values(LEVELS)) {
    for (const logic of [undefined, ...LOGICS]) {
      for (const start of [0, 4, 4 * level.width + 4]) {
        assert(opens(check({ ...level, logic, start }), start));
      }
    }
  }
});

Deno.test("no-guess boards of Expert's size take every mine count", () => {
  for (let mines = 1; mines <= 471; mines++) {
    check({ ...LEVELS.expert, mines, start: EXPERT_CENTRE, seed: `${mines}` });
  }
});

Deno.test("no-guess logic holds on the sparsest and densest boards", () => {
  for (const logic of LOGICS) {
    for (const mines of [3, 10, 130, 170, 240, 350, 450, 465, 469]) {
      check({ ...LEVELS.expert, mines, logic, start: EXPERT_CENTRE });
    }
  }
});

Deno.test("no-guess logic holds on large boards", () => {
  for (const logic of LOGICS) {
    for (const mines of [5, 500, 1000, 2450]) {
      check({ width: 50, height: 50, mines, logic, start: 1275 });
    }
  }
});

Deno.test("no-guess boards work at any shape, density and first cell", async () => {
  const side = fc.integer({ min: 4, max: 14 });
  const logics = fc.constantFrom(undefined, ...LOGICS);
  const property = fc.property(
    fc.record({ width: side, height: side, logic: logics, seed: fc.string() }),
    fc.nat(),
    fc.nat(),
    (request, place, amount) => {
      const start = place % (request.width * request.height);
      // The first and last few counts leave no room for a hard step.
      const margin = ["pairs", "deep"].includes(request.logic) ? 2 : 0;
      const counts = mostMines(request, start) - 2 * margin;
      const mines = 1 + margin + amount % counts;
      assert(opens(check({ ...request, mines, start }), start));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 400 });
});

Deno.test("no-guess boards can be one, two or three cells across", () => {
  for (const across of [1, 2, 3]) {
    for (const [width, height] of [[12, across], [across, 12]]) {
      for (const start of [0, 1, 6 * across, 12 * across - 1]) {
        const step = across === 2 ? 2 : 1;
        const most = mostMines({ width, height }, start);
        for (let mines = step; mines <= most; mines += step) {
          check({ width, height, mines, start });
        }
      }
    }
  }
});

Deno.test("no-guess boards that are nearly full need no lucky draw", () => {
  for (let mines = 2985; mines <= 2996; mines++) {
    check({ width: 3, height: 1000, mines, start: 0 });
  }
});

Deno.test("no-guess boards that other programs gave up on", () => {
  check({ width: 9, height: 9, mines: 60, start: 40 });
  check({ width: 30, height: 30, mines: 240, start: 465 });
});

Deno.test("no-guess boards reach the size limit with the right count", () => {
  for (const mines of [1, 200_000, 999_990]) {
    const size = { width: 1000, height: 1000 };
    const layout = noGuess({ ...size, mines, start: 500_500 });
    assertEquals(minesIn(layout), mines);
    assert(opens(layout, 500_500));
  }
});

Deno.test("no-guess boards of usual density are uniform among the solvable", () => {
  const spec = { width: 4, height: 4, mines: 3 };
  const layouts = layoutsOf(spec).filter((layout) => opens(layout, 0));
  for (const logic of [undefined, ...LOGICS]) {
    const wanted = logic ? [logic] : ["basic", "pairs"];
    const fit = layouts.filter((each) => wanted.includes(hardestStep(each, 0)));
    const draw = (seed) => noGuess({ ...spec, logic, seed, start: 0 });
    assertUniform(fit, draw, 30 * fit.length);
  }
});

Deno.test("repaired boards spread their mines to every part", () => {
  const columns = Array(30).fill(0);
  for (let i = 0; i < 100; i++) {
    const request = { ...LEVELS.expert, mines: 170, start: 0, seed: `${i}` };
    noGuess(request).mined.forEach((mine, cell) => columns[cell % 30] += mine);
  }
  for (const count of columns.slice(2)) {
    assert(Math.abs(count / 1600 - 170 / 480) < 0.1, `${columns}`);
  }
});

Deno.test("repaired boards have mines side by side as often as chance would", () => {
  for (const mines of [130, 170]) {
    let pairs = 0;
    for (let i = 0; i < 50; i++) {
      const request = { ...LEVELS.expert, mines, start: 0, seed: `${i}` };
      const { mined } = noGuess(request);
      pairs += mined.filter((mine, at) => mine && at % 30 && mined[at - 1])
        .length;
    }
    const byChance = 50 * 29 * 16 * (mines / 480) ** 2;
    assert(Math.abs(pairs / byChance - 1) < 0.12, `${pairs} to ${byChance}`);
  }
});

Deno.test("a no-guess board starts on a zero whatever the first click promises", () => {
  for (const firstClick of FIRST_CLICKS) {
    assert(opens(check({ ...LEVELS.beginner, firstClick, start: 0 }), 0));
  }
});

Deno.test("a no-guess board starts on a number only where that is allowed and needed", () => {
  const request = { width: 3, height: 2, mines: 1, start: 0 };
  assertThrows(() => noGuess(request), RangeError);
  check({ ...request, firstClick: "safe" });
  check({ ...request, firstClick: "any" });
  check({ width: 2, height: 1, mines: 1, start: 0 });
  check({ width: 5, height: 5, mines: 24, start: 12 });
});

Deno.test("a no-guess board that can't be made is refused with advice", () => {
  for (
    const [width, height, mines, start, logic, advice] of [
      [2, 2, 1, 0, undefined, "1 mine: use a larger board"],
      [5, 5, 21, 12, undefined, "use at most 16"],
      [1000, 1000, 999_995, 500_500, undefined, "use at most 999991"],
      [30, 2, 9, 0, undefined, "even number"],
      [30, 16, 471, EXPERT_CENTRE, "deep", "change the logic"],
      [30, 1, 5, 15, "pairs", "change the logic"],
    ]
  ) {
    const request = { width, height, mines, start, logic };
    assertThrows(() => noGuess(request), RangeError, advice);
  }
});
