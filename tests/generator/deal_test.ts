import {
  assert,
  assertEquals,
  assertNotEquals,
  assertThrows,
} from "@std/assert";
import { mineCellsOf } from "../../lib/engine/layout.ts";
import { LEVELS } from "../../lib/engine/levels.ts";
import { deal } from "../../lib/generator/deal.ts";
import { MODES } from "../../lib/generator/modes.ts";
import { assertUniform, layoutsOf } from "./layouts.ts";
import { around } from "./verifier.ts";

const REQUEST = {
  ...LEVELS.beginner,
  mode: "random",
  firstClick: "opening",
  seed: "pinned",
  start: 40,
};

Deno.test("deal gives the same board for a seed, and another for another", () => {
  for (const mode of MODES) {
    const request = { ...REQUEST, mode };
    assertEquals(deal(request), deal(request));
    assertNotEquals(deal(request), deal({ ...request, seed: "other" }));
  }
  assertEquals(mineCellsOf(deal(REQUEST)), [
    14,
    15,
    17,
    24,
    27,
    35,
    38,
    56,
    73,
    80,
  ]);
  assertEquals(deal({ ...REQUEST, mode: "fair" }), deal(REQUEST));
});

Deno.test("deal is uniform among the boards that keep the first click's promise", () => {
  const spec = { width: 3, height: 3, mines: 2 };
  const promises = { opening: [0, ...around(spec, 0)], safe: [0], any: [] };
  for (const [firstClick, free] of Object.entries(promises)) {
    assertUniform(
      layoutsOf(spec).filter(({ mined }) => !free.some((cell) => mined[cell])),
      (seed) => deal({ ...REQUEST, ...spec, firstClick, seed, start: 0 }),
    );
  }
});

Deno.test("deal keeps the first cell safe where an opening has no room", () => {
  const layout = deal({
    ...REQUEST,
    width: 5,
    height: 5,
    mines: 21,
    start: 12,
  });
  assertEquals(mineCellsOf(layout).length, 21);
  assert(!layout.mined[12]);
});

Deno.test("deal refuses a bad request and says what is allowed", () => {
  for (
    const [change, message] of [
      [{ width: 5, height: 5, mines: 25 }, "use 1 to 24"],
      [{ width: 1001 }, "1000x1000"],
      [{ start: 81 }, "0 to 80"],
      [{ mode: "noguess" }, "random, no-guess, fair"],
      [{ firstClick: "zero" }, "opening, safe, any"],
      [{ logic: "hard" }, "basic, pairs, deep"],
    ]
  ) assertThrows(() => deal({ ...REQUEST, ...change }), RangeError, message);
});
