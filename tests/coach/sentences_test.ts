import { assert, assertEquals } from "@std/assert";
import { DRILL_KINDS } from "../../lib/coach/drill_kinds.ts";
import { hintFor } from "../../lib/coach/hint.ts";
import { Game } from "../../lib/engine/game.ts";
import { LEVELS } from "../../lib/engine/levels.ts";
import { FLAGGED } from "../../lib/engine/position.ts";
import { decodeGameId } from "../../lib/formats/game_id.ts";
import { deal } from "../../lib/generator/deal.ts";
import { analyze } from "../../lib/solver/analyze.ts";
import { checkNoRepeats, checkNote, explainMove, forSeeds } from "./support.ts";

function checkAll(position, notes) {
  for (const note of notes) checkNote(position, note);
  checkNoRepeats(notes);
}

/** Follows the hints to the end, and returns the kinds of reasoning they used. */
function followHints(layout, start, flags) {
  const game = new Game(layout);
  const { position } = game;
  const kinds = [];
  for (let next = [start];;) {
    for (const cell of next) game.play({ kind: "open", cell });
    if (game.isOver) return kinds;
    const { steps, cells, guess, deduction } = hintFor(position, next[0]);
    checkAll(position, steps);
    kinds.push(deduction);
    const mines = deduction === "one-clue" ? [] : analyze(position).mined;
    for (const cell of mines.slice(-3)) {
      const move = { kind: "open", cell };
      if (position.cells[cell] === FLAGGED) continue;
      checkAll(position, explainMove(position, move, true).explanation);
      if (flags) game.play({ kind: "flag", cell });
    }
    next = guess ? [guess.cell] : cells;
  }
}

Deno.test("the cells that a sentence names are the cells drawn so", async () => {
  const kinds = new Set();
  await forSeeds(150, (seed) => {
    const layout = deal({
      ...LEVELS.beginner,
      mines: 17,
      mode: "no-guess",
      firstClick: "opening",
      logic: "deep",
      seed: `${seed}`,
      start: 40,
    });
    for (const kind of followHints(layout, 40, seed % 2 === 0)) kinds.add(kind);
  });
  assertEquals(kinds.size, DRILL_KINDS.length);
});

Deno.test("a board whose 1-2-1 once named three marked cells and drew one", () => {
  const { layout, start } = decodeGameId(
    "m10Y3NguuwAc3mmTGx3MN92hujVgVNfKVRSr7be",
  );
  assert(followHints(layout, start, false).includes("1-2-1"));
});
