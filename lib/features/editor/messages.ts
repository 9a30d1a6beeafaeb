import { counted } from "../../base/wording.ts";
import { percent } from "../../coach/percent.ts";
import type { Cell } from "../../engine/grid.ts";
import {
  isCut,
  isWhole,
  type PartialPosition,
} from "../../engine/partial_position.ts";
import { ASSUMED_DENSITY } from "../../solver/region_by_region.ts";
import type { Odds } from "../../controller/parts/odds.ts";

export const HOW_TO_EDIT =
  "Pick a cell, then give it a number, a flag or a cover.";
export const HOW_TO_PASTE = "Or paste a screenshot or text.";
export const HOW_TO_GO_BACK = "Undo brings back your last position.";

export function conflictMessage(
  { mines }: PartialPosition,
  clues: readonly Cell[],
): string {
  switch (clues.length) {
    case 0:
      return `The numbers and covered cells don't fit a total of ${
        counted(mines!, "mine")
      }.`;
    case 1:
      return "The highlighted number has too few covered neighbours.";
    case 2:
      return "The two highlighted numbers can't both be right.";
    default:
      return "The highlighted numbers can't all be right.";
  }
}

export function unsureMessage(
  { unsure = [] }: PartialPosition,
): string | undefined {
  if (unsure.length === 0) return undefined;
  return unsure.length === 1
    ? "One cell may be misread: set it to what the picture shows."
    : `${unsure.length} cells may be misread: set each to what the picture shows.`;
}

/** Says what the odds rest on, unless they are exact. */
export function oddsMessage(
  position: PartialPosition,
  odds: Odds,
): string | undefined {
  if (!odds.exact) {
    return "This position is too hard to count exactly: the odds are estimates.";
  }
  if (isWhole(position)) return undefined;
  const why = isCut(position) ? "The board is cut off" : "The total is unknown";
  return `${why}, so the odds assume that ${
    percent(ASSUMED_DENSITY)
  } of cells are mines.`;
}
