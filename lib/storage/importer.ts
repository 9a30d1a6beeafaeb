import { batchesOf, nextTurn } from "../base/batches.ts";
import { isRefusal } from "../base/refusal.ts";
import { counted, listed, messageOf } from "../base/wording.ts";
import { type Part, partsOf } from "../formats/parts.ts";
import { MAX_INPUT_BYTES, readSource } from "../formats/source.ts";
import { type DocumentKinds, isBackup, readBackup } from "./backup.ts";
import { BATCH, type FinishedGame } from "./finished_games.ts";
import { importedGameOf, importedIdOf } from "./imported_game.ts";
import type { InputFile } from "./input_file.ts";
import { mergeSaves } from "./merge_saves.ts";
import type { PlayerData } from "./player_data.ts";
import type { Result } from "./results.ts";
import type { SavedGame } from "./saved_game.ts";

/** Work goes on for this long before the front end gets a turn. */
const SLICE_MS = 40;
/** A browser spends most of a small file's time waiting for it. */
const READ_AT_ONCE = 8;

export type Tally = { added: number; duplicates: number; refused: number };

type Listener = Readonly<{
  /** `name` is that of the file, or of a game in it. */
  onRefused: (name: string, reason: string, file: InputFile) => void;
  onProgress: () => void;
}>;

/** What a game and a replay file of it have in common. */
function outcomeOf({ level, ms, score }: Result): string {
  return `${level} ${ms} ${score}`;
}

/** Adds replays and backups to what is stored. Each batch is stored whole or not at all. */
export class Importer {
  readonly tally: Tally = { added: 0, duplicates: 0, refused: 0 };
  /** How many of the files have been read. */
  done = 0;
  isCancelled = false;
  #data: PlayerData;
  #kinds: DocumentKinds;
  #listener: Listener;
  #known = new Map<string, Result>();
  /** The games that were played here, by outcome. */
  #played = new Map<string, Result[]>();
  #batch: FinishedGame[] = [];
  #hasMerged = false;
  #turnAt = performance.now();

  constructor(data: PlayerData, kinds: DocumentKinds, listener: Listener) {
    this.#data = data;
    this.#kinds = kinds;
    this.#listener = listener;
  }

  /** Says what has been done so far. */
  get summary(): string {
    const { added, duplicates, refused } = this.tally;
    const parts = [`Added ${counted(added, "game")}`];
    if (duplicates) parts.push(`found ${duplicates} already in the history`);
    if (refused) parts.push(`skipped ${counted(refused, "file")}`);
    if (this.#hasMerged) parts.push("merged settings and progress");
    return `${this.isCancelled ? "Cancelled. " : ""}${listed(parts)}.`;
  }

  /** Rejects if storage fails. What the tally counts as added is stored even then. */
  async run(files: readonly InputFile[]): Promise<void> {
    await this.#readHistory();
    for (const some of batchesOf(files, READ_AT_ONCE)) {
      if (this.isCancelled) break;
      const reads = await Promise.allSettled(
        some.map((file) => file.read(0, MAX_INPUT_BYTES + 1)),
      );
      for (const [at, read] of reads.entries()) {
        const file = some[at];
        if (read.status === "fulfilled") await this.#addFile(file, read.value);
        else this.#refuse(file.name, read.reason, file);
        this.done++;
        await this.#pause();
      }
    }
    await this.#store();
  }

  async #readHistory(): Promise<void> {
    const results = await this.#data.history.all();
    this.#known = new Map(results.map((result) => [result.id, result]));
    this.#played = Map.groupBy(
      results.filter(({ isImported }) => !isImported),
      outcomeOf,
    );
  }

  async #addFile(file: InputFile, bytes: Uint8Array): Promise<void> {
    if (this.isCancelled) return;
    if (isBackup(bytes)) {
      return await this.#addBackup(file).catch((error) => {
        if (!isRefusal(error)) throw error;
        this.#refuse(file.name, error, file);
      });
    }
    for (const part of partsOf(bytes, file.name)) {
      const game = this.#gameIn(part, file);
      if (game) await this.#add(game);
      if (this.isCancelled) return;
    }
  }

  #gameIn({ name, data }: Part, file: InputFile): FinishedGame | undefined {
    try {
      return importedGameOf(readSource(data, name), file.modifiedAt);
    } catch (error) {
      this.#refuse(name, error, file);
    }
  }

  #refuse(name: string, error: unknown, file: InputFile): void {
    this.tally.refused++;
    this.#listener.onRefused(name, messageOf(error), file);
  }

  async #addBackup(file: InputFile): Promise<void> {
    const { documents, games } = this.#data;
    // Nothing changes until all of it has proved sound.
    for await (const _ of readBackup(file, this.#kinds)) {
      if (this.isCancelled) return;
      await this.#pause();
    }
    const saves: SavedGame[] = [];
    for await (const items of readBackup(file, this.#kinds)) {
      for (const item of items) {
        if (this.isCancelled) return;
        if (item.kind === "finished") await this.#add(item.game);
        else if (item.kind === "unfinished") saves.push(item.saved);
        else {
          const { format, value } = item;
          documents.update(format, (ours) => format.merge(ours, value));
        }
      }
    }
    await this.#store();
    await this.#readHistory();
    mergeSaves(games, saves, [...this.#known.values()]);
    await this.#removeCopies();
    this.#hasMerged = true;
  }

  /** A backup may bring a game that had come here before as a replay file. */
  async #removeCopies(): Promise<void> {
    const copies: Result[] = [];
    for (const result of this.#known.values()) {
      if (await this.#wasPlayed(result)) copies.push(result);
    }
    if (copies.length > 0) await this.#data.history.remove(copies);
  }

  /** Whether an imported game is a copy of one that was played here. */
  async #wasPlayed(result: Result): Promise<boolean> {
    const alike = result.isImported && this.#played.get(outcomeOf(result));
    if (!alike) return false;
    return (await this.#data.history.games(alike)).some(({ recording }) =>
      recording && importedIdOf(recording) === result.id
    );
  }

  async #add(game: FinishedGame): Promise<void> {
    const { result } = game;
    if (this.#known.has(result.id) || await this.#wasPlayed(result)) {
      this.tally.duplicates++;
    } else {
      this.#known.set(result.id, result);
      if (this.#batch.push(game) === BATCH) await this.#store();
    }
    await this.#pause();
  }

  async #store(): Promise<void> {
    const games = this.#batch.splice(0);
    if (games.length > 0) await this.#data.history.addAll(games);
    this.tally.added += games.length;
  }

  async #pause(): Promise<void> {
    if (performance.now() - this.#turnAt < SLICE_MS) return;
    this.#listener.onProgress();
    await nextTurn();
    this.#turnAt = performance.now();
  }
}
