import type { BoardSpec } from "../engine/grid.ts";
import { LEVELS } from "../engine/levels.ts";

/** The levels of the programs that record replays, easiest first. */
export const REPLAY_LEVELS: Readonly<Record<string, BoardSpec>> = {
  Beginner: { width: 8, height: 8, mines: 10 },
  Intermediate: LEVELS.intermediate,
  Expert: LEVELS.expert,
};
