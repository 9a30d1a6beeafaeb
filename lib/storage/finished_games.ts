import { batchesOf, nextTurn } from "../base/batches.ts";
import { messageOf } from "../base/wording.ts";
import type { Recording } from "../engine/recording.ts";
import {
  type Archive,
  archiveIn,
  type Change,
  type Damage,
  type Entry,
  OutOfReach,
} from "./archive.ts";
import type { Documents } from "./documents.ts";
import { latestFirst } from "./query.ts";
import { factsOf, REPLAY, replayEntry, replayKey } from "./replay_entries.ts";
import {
  formatAt,
  isPack,
  packEntry,
  RESULTS,
  singleEntry,
  withoutStandIns,
} from "./result_entries.ts";
import { type Result, type Style, styleOf } from "./results.ts";
import type { Store } from "./store.ts";

/** A result with its recording, which only damaged storage lacks. */
export type FinishedGame = Readonly<{ result: Result; recording?: Recording }>;

/** Is told how many of the games that format 1 left have been moved. */
export type OnMoving = (done: number, total: number) => void;

/** How many games are read, written or packed at a time. */
export const BATCH = 250;
/** Each batch waits for the disk, and moving has little else to do. */
const MOVING_BATCH = 1000;

/** A store writes one by one, and must never list a game that lacks its replay. */
function entriesOf(
  games: readonly FinishedGame[],
  place: "store" | "archive",
): Entry[] {
  const isArchive = place === "archive";
  const results = games.map(({ result }) => result);
  const replays = games.flatMap(({ result, recording }) => {
    if (!recording) return [];
    const facts = isArchive ? factsOf(result, recording) : undefined;
    return [replayEntry(result.id, recording, facts)];
  });
  return isArchive && results.length > 1
    ? [...replays, packEntry(results)]
    : [...replays, ...results.map(singleEntry)];
}

/** Writes games whose source is to be removed, and makes sure that they read back. */
async function copy(
  games: readonly FinishedGame[],
  archive: Archive,
): Promise<void> {
  const entries = entriesOf(games, "archive");
  await archive.write(entries);
  const texts = await archive.read(entries.map(([key]) => key));
  if (entries.some(([, text], at) => text !== texts[at])) {
    throw new OutOfReach("The history did not keep what was written to it");
  }
}

/**
 * Where results and replays are kept: in the archive, or where there is none,
 * in the store under format 1's keys. Games found in the store move to the
 * archive, unless that is damaged or out of reach. Each call rejects if storage
 * fails.
 */
export class FinishedGames {
  onMoving?: OnMoving;
  /** Why the archive's games were out of reach at the last reading, if they were. */
  problem?: string;
  #documents: Documents;
  #store: Archive;
  #archive?: Archive;
  #opened?: Promise<Archive | undefined>;
  #hasSavedBeside = false;
  /** The styles that were read from replays, by id. */
  #styles = new Map<string, Style | undefined>();

  constructor(documents: Documents, store: Store, archive?: Archive) {
    this.#documents = documents;
    this.#store = archiveIn(store, documents.reportUnreadable);
    this.#archive = archive;
  }

  /** The damage that the last reading met. */
  get damage(): Damage | undefined {
    return this.#archive?.damage;
  }

  /** Makes the next reading look for damage in all of the archive. */
  distrust(): void {
    this.#archive?.distrust?.();
  }

