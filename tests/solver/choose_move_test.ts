import { assert, assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { LEVELS } from "../../lib/engine/levels.ts";
import {
  COVERED,
  coveredPosition,
  FLAGGED,
  isOpen,
} from "../../lib/engine/position.ts";
import { analyze, ImpossiblePosition } from "../../lib/solver/analyze.ts";
import { chooseMove } from "../../lib/solver/choose_move.ts";
import { position } from "../support/boards.ts";
import {
  allLayouts,
  numberAt,
  scattered,
  smallPositions,
} from "./brute_force.ts";

/** How many of the layouts perfect play wins if it opens `cell` first. */
function winsAfter(size, layouts, covered, cell) {
  const safe = layouts.filter((mined) => !mined[cell]);
  const parts = Map.groupBy(safe, (mined) => numberAt(size, mined, cell));
  const rest = covered.filter((other) => other !== cell);
  return [...parts.values()]
    .reduce((sum, part) => sum + mostWins(size, part, rest), 0);
}

function mostWins(size, layouts, covered) {
  if (layouts.length === 1) return 1;
  const free = covered.filter((cell) => layouts.every((mined) => !mined[cell]));
  const moves = free.length > 0 ? [free[0]] : covered;
  return Math.max(
    ...moves.map((cell) => winsAfter(size, layouts, covered, cell)),
  );
}

/** A position in the top left corner of a board too large to search. */
function onLargeBoard(mines, ...rows) {
  const padded = Array.from(
    { length: 16 },
    (_, y) => (rows[y] ?? "").padEnd(30, "."),
  );
  return position(mines, ...padded);
}

Deno.test("chooseMove opens a safe cell if there is one, whatever is flagged", async () => {
  await fc.assert(
    fc.property(smallPositions, (shown) => {
      const { safe } = analyze(shown);
      fc.pre(safe.length > 0);
      const cells = shown.cells.map((value) =>
        value === COVERED ? FLAGGED : value
      );
      assert(safe.includes(chooseMove(shown)));
      assertEquals(chooseMove({ ...shown, cells }), chooseMove(shown));
    }),
    { seed: 1, numRuns: 300 },
  );
});

Deno.test("chooseMove plays small endgames perfectly", async () => {
  await fc.assert(
    fc.property(smallPositions, (shown) => {
      const covered = [...shown.cells.keys()].filter((cell) =>
        !isOpen(shown.cells[cell])
      );
      fc.pre(covered.length <= 11 && analyze(shown).safe.length === 0);
      const layouts = allLayouts(shown);
      fc.pre(layouts.length > 1 && layouts.length <= 60);
      assertEquals(
        winsAfter(shown, layouts, covered, chooseMove(shown)),
        mostWins(shown, layouts, covered),
      );
    }),
    { seed: 2, numRuns: 400 },
  );
});

Deno.test("chooseMove guesses on a 2×2 board with a corner open", () => {
  assert([1, 2, 3].includes(chooseMove(position(1, "1.", ".."))));
});

Deno.test("chooseMove starts in a corner", () => {
  assertEquals(chooseMove(coveredPosition(LEVELS.expert)), 0);
  const largest = { width: 1000, height: 1000, mines: 200_000 };
  assertEquals(chooseMove(coveredPosition(largest)), 0);
});

Deno.test("chooseMove takes an unavoidable 50/50 before a safer guess", () => {
  // Only the two cells beside the pair could tell it apart, and both are mines.
  const shown = onLargeBoard(99, "...", "14.", "03.", "14.");
  assertEquals(analyze(shown).mineProbability.slice(0, 2), [0.5, 0.5]);
  assert([0, 1].includes(chooseMove(shown)));
});

Deno.test("chooseMove gives a guess where the odds are past the budget", () => {
  const spec = { width: 60, height: 60, mines: 1100 };
  const { position: shown } = scattered(spec, 0.4, "tangled");
  const { exact, mined } = analyze(shown);
  assertEquals(exact, false);
  const cell = chooseMove(shown);
  assert(!isOpen(shown.cells[cell]) && !mined.includes(cell));
});

Deno.test("chooseMove refuses a finished or impossible position", () => {
  assertThrows(
    () => chooseMove(position(1, ".1")),
    RangeError,
    "every safe cell is open",
  );
  assertThrows(() => chooseMove(position(1, "0.1")), ImpossiblePosition);
});
