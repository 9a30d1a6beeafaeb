import type { Cell } from "../../../engine/grid.ts";
import type { Layout } from "../../../engine/layout.ts";
import { encodeGameId } from "../../../formats/game_id.ts";
import { runFigures } from "../figures.ts";
import {
  type Best,
  claimOf,
  groupOf,
  isRanked,
  type Result,
} from "../../results.ts";
import type { Figure } from "../../view.ts";
import { secondsText } from "../../../base/wording.ts";

/** What is said of a finished game. */
export type Ending = Readonly<{
  headline: string;
  message?: string;
  figures: readonly Figure[];
}>;

function remarkOn(result: Result, bestMs?: number): string | undefined {
  if (!result.won) return;
  if (result.isAssisted) return "An assisted game sets no record.";
  if (!isRanked(result)) return "A board known in advance sets no best time.";
  if (bestMs === undefined || result.ms < bestMs) return "A new best time.";
  return `Your best time is ${secondsText(bestMs)}.`;
}

/** `bests` are the records from before this game. */
export function endingOf(
  result: Result,
  bests: Readonly<Record<string, Best>>,
): Ending {
  const bestScore = Object.entries(bests)
    .filter(([group]) => group.startsWith(`${result.level} `))
    .reduce(
      (most, [, { score }]) => Math.max(most, score),
      claimOf(result).score,
    );
  return {
    headline: result.won ? "You win!" : "You lose!",
    message: remarkOn(result, bests[groupOf(result)]?.ms),
    figures: [
      ["Score", `${result.score}`],
      ["Best", `${bestScore}`],
      ...runFigures(result),
    ],
  };
}

/** A first cell that is a mine would end a shared game before it began. */
export function safeStart(layout: Layout, first?: Cell): Cell | undefined {
  return first === undefined || layout.mined[first] ? undefined : first;
}

export function shareId(layout: Layout, first?: Cell): string {
  return encodeGameId(layout, safeStart(layout, first));
}
