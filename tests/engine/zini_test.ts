import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { countClicks, totalOf } from "../../lib/engine/clicks.ts";
import { STANDARD_RULES } from "../../lib/engine/game.ts";
import { measure } from "../../lib/engine/measure.ts";
import { ziniMoves } from "../../lib/engine/zini.ts";
import { check, layouts } from "../formats/arbitraries.ts";
import { board } from "../support/boards.ts";

const played = (layout, moves) =>
  countClicks({
    layout,
    rules: STANDARD_RULES,
    moves: moves.map((move, ms) => ({ ...move, ms })),
  });

Deno.test("ziniMoves() wins in ZiNi clicks, wastes none and never passes 3BV", () =>
  check(fc.property(layouts(16), (layout) => {
    const { zini, bbbv } = measure(layout);
    const { game, clicks, wastedMoves } = played(layout, ziniMoves(layout));
    assertEquals([game.status, totalOf(clicks), wastedMoves], [
      "won",
      zini,
      [],
    ]);
    assert(zini <= bbbv);
  })));

Deno.test("countClicks() counts by button, and finds the wasted moves", () => {
  const moves = [
    ["open", 1],
    ["open", 1],
    ["flag-chord", 1],
    ["flag-chord", 1],
    ["chord", 1],
    ["flag", 0],
    ["open", 3],
    ["open", 4],
  ].map(([kind, cell]) => ({ kind, cell }));
  const { game: _, ...count } = played(board("*.*.*"), moves);
  assertEquals(count, {
    clicks: { left: 3, right: 4, chord: 1 },
    effectiveClicks: { left: 2, right: 3, chord: 0 },
    wastedMoves: [1, 3, 4],
    ms: 6,
  });
});
