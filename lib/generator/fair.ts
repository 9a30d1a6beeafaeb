import type { Cell } from "../engine/grid.ts";
import type { Layout } from "../engine/layout.ts";
import { isOpen, type Position } from "../engine/position.ts";
import { seededRandom } from "../engine/random.ts";
import { judgeMove } from "../solver/judge_move.ts";
import { RunningAnalysis } from "../solver/running_analysis.ts";
import { sampleLayout } from "../solver/sample.ts";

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
  if (!targets.some((cell) => layout.mined[cell])) return layout;
  const { verdict } = judgeMove(new RunningAnalysis(position), targets);
  if (verdict !== "forced-guess" && verdict !== "opening") return layout;
  // Each guess of a game needs numbers of its own, or the draws would be linked.
  const opened = position.cells.filter(isOpen).length;
  const random = seededRandom(`${seed} fair ${opened} ${targets}`);
  return sampleLayout(position, targets, random) ?? layout;
}
