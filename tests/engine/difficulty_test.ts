import { assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { difficultyOf } from "../../lib/engine/difficulty.ts";
import { Game } from "../../lib/engine/game.ts";
import { layoutOf } from "../../lib/engine/layout.ts";
import { board } from "../support/boards.ts";

Deno.test("difficultyOf: counts openings, lone numbers and islands", () => {
  assertEquals(difficultyOf(board("..*.*.*..")), {
    bbbv: 4,
    openings: 2,
    islands: 2,
    solvedBbbv: 0,
  });
});

Deno.test("difficultyOf: 3BV is the fewest opens that clear the board", () =>
  fc.assert(
    fc.property(
      fc.array(fc.nat(55), { minLength: 1, maxLength: 14 }),
      (mines) => {
        const layout = layoutOf({ width: 8, height: 7 }, mines);
        const game = new Game(layout);
        const zerosFirst = [...layout.mined.keys()].filter((cell) =>
          !layout.mined[cell]
        )
          .sort((a, b) => game.clueAt(a) - game.clueAt(b));
        let opens = 0;
        for (const cell of zerosFirst) {
          if (game.play({ kind: "open", cell })) opens++;
          assertEquals(difficultyOf(layout, game.position).solvedBbbv, opens);
        }
        assertEquals(difficultyOf(layout).bbbv, opens);
      },
    ),
    { seed: 3 },
  ));