  /** Replaces a damaged archive, and says where that is kept. */
  async repair(): Promise<string | undefined> {
    return await (await this.#open())?.repair?.();
  }

  /** Returns every result, and some perhaps twice. They are nearly in order, and so quick to sort. */
  async results(): Promise<Result[]> {
    const archive = await this.#open();
    // The store goes first, so that no game is missed while another window moves it.
    let stored = await this.#store.readAll(RESULTS);
    let entries = await this.#readResults(archive);
    const isWritable = archive && !this.problem && !this.damage;
    if (isWritable) {
      const left = await this.#move(stored, archive);
      if (left.length < stored.length) {
        entries = await this.#readResults(archive);
      }
      stored = left;
    }
    const runs = [
      ...entries.map((entry) => this.#parse(entry, archive)),
      ...stored.map((entry) => this.#parse(entry)),
    ].filter((run) => run.length > 0).sort(([a], [b]) => latestFirst(a, b));
    const results: Result[] = [];
    for (const run of runs) results.push(...run);
    await this.#findStyles(results);
    if (isWritable && entries.filter(([key]) => !isPack(key)).length >= BATCH) {
      await archive.update(RESULTS, (now) => this.#pack(now, archive))
        .catch((error) => this.#report(error));
    }
    return withoutStandIns(results);
  }

  async recordings(ids: readonly string[]): Promise<(Recording | undefined)[]> {
    const keys = ids.map(replayKey);
    const archive = await this.#open();
    // The store goes first here too.
    const stored = await this.#store.read(keys);
    const archived = !archive || this.problem ? [] : await archive.read(keys);
    return keys.map((key, at) => {
      const text = archived[at] ?? stored[at];
      if (text === undefined) return;
      const place = archived[at] && archive?.locate?.(key);
      return this.#documents.parse(REPLAY, key, text, place);
    });
  }

  /** Once it resolves for a single game, that game's save may be removed. */
  async add(games: readonly FinishedGame[]): Promise<void> {
    const archive = await this.#open();
    const addToStore = (): Promise<void> =>
      this.#store.write(entriesOf(games, "store"));
    try {
      if (archive && games.length === 1) await copy(games, archive);
      else if (archive) await archive.write(entriesOf(games, "archive"));
      else if (this.problem) throw new OutOfReach(this.problem);
      else await addToStore();
    } catch (error) {
      if (!(error instanceof OutOfReach)) throw error;
      await addToStore();
      this.#report(error);
    }
    for (const { result, recording } of games) {
      if (recording) this.#documents.unreadable.delete(replayKey(result.id));
    }
  }

  async remove(ids: ReadonlySet<string>): Promise<void> {
    const archive = await this.#open();
    for (const place of archive ? [this.#store, archive] : [this.#store]) {
      await place.update(
        RESULTS,
        (entries) =>
          entries.flatMap((entry): Change[] => {
            const results = this.#parse(entry, place);
            const kept = results.filter(({ id }) => !ids.has(id));
            if (kept.length === results.length) return [];
            return [
              kept.length > 0 ? packEntry(kept, entry[0]) : [entry[0]],
              ...results.filter(({ id }) => ids.has(id))
                .map(({ id }): Change => [replayKey(id)]),
            ];
          }),
      );
    }
  }

  #open(): Promise<Archive | undefined> {
    const archive = this.#archive;
    return this.#opened ??= Promise.resolve(archive?.open?.() ?? true).then(
      (isUsable) => isUsable ? archive : undefined,
      (error) => {
        this.problem = messageOf(error);
        return undefined;
      },
    );
  }

  async #readResults(archive?: Archive): Promise<Entry[]> {
    if (!archive) return [];
    try {
      const entries = await archive.readAll(RESULTS);
      this.problem = undefined;
      return entries;
    } catch (error) {
      if (!(error instanceof OutOfReach)) throw error;
      this.problem = error.message;
      return [];
    }
  }

  /** Reports a failure to write. */
  #report(error: unknown): void {
    if (!(error instanceof OutOfReach)) {
      return this.#documents.reportFailure(error);
    }
    if (this.#hasSavedBeside) return;
    this.#hasSavedBeside = true;
    this.#documents.warn(`${error.message}. New games are saved beside it`);
  }

  #parse([key, text]: Entry, place?: Archive): Result[] {
    return this.#documents.parse(formatAt(key), key, text, place?.locate?.(key))
      ?.results ?? [];
  }

  /**
   * Moves games from the store to the archive, and returns the entries that are
   * left. Each goes only once its copy reads back, and only if it could be read.
   */
  async #move(entries: Entry[], archive: Archive): Promise<Entry[]> {
    let done = 0;
    // A key starts with its time, so each pack gets games of the same days.
    entries.sort(([a], [b]) => a < b ? -1 : 1);
    try {
      for (const batch of batchesOf(entries, MOVING_BATCH)) {
        const sound = batch.flatMap((entry) =>
          this.#parse(entry).map((result) => ({ key: entry[0], result }))
        );
        const recordings = await this.recordings(
          sound.map(({ result }) => result.id),
        );
        const games = sound.map(({ result }, at) => {
          const recording = recordings[at];
          const style = result.style ?? (recording && styleOf(recording));
          return { result: { ...result, style }, recording };
        });
        if (games.length > 0) await copy(games, archive);
        // The results go last, so that after a kill the rest is found again.
        await this.#store.write([
          ...games.filter(({ recording }) => recording)
            .map(({ result }): Change => [replayKey(result.id)]),
          ...sound.map(({ key }): Change => [key]),
        ]);
        done += batch.length;
        this.onMoving?.(done, entries.length);
        if (done < entries.length) await nextTurn();
      }
      archive.onMoved?.();
    } catch (error) {
      this.#report(error);
    }
    return entries.slice(done);
  }

  /** Returns the changes that put the sound single results into packs. */
  #pack(entries: Entry[], archive: Archive): Change[] {
    const singles = entries.filter(([key]) => !isPack(key)).flatMap((entry) =>
      this.#parse(entry, archive).map((result) => ({
        key: entry[0],
        result: {
          ...result,
          style: result.style ?? this.#styles.get(result.id),
        },
      }))
    );
    return [...batchesOf(singles, BATCH)].flatMap((batch) => [
      packEntry(batch.map(({ result }) => result)),
      ...batch.map(({ key }): Change => [key]),
    ]);
  }

  /** Gives a style to the results that format 1 left without one. */
  async #findStyles(results: Result[]): Promise<void> {
    const lacking = results.filter(({ style }) => !style).map(({ id }) => id);
    if (lacking.length === 0) return;
    const unread = lacking.filter((id) => !this.#styles.has(id));
    for (const ids of batchesOf(unread, BATCH)) {
      for (const [at, recording] of (await this.recordings(ids)).entries()) {
        this.#styles.set(ids[at], recording && styleOf(recording));
      }
    }
    results.forEach((result, at) => {
      if (result.style) return;
      results[at] = { ...result, style: this.#styles.get(result.id) };
    });
  }
}
