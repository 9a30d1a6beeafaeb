import { RangeRefusal } from "../base/refusal.ts";
import { type Cell, cellAt } from "../engine/grid.ts";
import type { Layout } from "../engine/layout.ts";
import { randomBelow, seededRandom } from "../engine/random.ts";
import { Deducer } from "./deducer.ts";
import { randomBoard, sparedCells } from "./random_board.ts";

const SPEC = { width: 16, height: 16, mines: 40 };

/**
 * Returns the board of a UTC day, given as YYYY-MM-DD. It must never change.
 *
 * It is the day's first uniform draw that one- and two-clue steps can clear.
 * That is a fact about the draws, so any correct deducer picks the same one.
 * More than half of them pass.
 */
export function dailyBoard(date: string): { layout: Layout; start: Cell } {
  const random = seededRandom(`daily ${checkDate(date)}`);
  const inner = (side: number): number => 1 + randomBelow(random, side - 2);
  const start = cellAt(SPEC, inner(SPEC.width), inner(SPEC.height));
  const opening = sparedCells(SPEC, start, "opening");
  const game = new Deducer(SPEC);
  for (;;) {
    const layout = randomBoard(SPEC, opening, random);
    game.begin(layout, start);
    if (game.run(true)) return { layout, start };
  }
}

export function checkDate(date: string): string {
  // Parsing alone would let 30 February roll over into March.
  const day = /^\d{4}-/.test(date) && new Date(date).toJSON()?.slice(0, 10);
  if (day === date) return date;
  throw new RangeRefusal(
    `Cannot use the date ${
      JSON.stringify(date)
    }: give a real day as YYYY-MM-DD`,
  );
}
