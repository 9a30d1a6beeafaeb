import type { Cell } from "../engine/grid.ts";
import type { Source } from "../formats/source.ts";
import type { Settings } from "./settings.ts";

/** Something that a key, a button or a menu entry does. */
export type Action =
  // The cursor
  | "left"
  | "right"
  | "up"
  | "down"
  | "far-left"
  | "far-right"
  | "far-up"
  | "far-down"
  | "row-start"
  | "row-end"
  | "top"
  | "bottom"
  // The game
  | CellAction
  | "new"
  | "restart"
  | "pause"
  | "undo"
  | "daily"
  // The coach
  | "hint"
  | "odds"
  | "explain"
  | "reread"
  | "retry"
  | "review"
  | "train"
  | "lesson"
  // The replay viewer
  | "step-back"
  | "step"
  | "previous-moment"
  | "next-moment"
  | "rewind"
  | "skip"
  | "start"
  | "end"
  | "slower"
  | "faster"
  // Everywhere
  | Panel
  | "back"
  | "quit";

/** On a number, `open` chords and `flag` flag-chords. */
export type CellAction = "open" | "flag" | "chord";

/** A sheet that covers the board and stops the clock. */
export type Panel = "menu" | "help" | "stats";

/** Everything that a front end can ask of the controller. */
export type Command =
  | Action
  /** A key, named as in `KeyboardEvent.key`. */
  | Readonly<{ type: "key"; key: string }>
  /** Moves the cursor to a cell and, unless it is `point`, acts there. */
  | Readonly<{ type: CellAction | "point"; cell: Cell }>
  /** Changes and remembers settings. New board settings start a new game. */
  | Readonly<{ type: "set"; settings: Partial<Settings> }>
  /** Opens a board, position or replay, by default in the way that suits it. */
  | Readonly<{ type: "load"; source: Source; as?: "play" | "review" }>
  /** Opens the replay of a stored result. */
  | Readonly<{ type: "watch"; id: string }>
  /** Moves the replay viewer to a time. */
  | Readonly<{ type: "seek"; ms: number }>
  /** Clears the warning on show. Unlike `back`, it closes nothing. */
  | Readonly<{ type: "dismiss" }>
  /** The player cannot see the game, as in a hidden tab, or can again. */
  | Readonly<{ type: "away"; away: boolean }>;
