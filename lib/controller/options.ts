import type { Archive } from "../storage/archive.ts";
import type { Store } from "../storage/store.ts";
import type { JobRunner } from "./jobs.ts";
import type { Platform } from "./platform.ts";
import type { CodeOptions } from "./registry.ts";
import type { Settings } from "./settings.ts";

/** The options of {@linkcode createController}. */
export type GameOptions = Readonly<{
  /** Settings that override the remembered ones, for this run only. */
  settings?: Partial<Settings>;
  /** Makes the run's boards repeatable. */
  seed?: string;
  /** Holds settings, games and results. */
  store?: Store;
  /** Whether to go on with the latest unfinished game. */
  resume?: boolean;
  /** A steady clock, in milliseconds. */
  now?: () => number;
  /** Called when the view changes other than in `send` or by `refreshMs`. */
  onChange?: () => void;
}>;

/** What a front end starts a controller with. */
export type ControllerOptions =
  & GameOptions
  & CodeOptions
  & Readonly<{
    store: Store;
    /** Holds results and replays. By default the store does. */
    archive?: Archive;
    /** A store of this window's own that outlasts a reload. */
    windowStore?: Store;
    /** Runs the slow work. */
    runner: JobRunner;
    /** The time of day, in milliseconds since 1970. */
    date?: () => number;
    /** Returns fresh random text of letters, digits and dashes. */
    newSeed?: () => string;
    /** Settings that give way to the remembered ones. */
    defaults?: Partial<Settings>;
    platform?: Partial<Platform>;
  }>;
