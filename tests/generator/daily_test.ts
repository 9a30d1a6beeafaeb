import { assertEquals, assertThrows } from "@std/assert";
import { createHash } from "node:crypto";
import { mineCellsOf } from "../../lib/engine/layout.ts";
import { dailyBoard } from "../../lib/generator/daily.ts";
import { around, hardestStep } from "./verifier.ts";

const daysFrom2026 = (length) =>
  Array.from(
    { length },
    (_, day) => new Date(Date.UTC(2026, 0, 1 + day)).toJSON().slice(0, 10),
  );

function textOf(date) {
  const { layout, start } = dailyBoard(date);
  return `${start}: ${mineCellsOf(layout).join(" ")}`;
}

// Players of every release share these boards: mend the code, never the values.
Deno.test("dailyBoard never changes", () => {
  assertEquals(
    textOf("2026-12-25"),
    "168: 3 4 13 15 18 28 47 48 56 70 71 77 93 106 113 118 120 124 135 140 144 150 160 162 163 172 173 175 177 182 192 202 216 233 234 237 238 239 241 244",
  );
  assertEquals(
    textOf("2028-02-29"),
    "148: 0 2 5 9 17 22 24 28 41 42 61 62 64 81 85 86 95 96 97 102 107 109 111 120 138 141 142 144 170 186 188 202 203 209 213 219 230 239 241 255",
  );
  const tenYears = daysFrom2026(3653).map(textOf).join("\n");
  assertEquals(
    createHash("sha256").update(tenYears).digest("hex"),
    "553a1ede975f80f14ca4cb98f8ff01b234a2aa3221137e56365430cd58c26e21",
  );
});

Deno.test("dailyBoard is an Intermediate board that opens and needs no guess", () => {
  const steps = new Set();
  for (const date of daysFrom2026(60)) {
    const { layout, start } = dailyBoard(date);
    const mines = mineCellsOf(layout);
    assertEquals([layout.width, layout.height, layout.mines], [16, 16, 40]);
    assertEquals(mines.length, 40);
    assertEquals(around(layout, start).filter((c) => mines.includes(c)), []);
    steps.add(hardestStep(layout, start));
  }
  assertEquals([...steps].sort(), ["basic", "pairs"]);
});

Deno.test("dailyBoard refuses anything but a real day", () => {
  for (
    const date of [
      "",
      "today",
      "2026-02-29",
      "2026-04-31",
      "2026-13-01",
      "2026-1-1",
      "2026-12",
      "2026-12-25 ",
      "2026-12-25T00:00:00Z",
      "25-12-2026",
      "-000001-01",
      undefined,
    ]
  ) assertThrows(() => dailyBoard(date), RangeError, "YYYY-MM-DD");
});
