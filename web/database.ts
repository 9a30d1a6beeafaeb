import type { Archive, Change, Entry } from "../lib/storage/archive.ts";
import { APP_ID } from "./app_id.ts";

/** Earlier releases used a database of this name, which another app may want. */
const SHARED = "minesweeper";
/** The object store, in both databases. */
const TEXTS = "minesweeper";
const FOLDERS = ["replays", "results"];
/** Moving needs room for this many entries twice. */
const MOVING_BATCH = 1000;
/** Another app can hold up the shared database for as long as it likes. */
const PATIENCE_MS = 3000;

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** With no version, it never upgrades one. It creates none but our own. */
function openDatabase(name: string): Promise<IDBDatabase> {
  const opening = indexedDB.open(name);
  opening.onupgradeneeded = () =>
    name === APP_ID
      ? opening.result.createObjectStore(TEXTS)
      : opening.transaction!.abort();
  return resultOf(opening);
}

/**
 * Runs `use` in one transaction, and resolves once that is on disk. No
 * connection stays open, to be closed by the browser or to hold up another app.
 */
async function transact<T>(
  name: string,
  mode: IDBTransactionMode,
  use: (texts: IDBObjectStore) => T | Promise<T>,
): Promise<T> {
  const database = await openDatabase(name);
  try {
    const transaction = database
      .transaction(TEXTS, mode, { durability: "strict" });
    const [result] = await Promise.all([
      use(transaction.objectStore(TEXTS)),
      new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      }),
    ]);
    return result;
  } finally {
    database.close();
  }
}

async function entriesIn(
  texts: IDBObjectStore,
  folder: string,
  most?: number,
): Promise<Entry[]> {
  // "0" is the character after "/".
  const range = IDBKeyRange.bound(`${folder}/`, `${folder}0`, false, true);
  const keys = await resultOf(texts.getAllKeys(range, most));
  const found = await resultOf(texts.getAll(range, most));
  return keys.map((key, at) => [key as string, found[at]]);
}

function applyChanges(texts: IDBObjectStore, changes: readonly Change[]): void {
  for (const [key, text] of changes) {
    if (text === undefined) texts.delete(key);
    else texts.put(text, key);
  }
}

function readAll(
  name: string,
  folder: string,
  most?: number,
): Promise<Entry[]> {
  return transact(name, "readonly", (texts) => entriesIn(texts, folder, most));
}

function write(name: string, changes: readonly Change[]): Promise<void> {
  return transact(name, "readwrite", (texts) => applyChanges(texts, changes));
}

async function sharedHasTexts(): Promise<boolean> {
  // WebKit lists a database even if its creation was called off, so look first.
  const listed = await indexedDB.databases();
  if (!listed.some(({ name }) => name === SHARED)) return false;
  const database = await openDatabase(SHARED);
  database.close();
  return database.objectStoreNames.contains(TEXTS);
}

/** Each entry leaves the shared database only once ours has it. */
async function moveIn(): Promise<void> {
  for (const folder of FOLDERS) {
    for (;;) {
      const entries = await readAll(SHARED, folder, MOVING_BATCH);
      if (entries.length === 0) break;
      await write(APP_ID, entries);
      await write(SHARED, entries.map(([key]) => [key]));
    }
  }
}

/** Returns the databases that have games: both, if there is no room to move them. */
async function findDatabases(): Promise<string[]> {
  const finding = sharedHasTexts();
  const moving = finding.then((isFound) => isFound ? moveIn() : undefined)
    .then(() => [APP_ID], () => [SHARED, APP_ID]);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  return await Promise.race([finding, late]) ? moving : [APP_ID];
}

let databases: Promise<string[]> | undefined;

/** The shared one goes first, so that no game is missed while another window moves it. */
async function inEach<T>(use: (name: string) => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  databases ??= findDatabases().catch((error) => {
    databases = undefined;
    throw error;
  });
  for (const name of await databases) results.push(await use(name));
  return results;
}

/** Results and replays, in a database that is opened only when they are needed. */
export const INDEXED_ARCHIVE: Archive = {
  async read(keys) {
    const [first, second] = await inEach((name) =>
      transact(
        name,
        "readonly",
        (texts) => Promise.all(keys.map((key) => resultOf(texts.get(key)))),
      )
    );
    return first.map((text, at) => text ?? second?.[at]);
  },
  readAll: async (folder) =>
    (await inEach((name) => readAll(name, folder))).flat(),
  write: (changes) => write(APP_ID, changes),
  async update(folder, change) {
    await inEach((name) =>
      transact(
        name,
        "readwrite",
        async (texts) =>
          applyChanges(texts, change(await entriesIn(texts, folder))),
      )
    );
  },
};
