import type { Cell } from "../engine/grid.ts";
import type { Layout } from "../engine/layout.ts";
import { isOpen, type Position } from "../engine/position.ts";
import { seededRandom } from "../engine/random.ts";
import { judgeMove } from "../solver/judge_move.ts";
import { RunningAnalysis } from "../solver/running_analysis.ts";
import { sampleLayout } from "../solver/sample.ts";

/** At even 90% risk, this many draws all fail only once in a billion times. */
const MAX_DRAWS = 200;

/**
 * Returns the layout to go on with when `targets` are about to be uncovered.
 * That is `layout` itself, unless a forced guess would hit a mine. Past the
 * solver's budget no other layout can be drawn, and the guess is not spared.
 */
export function forgive(
  layout: Layout,
  position: Position,
  targets: readonly Cell[],
  seed: string,
): Layout {
  const isHit = ({ mined }: Layout): boolean =>
    targets.some((cell) => mined[cell]);
  if (!isHit(layout)) return layout;
  const analysis = new RunningAnalysis(position);
  const { verdict } = judgeMove(analysis, targets);
  if (verdict !== "forced-guess" && verdict !== "opening") return layout;
  // Each guess of a game needs numbers of its own, or the draws would be linked.
  const opened = position.cells.filter(isOpen).length;
  const random = seededRandom(`${seed} fair ${opened} ${targets}`);
  const redrawn = sampleLayout(position, targets, random);
  if (redrawn || !analysis.exact) return redrawn ?? layout;
  // At the edge of the budget, freeing a cell can make the count longer. The
  // hint has promised safety all the same, so draw until the cells are free.
  for (let draws = 0; draws < MAX_DRAWS; draws++) {
    const drawn = sampleLayout(position, [], random);
    if (drawn && !isHit(drawn)) return drawn;
  }
  return layout;
}
