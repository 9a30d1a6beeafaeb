import { assert, assertEquals } from "@std/assert";
import { worded } from "../../lib/base/message.ts";
import { makeDrill } from "../../lib/coach/drill.ts";
import { DRILL_KINDS } from "../../lib/coach/drill_kinds.ts";
import { draftHint, hintFor } from "../../lib/coach/hint.ts";
import { COVERED } from "../../lib/engine/position.ts";

const POSITIONS = DRILL_KINDS.map((kind) => makeDrill(kind, "words").position);

Deno.test("a hint is drafted without words, and survives a worker's message", () => {
  for (const position of POSITIONS) {
    const draft = draftHint(position);
    assertEquals(JSON.stringify(draft).match(/.{0,20} .{0,20}/), null);
    assertEquals(worded(structuredClone(draft)), hintFor(position));
  }
});

Deno.test("the side of a clue turns with the board", () => {
  const cells = Uint8Array.of(COVERED, COVERED, COVERED, 1, 1, COVERED);
  const { steps } = draftHint({ width: 3, height: 2, mines: 1, cells });
  const sides = (isTurned) =>
    worded(steps.at(-1).text, isTurned).match(/left|right|upper|lower/g);
  assertEquals(sides(false), ["left", "right"]);
  assertEquals(sides(true), ["upper", "lower"]);
});

Deno.test("the catalogues load without the solver or the coach's logic", () => {
  const folder = new URL("../../lib/coach/en/", import.meta.url);
  const index = Deno.readTextFileSync(new URL("../en.ts", folder));
  for (const { name } of Deno.readDirSync(folder)) {
    const code = Deno.readTextFileSync(new URL(name, folder));
    for (const [, from] of code.matchAll(/^import (?!type)[^;]*"(.*)";/gm)) {
      assert(/\/base\/|^\.\/|\/percent/.test(from), `${name} imports ${from}`);
    }
    assertEquals(index.includes(name), code.includes("catalogue("), name);
  }
});
