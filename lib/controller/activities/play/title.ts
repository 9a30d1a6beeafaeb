import { levelLabel } from "../../../engine/levels.ts";
import type { AttemptStart } from "../../../storage/attempt.ts";

type Titled = Readonly<{
  start: Pick<AttemptStart, "board" | "daily" | "isPractice">;
  isAssisted?: boolean;
}>;

/** Names a game by its level or day, and whatever is unusual about it. */
export function titleOf({ start, isAssisted }: Titled): string {
  const { board, daily, isPractice } = start;
  return [
    daily ? `Daily ${daily}` : levelLabel(board),
    ...board.mode === "random" ? [] : [board.mode],
    ...isAssisted ? ["assisted"] : isPractice ? ["practice"] : [],
  ].join(", ");
}
