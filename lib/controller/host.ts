import type { BoardSpec, Size } from "../engine/grid.ts";
import type { AttemptStart } from "../storage/attempt.ts";
import type { InputFile } from "../storage/input_file.ts";
import type { Saver } from "../storage/save.ts";
import type { Activity } from "./activity.ts";
import type { Command } from "./commands.ts";
import type { Work } from "./jobs.ts";
import type { Keymap } from "./keys/keymap.ts";
import type { MenuEntry } from "../features/settings/menu_entries.ts";
import type { Panel } from "./panel.ts";
import type { Offer } from "./sheet.ts";
import type { Settings } from "./settings.ts";

/** A game on a layout that is already decided. */
export type GivenGame = Omit<AttemptStart, "id" | "seed">;

/** The ways to change the game being played. Each closes what covers it. */
export interface Games {
  /** The id of the game being played. */
  readonly id: string;
  /** Of the level and mode, what is both chosen and on the board, or about to be. */
  readonly agreedSettings: Partial<Settings>;
  newGame(): void;
  /** Chooses a level and starts a game on it. The other one is kept. */
  newGameAt(level: BoardSpec): void;
  /** Deals the same board again. */
  restart(): void;
  /** Brings back the game that a new one replaced, and says whether it did. */
  takeBack(): boolean;
  /** Ends the offer to bring that game back. */
  forgetReplaced(): void;
  /** Starts a game, or goes on with it if it was begun. The other one is kept. */
  playGiven(given: GivenGame): void;
  /** Goes on with a saved game. The other one is kept. */
  resume(id: string): void;
}

/** What differs between front ends. A call resolves to a sentence for the player. */
export type Platform = Readonly<{
  /** The longest side of a board that it can show. */
  maxSide: number;
  /**
   * Says whether to show a board's rows as columns just now. The view, the
   * cells in commands and the cursor's keys are then all as shown.
   */
  turns?: (size: Size) => boolean;
  /** Settings that matter only here. */
  menuEntries?: readonly MenuEntry[];
  /** Screens that it adds to the menu. */
  menuLinks?: readonly Offer[];
  /** Returns what opens a game ID here: a link, or a command line. */
  linkTo?: (id: string) => string;
  /** Hands text to the system's share sheet, or to the clipboard. */
  share?: (text: string) => Promise<string>;
  /** Puts text on the clipboard, where `share` might not. */
  copy?: (text: string) => Promise<string>;
  /** Asks the player for files, or for a folder of them. They may call it off. */
  pickFiles?: (isFolder: boolean) => Promise<InputFile[] | undefined>;
  picksFolders?: () => boolean;
  /** Returns the file, or the folder of files, that the player typed the path of. */
  filesAt?: (path: string) => InputFile[];
  /** Its storage can be erased unasked, so the player is reminded of backups. */
  mayLoseStorage?: boolean;
  /** Asks that it not be erased, which may prompt the player, and gives the answer. */
  askToKeepStorage?: () => Promise<boolean>;
  /** What else the player should know of backups here. */
  backupNote?: string;
  /** Gives the player a file, or rejects. */
  saveFile?: (name: string, bytes: Uint8Array) => Promise<string>;
  /** Only the player can tell whether a saved file arrived. */
  cannotConfirmSaves?: boolean;
}>;

/** What the controller lends to activities and panels. */
export type Host =
  & Saver
  & Readonly<{
    now: () => number;
    platform: Platform;
    keymap: Keymap;
    games: () => Games;
    /** The activity on show, under any panel. */
    activity: () => Activity;
    settings: () => Required<Settings>;
    /** Changes and remembers settings, as the `set` command does. */
    choose: (change: Partial<Settings>) => void;
    /** Puts the stored settings and keys in force. A game that was begun stays. */
    reloadSettings: () => void;
    work: Work;
    /** Carries out a command right after the one in hand. */
    send: (command: Command) => void;
    /** Closes the panels, and puts an activity, or else the game, in front. */
    showActivity: (activity?: Activity) => void;
    /** Opens a panel on top of any other. */
    showPanel: (panel: Panel) => void;
    /** Shows an error until the next action. */
    warn: (message: string) => void;
    /** Has the view drawn again, for progress in the middle of some work. */
    redraw: () => void;
    /** Has the view drawn again when `loading` ends. A line game waits for that. */
    redrawAfter: (loading: Promise<unknown>) => void;
  }>;

/** Opens a screen: a panel or an activity. `subject` says which game, day or kind. */
export type Opener = (host: Host, subject?: string) => void;
