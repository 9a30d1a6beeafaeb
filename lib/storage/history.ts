import { checkShape, checkTable } from "../base/shape.ts";
import type { Recording } from "../engine/recording.ts";
import { decodeRecording, encodeRecording } from "../formats/own_replay.ts";
import {
  type Document,
  type Documents,
  type Format,
  toText,
} from "./documents.ts";
import {
  type Best,
  BEST_SHAPE,
  betterOf,
  claimOf,
  groupOf,
  type Result,
  RESULT_SHAPE,
} from "./results.ts";
import { type Records, recordsOf } from "./statistics.ts";
import type { Archive } from "./store.ts";

const RESULT: Format<Result> = {
  check: (stored) => checkShape(stored, RESULT_SHAPE),
};

const REPLAY: Format<Recording> = { check: decodeRecording };

/** A summary of the results, so that the end of a game need not read them. */
const BESTS: Document<{ bests: Record<string, Best> }> = {
  key: "bests",
  empty: { bests: {} },
  check: ({ bests }) => ({ bests: checkTable(bests, BEST_SHAPE) }),
};

/** The finished games. Starting and playing never read them. */
export class History {
  #documents: Documents;
  #archive: Archive;
  /** Finished games that the archive has not taken, by result id. */
  #unfiled = new Map<string, { result: Result; recording: Recording }>();
  #filing: Promise<void> = Promise.resolve();

  constructor(documents: Documents, archive: Archive) {
    this.#documents = documents;
    this.#archive = archive;
  }

  /** Resolves once every finished game has reached the archive. */
  get filed(): Promise<void> {
    return this.#filing;
  }

  /** The records by level and mode. */
  get bests(): Readonly<Record<string, Best>> {
    return this.#documents.get(BESTS).bests;
  }

  /** Adds a game, and calls `onStored` once it is safe. Adding it again changes nothing. */
  add(result: Result, recording: Recording, onStored: () => void): void {
    const { id } = result;
    this.#raiseBests([result]);
    this.#unfiled.set(id, { result, recording });
    this.#filing = this.#filing.then(async () => {
      await this.#archive.write(`results/${id}`, toText(RESULT, result));
      const replay = JSON.stringify(encodeRecording(recording));
      await this.#archive.write(`replays/${id}`, replay);
      this.#unfiled.delete(id);
      onStored();
    }).catch((error) => this.#documents.reportFailure(error));
  }

  async records(): Promise<Records> {
    const stored = await this.#fromArchive((archive) =>
      archive.readAll("results", this.#documents.reportUnreadable)
    );
    const results = new Map<string, Result>();
    for (const [key, text] of stored ?? []) {
      const result = this.#documents.parse(RESULT, key, text);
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
    return this.#documents.parse(REPLAY, key, text);
  }

  #raiseBests(results: readonly Result[]): void {
    this.#documents.update(BESTS, (stored) => {
      const bests = { ...stored.bests };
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
      this.#documents.reportFailure(error);
    }
  }
}
