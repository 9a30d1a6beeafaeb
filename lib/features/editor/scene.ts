import type { Draft, Message } from "../../base/message.ts";
import { counted } from "../../base/wording.ts";
import { CLOSE } from "../../controller/activity.ts";
import { common } from "../../controller/en.ts";
import type { Odds } from "../../controller/parts/odds.ts";
import type { Button } from "../../controller/view.ts";
import type { Cell } from "../../engine/grid.ts";
import {
  EDGES,
  isCut,
  isWhole,
  type PartialPosition,
  suggestedTotal,
} from "../../engine/partial_position.ts";
import { isOpen } from "../../engine/position.ts";
import { ASSUMED_DENSITY } from "../../solver/region_by_region.ts";
import { say } from "./en.ts";

// What the editor offers and says for a position, whatever led to it.

export const NUMBERS = [0, 1, 2, 3, 4, 5, 6, 7, 8] as const;

export const PALETTE: readonly Draft<Button>[] = [
  ...NUMBERS.map((number): Draft<Button> => ({
    action: `write-${number}`,
    label: `${number}`,
    typed: `${number}`,
  })),
  { action: "cover", label: say.covered, typed: "covered" },
  { action: "flag", label: say.flag },
];

export const OPEN_SCREENSHOT: Draft<Button> = {
  action: "files",
  label: say.openScreenshot,
  typed: "open a screenshot",
  isPrimary: true,
};

/** Returns the usual total for a position's size, if it has none. */
export function totalOnOffer(position: PartialPosition): number | undefined {
  return position.mines === null ? suggestedTotal(position) : undefined;
}

export function positionButtons(position: PartialPosition): Draft<Button>[] {
  const total = totalOnOffer(position);
  const buttons: Draft<Button>[] = [
    { action: "size", label: say.minesAndSize, typed: "mines and size" },
    ...EDGES.map((edge): Draft<Button> => ({
      action: `cut-${edge}`,
      label: say.cut(edge),
      typed: `${edge} cut`,
      isOn: position.cut?.includes(edge) ?? false,
    })),
    { action: "share-position", label: common.share, typed: "share" },
    CLOSE,
  ];
  if (!total) return buttons;
  return [{
    action: "use-total",
    label: say.useTotal(total),
    typed: `use ${counted(total, "mine")}`,
    isPrimary: position.cells.some(isOpen),
  }, ...buttons];
}

export function conflictMessage(
  { mines }: PartialPosition,
  { length }: readonly Cell[],
): Message {
  if (length === 0) return say.wrongTotal(mines!);
  if (length === 1) return say.wrongClue;
  return length === 2 ? say.wrongPair : say.wrongClues;
}

/** Says what the odds rest on, unless they are exact. */
export function oddsMessage(
  position: PartialPosition,
  odds: Odds,
): Message | undefined {
  if (!odds.exact) return common.estimates;
  if (isWhole(position)) return;
  return (isCut(position) ? say.cutOdds : say.noTotalOdds)(ASSUMED_DENSITY);
}
