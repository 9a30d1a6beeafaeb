import type { Cell, Size } from "../engine/grid.ts";
import type { Source } from "../formats/source.ts";
import type { Action } from "./actions.ts";
import type { Binding } from "./keys/binding.ts";
import type { Scene } from "./view.ts";

/** A board and what the player does with it: a game, a replay, a drill. */
export interface Activity {
  readonly size: Size;
  /** The controller moves it for the cursor's actions, and for a click. */
  cursor: Cell;
  /** What may be exported without giving a game away. */
  readonly source: Source;
  readonly keys: readonly Binding[];
  /** Its rows are never shown as columns, as they must match a picture or a text. */
  readonly keepsOrientation?: boolean;
  /** A click only moves the cursor, though a key may still act. */
  readonly ignoresClicks?: boolean;
  /**
   * Gets every action first. Unless it returns true, `back` and `quit` then
   * close the activity, `new` starts a game, and a screen's name opens it.
   */
  handle(action: Action): boolean | void;
  /** Gets the `control` commands that are sent while no panel is open. */
  control?(name: string, value?: string): void;
  /** Goes to a time, if it has a timeline. */
  seek?(ms: number): void;
  /** Tells it whether the player can see it, so that its clock can stop. */
  setVisible?(isVisible: boolean): void;
  scene(): Scene;
}
