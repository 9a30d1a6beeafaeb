import type { Cell, Size } from "../engine/grid.ts";
import {
  claim,
  type Deduction,
  distance,
  type Fact,
  type Facts,
  factsAbout,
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
  known: Facts,
  cell: Cell,
  isMine: boolean,
): Deduction | undefined {
  const clues = rests
    .filter((rest) => distance(size, cell, rest.cell) <= REACH)
    .map(({ whole }) => whole);
  const facts = new Map(known)
    .set(cell, { cell, isMine: !isMine, reasons: [], isFlagged: false });
  const isKnown = (fact: Fact): boolean => known.has(fact.cell);
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const now = restsOf(clues, facts);
    const broken = now.find(({ need, cells }) =>
      need < 0 || need > cells.length
    );
    if (broken) {
      const sequel = trace(
        breach(broken, facts),
        (fact) => isKnown(fact) || fact.cell === cell,
      );
      return {
        kind: "many-clues",
        clues: sequel.flatMap((step) => step.clues),
        uses: sequel.flatMap((step) => step.uses.filter(isKnown)),
        ...claim(cell, isMine),
        sequel,
      };
    }
    const goesOn = learn(facts, singles(now, facts)) ||
      learn(facts, pairs(size, now, facts));
    if (!goesOn) return;
  }
}

/** A clue with too many mines or too little room, and the facts to blame. */
function breach(broken: Rest, facts: Facts): Deduction {
  const uses = factsAbout(broken.whole.cells, facts)
    .filter(({ isMine }) => isMine === broken.need < 0);
  return { kind: "one-clue", clues: [broken.whole], uses, safe: [], mines: [] };
}
