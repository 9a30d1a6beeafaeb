import { assert, assertEquals, assertThrows } from "@std/assert";
import { assertAccepted, describe, RELEASES } from "./compare.ts";
import { CORRECTIONS } from "./corrections.ts";
import { promisedOf } from "./terminal.ts";

Deno.test("compat: a field may come, but not go, change or change its type", () => {
  const was = { a: null, b: 1, c: [{ d: 2 }], e: [1], f: 0.3 };
  assertEquals(describe("step", was, { ...was, f: 0.1 + 0.2, g: 1 }), []);
  assertEquals(
    describe("step", was, { b: "1", c: [{ d: 3 }], e: [], f: 0.3 }),
    [
      "step | a: null -> undefined",
      'step | b: 1 -> "1"',
      "step | c.0.d: 2 -> 3",
      "step | e.length: 1 -> 0",
    ],
  );
});

Deno.test("compat: a column may be added to CSV only at its end", () => {
  const csv = (out) => promisedOf({ line: "history --csv", out, status: 0 });
  const was = csv('a,b\n,"x,y"\n');
  assertEquals(describe("", was, csv('a,b,c\n,"x,y",1\n')), []);
  assertEquals(describe("", was, csv('a,c,b\n,1,"x,y"\n')).length, 2);
});

Deno.test("compat: a correction accepts only what it names, and must be needed", () => {
  const corrections = [{ transcript: "t", accepts: [/a: 1 -> 2$/] }];
  const check = (name, ...found) => assertAccepted(name, found, corrections);
  check("t", "s | a: 1 -> 2");
  assertThrows(() => check("t", "s | a: 1 -> 3"), Error, "s | a: 1 -> 3");
  assertThrows(() => check("u", "s | a: 1 -> 2"), Error, "u differs");
  assertThrows(() => check("t"), Error, "accepts nothing");
});

Deno.test("compat: each correction has a reason and a recorded transcript", () => {
  assert(RELEASES.length > 0);
  for (const { transcript, reason } of CORRECTIONS) {
    assert(reason, transcript);
    Deno.statSync(new URL(`recorded/${transcript}`, import.meta.url));
  }
});
