import type { Progress } from "../coach/drill_kinds.ts";
import type { Recording } from "../engine/recording.ts";
import { decodeRecording, encodeRecording } from "../formats/own_replay.ts";
import { type Records, recordsOf } from "./records.ts";
import {
  type Best,
  BEST_SHAPE,
  betterOf,
  claimOf,
  groupOf,
  type Result,
  RESULT_SHAPE,
  resultOf,
} from "./results.ts";
import {
  checkSavedGame,
  restoreGame,
  type SavedGame,
  saveGame,
} from "./saved_game.ts";
import type { Session } from "./activities/play/session.ts";
import { checkSettings, DEFAULT_SETTINGS, type Settings } from "./settings.ts";
import {
  checkShape,
  checkTable,
  ensure,
  isCount,
  isObject,
} from "../storage/shape.ts";
import { Shelf, toStored } from "./shelf.ts";
import type { Archive, Store } from "../storage/store.ts";

type Stored = Record<string, unknown>;

type KeeperOptions = Readonly<{
  store: Store;
  archive?: Archive;
  now: () => number;
  date: () => number;
  warn: (message: string) => void;
}>;

/** Only the settings that the player changed are stored, so defaults can differ. */
function checkChoices({ settings }: Stored): { settings: Partial<Settings> } {
  ensure(isObject(settings));
  checkSettings({ ...DEFAULT_SETTINGS, ...settings });
  return { settings };
}

function checkBests({ bests }: Stored): { bests: Record<string, Best> } {
  return { bests: checkTable(bests, BEST_SHAPE) };
}

function checkProgress({ drills }: Stored): { drills: Progress } {
  return {
    drills: checkTable(drills, {
      tried: isCount,
      solved: isCount,
      streak: isCount,
      missedInPlay: isCount,
    }),
  };
}

/**
 * Everything that outlasts a run. Each game and each result has a key of its
 * own, so windows do not overwrite each other and a move never reads history.
 */
export class Keeper {
  #shelf: Shelf;
  #archive: Archive;
  #options: KeeperOptions;
  /** Finished games that the archive has not taken, by result id. */
  #unfiled = new Map<string, { result: Result; recording: Recording }>();
  #filing: Promise<void> = Promise.resolve();

  constructor(options: KeeperOptions) {
    this.#shelf = new Shelf(options.store, options.warn);
    this.#archive = options.archive ?? options.store;
    this.#options = options;
  }

  /** Resolves once every finished game has reached the archive. */
  get filed(): Promise<void> {
    return this.#filing;
  }

  get choices(): Partial<Settings> {
    return this.#shelf.load("settings", checkChoices)?.settings ?? {};
  }

  remember(settings: Partial<Settings>): void {
    this.#shelf.update("settings", checkChoices, (stored) => ({
      settings: { ...stored?.settings, ...settings },
    }));
  }

  get progress(): Progress {
    return this.#shelf.load("drills", checkProgress)?.drills ?? {};
  }

  updateProgress(change: (progress: Progress) => Progress): void {
    this.#shelf.update("drills", checkProgress, (stored) => ({
      drills: change(stored?.drills ?? {}),
    }));
  }

  /** The records by level and mode: a summary that `records` can rebuild. */
  get bests(): Readonly<Record<string, Best>> {
    return this.#shelf.load("bests", checkBests)?.bests ?? {};
  }

  save(session: Session): void {
    const text = toStored(saveGame(session, this.#options.date()));
    this.#shelf.attempt((store) => store.write(`games/${session.id}`, text));
  }

  discard(id: string): void {
    this.#shelf.attempt((store) => store.remove(`games/${id}`));
  }

  /**
   * Counts a finished game. Its save goes last, and filing it again changes
   * nothing, so a crash at any point neither loses it nor counts it twice.
   */
  finish(session: Session, result = resultOf(session)): void {
    const { id, recording } = session;
    this.save(session);
    this.#raiseBests([result]);
    this.#unfiled.set(result.id, { result, recording });
    this.#filing = this.#filing.then(async () => {
      await this.#archive.write(`results/${result.id}`, toStored(result));
      const replay = JSON.stringify(encodeRecording(recording));
      await this.#archive.write(`replays/${result.id}`, replay);
      this.#unfiled.delete(result.id);
      this.discard(id);
    }).catch((error) => this.#shelf.fail(error));
  }

  /** Returns the latest unfinished game that `wanted` accepts. */
  resume(wanted = (_: SavedGame): boolean => true): Session | undefined {
    for (const { saved, restore } of this.#recover()) {
      const session = wanted(saved) && restore();
      if (session) return session;
    }
  }

  async records(): Promise<Records> {
    this.#recover();
    const stored = await this.#fromArchive((it) => it.readAll("results")) ?? [];
    const results = new Map<string, Result>();
    for (const [key, text] of stored) {
      const result = this.#shelf.open(
        key,
        text,
        (value) => checkShape(value, RESULT_SHAPE),
      );
      if (result) results.set(result.id, result);
    }
    for (const [id, { result }] of this.#unfiled) results.set(id, result);
    if (results.size > 0) this.#raiseBests([...results.values()]);
    return recordsOf([...results.values()]);
  }

  async replay(id: string): Promise<Recording | undefined> {
    const key = `replays/${id}`;
    const text = await this.#fromArchive((archive) => archive.read(key));
    if (text === undefined) return this.#unfiled.get(id)?.recording;
    return this.#shelf.open(key, text, decodeRecording);
  }

  /** Files the games that ended just before a crash, and lists the others. */
  #recover(): { saved: SavedGame; restore: () => Session | undefined }[] {
    const stored = this.#shelf.attempt((store) => store.readAll("games")) ?? [];
    return stored.flatMap(([key, text]) => {
      const saved = this.#shelf.open(key, text, checkSavedGame);
      if (!saved) return [];
      const restore = (): Session | undefined =>
        this.#shelf.open(
          key,
          text,
          () => restoreGame(saved, this.#options.now),
        );
      if (saved.finishedAt === undefined) return [{ saved, restore }];
      const session = restore();
      if (session) this.finish(session);
      return [];
    }).sort((a, b) => b.saved.savedAt - a.saved.savedAt);
  }

  #raiseBests(results: readonly Result[]): void {
    this.#shelf.update("bests", checkBests, (stored) => {
      const bests = { ...stored?.bests };
      for (const result of results) {
        const group = groupOf(result);
        bests[group] = betterOf(claimOf(result), bests[group]);
      }
      return { bests };
    });
  }

  async #fromArchive<T>(
    use: (archive: Archive) => T | Promise<T>,
  ): Promise<T | undefined> {
    await this.#filing;
    try {
      return await use(this.#archive);
    } catch (error) {
      this.#shelf.fail(error);
    }
  }
}
