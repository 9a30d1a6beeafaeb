import type { Cell } from "../engine/grid.ts";
import type { Source } from "../formats/source.ts";
import type { Pixels } from "../screenshot/pixels.ts";
import type { InputFile } from "../storage/input_file.ts";
import type { Action, CellAction } from "./actions.ts";
import type { Settings } from "./settings.ts";

/** Everything that a front end can ask of the controller. Later releases may add more. */
export type Command =
  | Action
  /** A key, named as in `KeyboardEvent.key`. A held one repeats only motions. */
  | Readonly<{ type: "key"; key: string; isRepeat?: boolean }>
  /** Moves the cursor to a cell and, unless it is `point`, acts there. */
  | Readonly<{ type: CellAction | "point"; cell: Cell }>
  /** Changes and remembers settings. New board settings start a new game. */
  | Readonly<{ type: "set"; settings: Partial<Settings> }>
  /** Opens a board, position or replay, by default in the way that suits it. */
  | Readonly<
    {
      type: "load";
      source: Source;
      as?: "play" | "review" | "race";
      /** The number of the move at which a review opens. */
      move?: number;
    }
  >
  /** Reads a screenshot into the editor. The view hands `file` back, to be shown. */
  | Readonly<{ type: "picture"; pixels: Pixels; file?: Blob }>
  /** Adds replay files and backups to the history, in a panel that shows the progress. */
  | Readonly<{ type: "import"; files: readonly InputFile[] }>
  /** Opens a panel, on top of any other, or starts an activity. */
  | Readonly<{ type: "show"; name: string; subject?: string }>
  /** Works a control of the open panel, or else of the activity. */
  | Readonly<{ type: "control"; name: string; value?: string }>
  /** Opens the replay of a stored result. */
  | Readonly<{ type: "watch"; id: string }>
  /** Moves the replay viewer to a time. */
  | Readonly<{ type: "seek"; ms: number }>
  /** Clears the warning on show. Unlike `back`, it closes nothing. */
  | Readonly<{ type: "dismiss" }>
  /** The player cannot see the game, as in a hidden tab, or can again. */
  | Readonly<{ type: "away"; away: boolean }>;

/** The command of one type. */
export type CommandOf<Type> = Extract<Command, { type: Type }>;

/** Whether a command is what a click on a cell or a button sends. Back suits any screen. */
export function isClick(command: Command): boolean {
  return typeof command === "string"
    ? command !== "back"
    : "cell" in command || "name" in command;
}
