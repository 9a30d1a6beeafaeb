import { assertEquals, assertMatch, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { pack } from "../../web/packing/pack.ts";
import { unpack } from "../../web/packing/unpack.ts";

Deno.test("packed text unpacks whole, and can stand in an attribute", async () => {
  const piece = fc.string({ unit: "binary-ascii" })
    .map((text) => text.replaceAll("\0", ""));
  const repeats = fc.array(fc.tuple(piece, fc.nat(30)));
  await fc.assert(
    fc.property(repeats, (parts) => {
      const text = parts.map(([part, times]) => part.repeat(times)).join("");
      const packed = pack(text);
      assertMatch(packed, /^[ '-~]+$/);
      assertEquals(unpack(packed), text);
    }),
    { seed: 1, numRuns: 60 },
  );
});

Deno.test("pack refuses what it could not restore", () => {
  for (const text of ["é", "a\0b"]) {
    assertThrows(() => pack(text), RangeError, "ASCII without NUL");
  }
});
