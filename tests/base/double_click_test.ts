import { assertEquals } from "@std/assert";
import { isDoubleClick } from "../../lib/base/double_click.ts";

Deno.test("isDoubleClick: takes a first click, a short time and a short way", () => {
  const first = { x: 5, y: 5, ms: 1000 };
  const after = (change, reach) =>
    isDoubleClick(first, { ...first, ...change }, reach);
  assertEquals(isDoubleClick(undefined, first), false);
  assertEquals([after({ ms: 1399 }), after({ ms: 1400 })], [true, false]);
  assertEquals([after({ x: 6 }), after({ y: 4 })], [false, false]);
  assertEquals([after({ x: 28 }, 24), after({ x: 29 }, 24)], [true, false]);
});
