import type { Message } from "../base/message.ts";
import type { LevelSpec } from "../engine/levels.ts";
import type { AttemptStart } from "../storage/attempt.ts";
import type { Revision } from "../storage/saved_games.ts";
import type { Activity } from "./activity.ts";
import type { Settings } from "./settings.ts";

/** A game on a layout that is already decided. */
export type GivenGame = Omit<AttemptStart, "id" | "seed">;

/** The ways to change the game being played. Each closes what covers it. */
export interface Games {
  /** The id of the game being played. */
  readonly id: string;
  /** Of the level and mode, what is both chosen and on the board, or about to be. */
  readonly agreedSettings: Partial<Settings>;
  /** The game that was left for this given one. A front end may go back to it. */
  formerId?: string;
  newGame(): void;
  /** Changes settings, and starts a game even if they were the same. */
  newGameWith(change: Partial<Settings>): void;
  /** Starts a game, on another level if one is given. The other one is kept. */
  newGameAt(level?: LevelSpec): void;
  /** Deals the same board again. */
  restart(): void;
  /** Brings back the game that a new one replaced, and says whether it did. */
  takeBack(): boolean;
  /** Ends the offer to bring a game back, as it is discarded. */
  forgetReplaced(id: string): void;
  /** Goes on with a game that was `begun`, or else starts it. The other one is kept. */
  playGiven(start: AttemptStart, begun?: Revision, notice?: Message): void;
  /** Goes on with a saved game. The other one is kept. */
  resume(id: string): void;
}

/** The game that is always there, behind any other activity. */
export interface GameKeeper extends Games {
  readonly activity: Activity;
  /** Does the first work, once the controller can take it. */
  start(): void;
  /** Changes settings and calls `then`, unless no board can be made with them. */
  choose(change: Partial<Settings>, then: () => void): void;
  /** Notes settings that a backup has changed, if the board is still blank. */
  follow(change: Partial<Settings>): void;
  /** Starts a game if the settings that were changed call for one. */
  applyChoices(isInPanel?: boolean): void;
  /** Takes on what other windows did, and says whether the board changed. */
  catchUp(): boolean;
  close(): void;
}
