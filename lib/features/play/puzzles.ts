import type { Cell } from "../../engine/grid.ts";
import type { Layout } from "../../engine/layout.ts";
import { type Deal, dealWithStart } from "../../generator/deal.ts";
import { hardStepsOf } from "../../generator/hard_steps.ts";
import type { AttemptStart } from "../../storage/attempt.ts";

/** Returns how many hard steps a board has, if logic clears it. */
export function gradeOf(layout: Layout, start: Cell): number | undefined {
  return hardStepsOf(layout, start)?.length;
}

/** Deals a board with its opening, as a game starts from it. */
export function dealPuzzle(
  request: Omit<Deal, "start">,
): Partial<AttemptStart> {
  const { layout, start } = dealWithStart(request);
  return {
    layout,
    grade: gradeOf(layout, start),
    moves: [{ kind: "open", cell: start, ms: 0 }],
    given: 1,
    cursor: start,
  };
}
