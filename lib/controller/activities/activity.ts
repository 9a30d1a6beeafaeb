import type { Cell, Size } from "../../engine/grid.ts";
import type { Source } from "../../formats/source.ts";
import type { Action } from "../commands.ts";
import type { Jobs } from "../jobs/jobs.ts";
import type { Keeper } from "../keeper.ts";
import type { SessionStart } from "./play/session.ts";
import type { Settings } from "../settings.ts";
import type { Scene, Screen } from "../view.ts";

/** A board and what the player does with it: a game, a replay, a drill. */
export interface Activity {
  readonly screen: Screen;
  readonly size: Size;
  cursor: Cell;
  /** What may be exported without giving a game away. */
  readonly source: Source;
  /** A click only moves the cursor, though a key may still act. */
  readonly ignoresClicks?: boolean;
  handle(action: Action): void;
  /** Tells it whether the player can see it, so that its clock can stop. */
  attend?(isAttended: boolean): void;
  scene(): Scene;
}

/** Runs a job, and holds later commands back until `then` has had the result. */
export type Work = <Name extends keyof Jobs>(
  name: Name,
  args: Parameters<Jobs[Name]>,
  then: (result: ReturnType<Jobs[Name]>) => void,
) => void;

/** What the controller lends to an activity. */
export type Host = Readonly<{
  now: () => number;
  date: () => number;
  newSeed: () => string;
  settings: () => Settings;
  keeper: Keeper;
  work: Work;
  /** Puts another activity in front of the game. */
  show: (activity: Activity) => void;
  /** Starts a game on a known layout, and keeps the one in progress stored. */
  playKnown: (start: Omit<SessionStart, "id" | "seed">) => void;
}>;
