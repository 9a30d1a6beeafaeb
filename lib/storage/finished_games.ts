import { batchesOf, nextTurn } from "../base/batches.ts";
import { messageOf } from "../base/wording.ts";
import type { Recording } from "../engine/recording.ts";
import { decodeRecording, encodeRecording } from "../formats/own_replay.ts";
import { type Archive, archiveIn, type Change, type Entry } from "./archive.ts";
import type { Documents, Format } from "./documents.ts";
import { latestFirst } from "./query.ts";
import {
  formatAt,
  isPack,
  packEntry,
  RESULTS,
  singleEntry,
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

export const REPLAY: Format<Recording> = { check: decodeRecording };

const replayKey = (id: string): string => `replays/${id}`;

/**
 * Where results and replays are kept: in the archive, or where there is none,
 * in the store under format 1's keys. Games found in the store move to the
 * archive. Each call rejects if storage fails.
 */
export class FinishedGames {
  onMoving?: OnMoving;
  /** Why the archive's games are out of reach, if they are. */
  problem?: string;
  #documents: Documents;
  #store: Archive;
  #archive?: Archive;
  #opened?: Promise<Archive | undefined>;
  /** The styles that were read from replays, by id. */
  #styles = new Map<string, Style | undefined>();

  constructor(documents: Documents, store: Store, archive?: Archive) {
    this.#documents = documents;
    this.#store = archiveIn(store, documents.reportUnreadable);
    this.#archive = archive;
  }

  /** Returns every result, and some perhaps twice. They are nearly in order, and so quick to sort. */
  async results(): Promise<Result[]> {
    const archive = await this.#open();
    // The store goes first, so that no game is missed while another window moves it.
    const stored = await this.#store.readAll(RESULTS);
    const left = archive ? await this.#move(stored, archive) : stored;
    const entries = await archive?.readAll(RESULTS) ?? [];
    const runs = [
      ...entries.map((entry) => this.#parse(entry, archive)),
      ...left.map((entry) => this.#parse(entry)),
    ].filter((run) => run.length > 0).sort(([a], [b]) => latestFirst(a, b));
    const results: Result[] = [];
    for (const run of runs) results.push(...run);
    await this.#findStyles(results);
    if (archive && entries.filter(([key]) => !isPack(key)).length >= BATCH) {
      await archive.update(RESULTS, (now) => this.#pack(now, archive))
        .catch((error) => this.#documents.reportFailure(error));
    }
    return results;
  }

  async recordings(ids: readonly string[]): Promise<(Recording | undefined)[]> {
    const keys = ids.map(replayKey);
    const archive = await this.#open();
    // The store goes first here too.
    const stored = await this.#store.read(keys);
    const archived = await archive?.read(keys) ?? [];
    return keys.map((key, at) => {
      const text = archived[at] ?? stored[at];
      if (text === undefined) return;
      const place = archived[at] && archive?.locate?.(key);
      return this.#documents.parse(REPLAY, key, text, place);
    });
  }

  async add(games: readonly FinishedGame[]): Promise<void> {
    const archive = await this.#open();
    const results = games.map(({ result }) => result);
    const replays = games.flatMap(({ result, recording }): Entry[] =>
      recording
        ? [[replayKey(result.id), JSON.stringify(encodeRecording(recording))]]
        : []
    );
    // A store writes one by one, and must never list a game that lacks its replay.
    await (archive ?? this.#store).write([
      ...replays,
      ...archive && results.length > 1
        ? [packEntry(results)]
        : results.map(singleEntry),
    ]);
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
        this.#documents.warn(
          `${this.problem}. It is kept as it is, and new games are saved beside it`,
        );
        return undefined;
      },
    );
  }

  #parse([key, text]: Entry, place?: Archive): Result[] {
    return this.#documents.parse(formatAt(key), key, text, place?.locate?.(key))
      ?.results ?? [];
  }

  /**
   * Moves games from the store to the archive, and returns the entries that are
   * left. Each goes only once the archive has it, and only if it could be read.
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
        if (games.length > 0) await this.add(games);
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
      this.#documents.reportFailure(error);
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
