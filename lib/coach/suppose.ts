import type { Cell, Size } from "../engine/grid.ts";
import {
  type CellFacts,
  claim,
  conclusionsOf,
  type Deduction,
  distance,
  type Fact,
  leastBy,
  trace,
} from "./deduction.ts";
import { learn, pairs, type Rest, restsOf, singles } from "./rules.ts";

/** A longer train of thought is more than anyone could follow. */
const MAX_ROUNDS = 8;
const REACH = 10;

/** Proves a cell by following the opposite to a clue that it would break. */
export function suppose(
  size: Size,
  rests: readonly Rest[],
  known: CellFacts,
  cell: Cell,
  isMine: boolean,
): Deduction | undefined {
  const near = rests.filter((rest) => distance(size, cell, rest.cell) <= REACH);
  const facts = new Map(known)
    .set(cell, { cell, isMine: !isMine, reasons: [], isFlagged: false });
  const isKnown = (fact: Fact): boolean => known.has(fact.cell);
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const now = restsOf(near.map(({ whole }) => whole), facts);
    let found = singles(now, facts);
    if (found.length === 0) found = pairs(size, now, facts);
    const sequels = found.filter((step) => conclusionsOf(step).length === 0)
      .map((end) => trace(end, (fact) => isKnown(fact) || fact.cell === cell));
    const sequel = leastBy(sequels, (steps) => steps.length);
    if (sequel) {
      return {
        kind: "many-clues",
        clues: sequel.flatMap((step) => step.clues),
        uses: sequel.flatMap((step) => step.uses.filter(isKnown)),
        ...claim(cell, isMine),
        sequel,
      };
    }
    if (!learn(facts, found)) return;
  }
}
