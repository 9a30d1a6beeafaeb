import type { Verdict } from "../coach/review.ts";
import type { Status } from "../engine/game.ts";
import type { Cell, Size } from "../engine/grid.ts";
import type { Action, CellAction, Panel } from "./commands.ts";
import type { Records } from "./records.ts";
import type { Settings } from "./settings.ts";

/** What the board on show is for. `study` is a position with no known layout. */
export type Screen = "play" | "replay" | "review" | "train" | "study";

/** An open cell's number, or what stands on any other cell. */
export type Tile =
  | number
  | "covered"
  | "flag"
  | "question"
  | "mine"
  | "exploded"
  | "wrong-flag";

/** The part that a cell plays in the message. */
export type Highlight = "clue" | "marked" | "safe" | "mine";

/** How one cell looks. */
export type CellView = Readonly<{
  tile: Tile;
  /** It was uncovered by a loss, not by the player. */
  isRevealed: boolean;
  highlight?: Highlight;
  /** The chance of a mine in percent. It is 0 or 100 only where proved. */
  odds?: number;
}>;

/** The board as the player may see it. `at` is good until the next command. */
export type BoardView =
  & Size
  & Readonly<{
    at: (cell: Cell) => CellView;
    /** While odds show: the commonest figure, which can be drawn more quietly. */
    usualOdds?: number;
    /** The highlighted cell that most needs to be in view. */
    focus?: Cell;
  }>;

/** An action that is on offer. */
export type Button = Readonly<
  { action: Action; label: string; isOn?: boolean }
>;

/** A named number, ready to print. */
export type Figure = readonly [label: string, value: string];

/** A judged move on a review's timeline. */
export type TimelineMove = Readonly<{
  ms: number;
  /** The time since the move before: the pace. */
  thinkMs: number;
  /** 0 for the opening, which was no guess. */
  risk: number;
  verdict: Verdict;
  isHesitation: boolean;
}>;

/** Where a replay stands. `moves` is empty until it is reviewed. */
export type Timeline = Readonly<{
  ms: number;
  totalMs: number;
  moves: readonly TimelineMove[];
}>;

/** The part of the view that comes from the board on show. */
export type Scene = Readonly<{
  screen: Screen;
  title: string;
  board: BoardView;
  cursor: Cell;
  status: Status;
  minesLeft: number;
  /** The clock, on screens that have one. */
  seconds?: number;
  /** The board was given, and not dealt by the settings. */
  isGiven?: boolean;
  /** The board is hidden, and moves are ignored. */
  isPaused?: boolean;
  /** A few words that lead the message, such as "You win!". */
  headline?: string;
  message?: string;
  /** The figures of a finished game, a review or a run of drills. */
  figures?: readonly Figure[];
  /** The board's game ID, once it gives nothing away. */
  gameId?: string;
  /** What the last move did, for a screen reader. */
  effect?: string;
  timeline?: Timeline;
  /** What can be done to a cell just now. */
  cellActions?: readonly CellAction[];
  buttons: readonly Button[];
  /** When the view next changes by itself, in milliseconds from now. */
  refreshMs?: number;
}>;

/** Everything that a front end draws. */
export type View =
  & Scene
  & Readonly<{
    settings: Settings;
    panel?: Panel;
    /** The contents of the statistics panel, once they are read. */
    records?: Records;
    /** What slow work is under way. `back` cancels it. */
    busy?: string;
    /** An error, or trouble with storage. `back` dismisses it. */
    warning?: string;
  }>;
