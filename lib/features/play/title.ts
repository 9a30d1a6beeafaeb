import { levelLabel } from "../../engine/levels.ts";
import type { AttemptStart } from "../../storage/attempt.ts";

type Titled =
  & Pick<AttemptStart, "isPractice" | "isAssisted">
  & Readonly<{ start: Pick<AttemptStart, "board" | "daily" | "rival"> }>;

/** Names a game by its level or day, and whatever is unusual about it. */
export function titleOf({ start, isPractice, isAssisted }: Titled): string {
  const { board, daily, rival } = start;
  return [
    daily ? `Daily ${daily}` : levelLabel(board),
    ...daily || board.mode === "random" ? [] : [board.mode],
    ...rival ? ["race"] : [],
    ...isPractice ? ["practice"] : isAssisted ? ["assisted"] : [],
  ].join(", ");
}
