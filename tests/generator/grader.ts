// A slow, plain grader of hard steps. Like the verifier, it shares no code with
// the generator or the solver.
import { learn, RULES } from "./verifier.ts";

/** Lists the hard steps from `start`, or returns undefined if it takes a guess. */
export function gradeSlowly(layout, start) {
  if (layout.mined[start]) return undefined;
  const known = new Map([[start, 0]]);
  const cellsThatAre = (facts, mine) =>
    [...facts].filter(([, value]) => value === mine).map(([cell]) => cell)
      .sort((a, b) => a - b);
  const steps = [];
  for (;;) {
    const easy = [RULES.basic, RULES.pairs];
    while (easy.some((rule) => learn(layout, known, rule)));
    const opened = cellsThatAre(known, 0).length;
    if (opened + layout.mines === layout.mined.length) return steps;
    let facts;
    learn(layout, known, (clues) => facts = withoutCount(layout, clues));
    const safe = cellsThatAre(facts, 0);
    if (safe.length > 0) {
      steps.push({ opened, safe, mines: cellsThatAre(facts, 1) });
      continue;
    }
    learn(layout, known, RULES.deep);
    if (cellsThatAre(known, 0).length === opened) return undefined;
  }
}

/** A cell is proved if no filling of the clues gives it its other value. */
function withoutCount({ mined }, clues) {
  const cells = new Set(clues.flatMap((clue) => clue.cells));
  return [...cells].map((cell) => [cell, mined[cell]])
    .filter(([cell, mine]) => !fits(clues, mined, new Map([[cell, 1 - mine]])));
}

/** Whether the true layout, with `changes`, can be mended to fit every clue. */
function fits(clues, mined, changes) {
  const excessOf = ({ cells, mines }) =>
    cells.reduce(
      (sum, cell) => sum + (changes.get(cell) ?? mined[cell]),
      -mines,
    );
  const wrong = clues.find(excessOf);
  if (!wrong) return true;
  const needed = excessOf(wrong) > 0 ? 0 : 1;
  const cell = wrong.cells.find((at) =>
    !changes.has(at) && mined[at] !== needed
  );
  return cell !== undefined &&
    [needed, 1 - needed].some((value) =>
      fits(clues, mined, new Map(changes).set(cell, value))
    );
}
