import { draftHint } from "../../coach/hint.ts";
import type { NoteDraft } from "../../coach/note.ts";
import { inPercent, type Odds } from "../../controller/parts/odds.ts";
import type { Cell } from "../../engine/grid.ts";
import type { PartialPosition } from "../../engine/partial_position.ts";
import { widen } from "../../engine/widen.ts";
import { analysisOrConflict, type Question, questionFor } from "./question.ts";

export { readPicture } from "./picture.ts";

/** A position's odds and hint, or else the clues that make it impossible. */
export type Study = Readonly<{
  odds?: Odds;
  hint?: readonly NoteDraft[];
  /** Empty if the mine total is at fault. */
  conflict?: readonly Cell[];
  question?: Question;
}>;

/** Cells are those of the widened position. A hint needs one to be near. */
export function study(
  position: PartialPosition,
  mayAskOfEdges: boolean,
  hintNear?: Cell,
): Study {
  const wide = widen(position);
  const result = analysisOrConflict(wide);
  const question = questionFor(position, result, mayAskOfEdges);
  if ("clues" in result) return { conflict: result.clues, question };
  const hint = hintNear === undefined
    ? undefined
    : draftHint(wide, hintNear, result).steps;
  return { odds: inPercent(result), hint, question };
}
