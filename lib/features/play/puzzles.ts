import { type Deal, dealWithStart } from "../../generator/deal.ts";
import { gradeOf } from "../../generator/hard_steps.ts";
import type { AttemptStart } from "../../storage/attempt.ts";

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
