import {
  EDGES,
  isCut,
  type PartialPosition,
  suggestedTotal,
} from "../../engine/partial_position.ts";
import { isOpen } from "../../engine/position.ts";
import type { Source } from "../../formats/contents.ts";
import {
  type Analysis,
  analyze,
  ImpossiblePosition,
  lowestRiskIn,
} from "../../solver/analyze.ts";

/**
 * What only the player knows, where it would change what is proved.
 * - `cut`: more would be proved if the cut edges were walls.
 * - `walls`: the result rests on edges that were taken for walls.
 * - `total`: the usual total for this size would prove more or, with no usual
 *   one, no cell is safe without it.
 */
export type Question = "cut" | "walls" | "total";

/** A picture's walls were seen, but loose text only stops, and so may a link to it. */
export function hasUnprovedEdges(
  { format }: Source,
  position: PartialPosition,
): boolean {
  return format === (isCut(position) ? "picture" : "position");
}

/** Returns the usual total for a position's size, if it has none. */
export function totalOnOffer(position: PartialPosition): number | undefined {
  return position.mines === null ? suggestedTotal(position) : undefined;
}

export function analysisOrConflict(
  position: PartialPosition,
): Analysis | ImpossiblePosition {
  try {
    return analyze(position);
  } catch (error) {
    if (error instanceof ImpossiblePosition) return error;
    throw error;
  }
}

/** Returns the one question to ask first, given what the position proves as it is. */
export function questionFor(
  position: PartialPosition,
  result: Analysis | ImpossiblePosition,
  mayAskOfEdges: boolean,
): Question | undefined {
  // Knowing more never proves less, so counting the cells is enough.
  const provedBy = (it: typeof result): number | undefined =>
    "safe" in it ? it.safe.length + it.mined.length : undefined;
  const differs = (change: Partial<PartialPosition>): boolean => {
    const proved = provedBy(analysisOrConflict({ ...position, ...change }));
    return proved !== undefined && proved !== provedBy(result);
  };
  const mines = totalOnOffer({ ...position, cut: [] });
  if (isCut(position)) {
    const matters = mayAskOfEdges &&
      (differs({ cut: [] }) || !!mines && differs({ cut: [], mines }));
    return matters ? "cut" : undefined;
  }
  if (mayAskOfEdges && differs({ cut: EDGES })) return "walls";
  const isStuck = position.mines === null && position.cells.some(isOpen) &&
    "safe" in result && result.safe.length === 0 && lowestRiskIn(result) < 1;
  return (mines ? differs({ mines }) : isStuck) ? "total" : undefined;
}
