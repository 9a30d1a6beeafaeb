import { assert, assertEquals } from "@std/assert";
import { isOpen } from "../../lib/engine/position.ts";
import { around } from "./verifier.ts";

/** Every layout of a tiny board. */
export function layoutsOf({ width, height, mines }) {
  const length = width * height;
  const from = (first, left) =>
    left === 0
      ? [[]]
      : [...Array(length).keys()].slice(first).flatMap((cell) =>
        from(cell + 1, left - 1).map((rest) => [cell, ...rest])
      );
  return from(0, mines).map((cells) => ({
    width,
    height,
    mines,
    mined: Uint8Array.from({ length }, (_, cell) => +cells.includes(cell)),
  }));
}

/** Every layout that fits a tiny position. */
export const agreeing = (shown) =>
  layoutsOf(shown).filter(({ mined }) =>
    shown.cells.every((clue, cell) =>
      !isOpen(clue) || !mined[cell] &&
        around(shown, cell).filter((other) => mined[other]).length === clue
    )
  );

/** Checks that `draw(seed, i)` gives each of `layouts`, about equally often. */
export function assertUniform(layouts, draw, draws = 100 * layouts.length) {
  const counts = new Map(layouts.map(({ mined }) => [mined.join(""), 0]));
  for (let i = 0; i < draws; i++) {
    const key = draw(`seed ${i}`, i).mined.join("");
    counts.set(key, counts.get(key) + 1);
  }
  assert(layouts.length > 1);
  assertEquals(counts.size, layouts.length);
  const expected = draws / layouts.length;
  const chiSquared = [...counts.values()]
    .reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  const freedom = layouts.length - 1;
  const limit = freedom + 4 * Math.sqrt(2 * freedom);
  assert(chiSquared < limit, `Chi squared is ${chiSquared}, over ${limit}`);
}
