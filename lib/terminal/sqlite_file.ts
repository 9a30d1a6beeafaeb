import type { DatabaseSync } from "node:sqlite";
import type { Change, Entry } from "../storage/archive.ts";

// Transactions start and end through `prepare`, whose errors carry SQLite's code.

/** Format 1 was the folders that this file replaces. */
const VERSION = 2;
/** Large pages leave less room unused beside replays of a few kilobytes. */
export const PAGE_BYTES = 16384;
const FILE_SETTINGS =
  `PRAGMA page_size = ${PAGE_BYTES}; PRAGMA auto_vacuum = FULL`;
const SCHEMA = `
  CREATE TABLE IF NOT EXISTS texts (key TEXT PRIMARY KEY, text TEXT NOT NULL);
  PRAGMA user_version = ${VERSION}`;

/** A file without a version is a new one, unless it has a table. */
const LOST_VERSION =
  "SELECT 1 FROM sqlite_schema, pragma_user_version WHERE user_version = 0";

const BUSY = 5;
/** A missing table, a bad page and a bad header. */
const DAMAGED = [1, 11, 26];

/** Damage that SQLite itself does not raise. */
class DamageFound extends Error {}

function codeOf(error: unknown): number {
  return Object(error).errcode & 0xff;
}

export function isLock(error: unknown): boolean {
  return codeOf(error) === BUSY;
}

export function isDamage(error: unknown): boolean {
  return error instanceof DamageFound || DAMAGED.includes(codeOf(error));
}

/** SQLite has no checksums, so it hands over a text whose middle is zeroed. */
function textOf(value: unknown): string {
  const text = `${value}`;
  if (text.includes("\0") || !text.endsWith("}")) throw new DamageFound();
  return text;
}

/** One transaction on the history's file. Closing it undoes what is not committed. */
export class SqliteFile {
  #database: DatabaseSync;
  #hasTable = false;

  constructor(database: DatabaseSync) {
    this.#database = database;
  }

  begin(mayWrite: boolean): void {
    if (this.#valueOf(LOST_VERSION)) throw new DamageFound();
    if (mayWrite && this.#version === 0) this.#database.exec(FILE_SETTINGS);
    this.#database.prepare(mayWrite ? "BEGIN IMMEDIATE" : "BEGIN").run();
    const version = this.#version;
    if (version > VERSION) throw new Error("it is from a newer version");
    if (mayWrite && version === 0) this.#database.exec(SCHEMA);
    this.#hasTable = mayWrite || version !== 0;
  }

  commit(): void {
    this.#database.prepare("COMMIT").run();
  }

  close(): void {
    this.#database.close();
  }

  /** Reads every page and every text, and throws if any is damaged. */
  check(): void {
    const isSound = this.#valueOf("PRAGMA integrity_check(1)") === "ok" &&
      !(this.#hasTable &&
        this.#valueOf("SELECT 1 FROM texts WHERE NOT json_valid(text)"));
    if (!isSound) throw new DamageFound();
  }

  read(keys: readonly string[]): (string | undefined)[] {
    if (!this.#hasTable) return [];
    const find = this.#database.prepare("SELECT text FROM texts WHERE key = ?");
    return keys.map((key) => find.get(key))
      .map((row) => row && textOf(row.text));
  }

  readAll(folder: string): Entry[] {
    if (!this.#hasTable) return [];
    // "0" is the character after "/".
    return this.#database
      .prepare("SELECT * FROM texts WHERE key > ? AND key < ?")
      .all(`${folder}/`, `${folder}0`)
      .map(({ key, text }) => [`${key}`, textOf(text)]);
  }

  write(changes: Iterable<Change>): void {
    const put = this.#database.prepare("REPLACE INTO texts VALUES (?, ?)");
    const remove = this.#database.prepare("DELETE FROM texts WHERE key = ?");
    for (const [key, text] of changes) {
      if (text === undefined) remove.run(key);
      else put.run(key, text);
    }
  }

  get #version(): number {
    return Number(this.#valueOf("PRAGMA user_version"));
  }

  #valueOf(query: string): unknown {
    return Object.values(this.#database.prepare(query).get() ?? {})[0];
  }
}
