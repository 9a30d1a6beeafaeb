import { type Phrase, phraseOf } from "../base/message.ts";
import { type Archive, type Entry, OutOfReach } from "./archive.ts";
import type { Documents } from "./documents.ts";
import { say } from "./en/filing.ts";
import {
  factsOf,
  replayEntry,
  replayKey,
  singleEntry,
  type StoredReplay,
} from "./entries.ts";
import type { Result } from "./results.ts";
import type { Store } from "./store.ts";

/** A result with its recording, which only damaged storage lacks. */
export type FinishedGame = Readonly<{ result: Result }> & Partial<StoredReplay>;

export function replayEntries(
  games: readonly FinishedGame[],
  place: "store" | "archive",
): Entry[] {
  return games.flatMap(({ result, recording, mouse }) => {
    if (!recording) return [];
    const facts = place === "archive" ? factsOf(result, recording) : undefined;
    return [replayEntry(result.id, { recording, mouse }, facts)];
  });
}

/** Writes entries whose source is to be removed, and makes sure that they read back. */
export async function copy(entries: Entry[], archive: Archive): Promise<void> {
  await archive.write(entries);
  const texts = await archive.read(entries.map(([key]) => key));
  if (entries.some(([, text], at) => text !== texts[at])) {
    throw new OutOfReach(say.notKept);
  }
}

/**
 * Writes finished games: to the archive, or under format 1's keys to the store
 * if there is none or it is out of reach. It is all of the history that playing
 * loads, and it reads none of it.
 */
export class Filing {
  readonly store: Store;
  readonly archive?: Archive;
  /** Finished games that storage has not taken, by result id. */
  readonly unfiled = new Map<string, FinishedGame & StoredReplay>();
  /** Resolves once every finished game has reached storage. */
  done: Promise<void> = Promise.resolve();
  /** Why the archive could not be opened, if it could not. */
  problem?: Phrase;
  /** Is called when the first game that this window finishes has been stored. */
  onFirstFiled?: () => void;
  #documents: Documents;
  #opened?: Promise<Archive | undefined>;
  #underWay = new Set<string>();
  #hasSavedBeside = false;

  constructor(documents: Documents, store: Store, archive?: Archive) {
    this.#documents = documents;
    this.store = store;
    this.archive = archive;
  }

  /** Returns the archive, if there is one that this runtime can use. */
  open(): Promise<Archive | undefined> {
    const { archive } = this;
    return this.#opened ??= Promise.resolve(archive?.open?.() ?? true).then(
      (isUsable) => isUsable ? archive : undefined,
      (error) => {
        this.problem = phraseOf(error);
        return undefined;
      },
    );
  }

  /** Adds a game, and calls `onStored` once it is safe. Adding it again changes nothing. */
  add(game: FinishedGame & StoredReplay, onStored: () => void): void {
    const { result } = game;
    // Its save is still there to be found, and a second write would drop a path that was added.
    if (this.#underWay.has(result.id)) return;
    this.#underWay.add(result.id);
    this.unfiled.set(result.id, game);
    this.done = this.done.then(async () => {
      const entries = [
        ...replayEntries([game], "archive"),
        singleEntry(result),
      ];
      await this.write([game], (archive) => copy(entries, archive));
      this.unfiled.delete(result.id);
      onStored();
      this.onFirstFiled?.();
      this.onFirstFiled = undefined;
    }).catch((error) => this.#documents.reportFailure(error))
      .finally(() => this.#underWay.delete(result.id));
  }

  /** Has `toArchive` write some games, or else puts them in the store, or rejects. */
  async write(
    games: readonly FinishedGame[],
    toArchive: (archive: Archive) => Promise<void>,
  ): Promise<void> {
    const archive = await this.open();
    try {
      if (archive) await toArchive(archive);
      else if (this.problem) throw new OutOfReach(this.problem);
      else this.#toStore(games);
    } catch (error) {
      if (!(error instanceof OutOfReach)) throw error;
      this.#toStore(games);
      this.report(error);
    }
    for (const { result, recording } of games) {
      if (recording) this.#documents.unreadable.delete(replayKey(result.id));
    }
  }

  /** Reports a failure to write. */
  report(error: unknown): void {
    if (!(error instanceof OutOfReach)) {
      return this.#documents.reportFailure(error);
    }
    if (this.#hasSavedBeside) return;
    this.#hasSavedBeside = true;
    this.#documents.warn(say.savedBeside(error.reason));
  }

  /** A store writes one by one, and must never list a game that lacks its replay. */
  #toStore(games: readonly FinishedGame[]): void {
    for (const entry of replayEntries(games, "store")) {
      this.store.write(...entry);
    }
    for (const { result } of games) this.store.write(...singleEntry(result));
  }
}
