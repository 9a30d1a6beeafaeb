import type { DatabaseSync } from "node:sqlite";
import { messageOf } from "../base/wording.ts";
import type { Archive, Change, Entry } from "../storage/archive.ts";
import { dataFolder, fileStore, removeDrafts } from "./file_store.ts";
import { ifFound } from "./files.ts";

const FILE = "history.sqlite";
/** Format 1 was the folders that this file replaces. */
const VERSION = 2;
const OLD_FOLDERS = ["results", "replays"];
/** How long to wait for another window's transaction. */
const BUSY_MS = 20_000;

// Large pages leave less room unused beside replays of a few kilobytes.
const FILE_SETTINGS = "PRAGMA page_size = 16384; PRAGMA auto_vacuum = FULL";
const SCHEMA = `
  CREATE TABLE IF NOT EXISTS texts (key TEXT PRIMARY KEY, text TEXT NOT NULL);
  PRAGMA user_version = ${VERSION}`;

function versionOf(database: DatabaseSync): number {
  return Number(database.prepare("PRAGMA user_version").get()?.user_version);
}

function readAll(database: DatabaseSync, folder: string): Entry[] {
  // "0" is the character after "/".
  return database.prepare("SELECT * FROM texts WHERE key > ? AND key < ?")
    .all(`${folder}/`, `${folder}0`)
    .map(({ key, text }) => [`${key}`, `${text}`]);
}

function write(database: DatabaseSync, changes: readonly Change[]): void {
  const put = database.prepare("REPLACE INTO texts VALUES (?, ?)");
  const remove = database.prepare("DELETE FROM texts WHERE key = ?");
  for (const [key, text] of changes) {
    if (text === undefined) remove.run(key);
    else put.run(key, text);
  }
}

/** The history as one SQLite file, which is made when it gets its first game. */
class SqliteArchive implements Archive {
  #folder: string;
  #path: string;

  constructor(folder: string) {
    this.#folder = folder;
    this.#path = `${folder}/${FILE}`;
  }

  async open(): Promise<boolean> {
    if (await import("node:sqlite").then(() => true, () => false)) {
      await this.#reading(() => {});
      return true;
    }
    if (!this.#exists) return false;
    throw new Error(`Cannot use ${this.#path}: this build has no SQLite`);
  }

  locate = (key: string): string => `"${key}" in ${this.#path}`;

  async read(keys: readonly string[]): Promise<(string | undefined)[]> {
    return await this.#reading((database) => {
      const find = database.prepare("SELECT text FROM texts WHERE key = ?");
      return keys.map((key) => find.get(key)?.text as string | undefined);
    }) ?? [];
  }

  async readAll(folder: string): Promise<Entry[]> {
    return await this.#reading((database) => readAll(database, folder)) ?? [];
  }

  write(changes: readonly Change[]): Promise<void> {
    return this.#writing((database) => write(database, changes));
  }

  update(
    folder: string,
    change: (entries: Entry[]) => Change[],
  ): Promise<void> {
    return this.#writing((database) =>
      write(database, change(readAll(database, folder)))
    );
  }

  onMoved(): void {
    for (const folder of OLD_FOLDERS.map((it) => `${this.#folder}/${it}`)) {
      try {
        Deno.statSync(folder);
        fileStore(this.#folder).exclusively?.(() => {
          removeDrafts(folder);
          Deno.removeSync(folder);
        });
      } catch {
        // It is gone already, or holds something that could not be moved.
      }
    }
  }

  get #exists(): boolean {
    return ifFound(() => Deno.lstatSync(this.#path)) !== undefined;
  }

  /** Returns nothing while there is no file, or no table in it. */
  async #reading<T>(use: (database: DatabaseSync) => T): Promise<T | void> {
    if (!this.#exists) return;
    return await this.#connected((database, version) => {
      database.exec("BEGIN");
      if (version > 0) return use(database);
    });
  }

  async #writing(use: (database: DatabaseSync) => void): Promise<void> {
    Deno.mkdirSync(this.#folder, { recursive: true });
    await this.#connected((database, version) => {
      if (version === 0) database.exec(FILE_SETTINGS);
      database.exec("BEGIN IMMEDIATE");
      if (version === 0) database.exec(SCHEMA);
      use(database);
      database.exec("COMMIT");
    });
  }

  /** Closing the connection undoes a transaction that is not committed. */
  async #connected<T>(
    use: (database: DatabaseSync, version: number) => T,
  ): Promise<T> {
    const { DatabaseSync } = await import("node:sqlite");
    let database: DatabaseSync | undefined;
    try {
      database = new DatabaseSync(this.#path);
      database.exec(`PRAGMA busy_timeout = ${BUSY_MS}`);
      const version = versionOf(database);
      if (version > VERSION) throw new Error("it is from a newer version");
      return use(database, version);
    } catch (error) {
      throw new Error(`Cannot use ${this.#path}: ${messageOf(error)}`);
    } finally {
      database?.close();
    }
  }
}

export function sqliteArchive(folder = dataFolder()): Archive | undefined {
  return folder ? new SqliteArchive(folder) : undefined;
}
