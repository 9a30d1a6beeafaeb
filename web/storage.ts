import type { Archive, Change, Entry } from "../lib/storage/archive.ts";
import type { Store } from "../lib/storage/store.ts";

/** Other pages of the same site, and every local file, share the storage. */
const NAME = "minesweeper";
const PREFIX = `${NAME}/`;

/** Naming a storage can throw, so only the calls do that. */
function storeIn(storage: () => Storage): Store {
  return {
    read: (key) => storage().getItem(PREFIX + key) ?? undefined,
    write: (key, text) => storage().setItem(PREFIX + key, text),
    remove: (key) => storage().removeItem(PREFIX + key),
    readAll: (folder) =>
      Object.entries<string>(storage())
        .filter(([key]) => key.startsWith(`${PREFIX}${folder}/`))
        .map(([key, text]) => [key.slice(PREFIX.length), text]),
    locate: (key) => `"${key}" in this browser's storage`,
  };
}

export const LOCAL_STORE: Store = storeIn(() => localStorage);

/** It belongs to one tab, and outlasts a reload. */
export const SESSION_STORE: Store = storeIn(() => sessionStorage);

/** Opening anew each time survives a browser closing the database. */
function openDatabase(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(NAME);
    opening.onupgradeneeded = () => opening.result.createObjectStore(NAME);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
}

/** Runs `use` in one transaction, and resolves once that is committed. */
async function transact<T>(
  mode: IDBTransactionMode,
  use: (texts: IDBObjectStore) => T | Promise<T>,
): Promise<T> {
  const database = await openDatabase();
  const transaction = database.transaction(NAME, mode);
  database.close();
  const [result] = await Promise.all([
    use(transaction.objectStore(NAME)),
    new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    }),
  ]);
  return result;
}

/** A request that fails aborts its transaction, which reports it. */
function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve) => {
    request.onsuccess = () => resolve(request.result);
  });
}

async function readAll(
  texts: IDBObjectStore,
  folder: string,
): Promise<Entry[]> {
  // "0" is the character after "/".
  const range = IDBKeyRange.bound(`${folder}/`, `${folder}0`);
  const keys = await resultOf(texts.getAllKeys(range));
  const found = await resultOf(texts.getAll(range));
  return keys.map((key, at) => [key as string, found[at]]);
}

function write(texts: IDBObjectStore, changes: readonly Change[]): void {
  for (const [key, text] of changes) {
    if (text === undefined) texts.delete(key);
    else texts.put(text, key);
  }
}

let hasAsked = false;

/** Asks the browser not to erase the storage, once there is a game to lose. */
function askToPersist(): void {
  // Plain HTTP has no storage manager, and a refusal changes nothing.
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}

/** Results and replays, in a database that is opened only when they are needed. */
export const INDEXED_ARCHIVE: Archive = {
  read: (keys) =>
    transact(
      "readonly",
      (texts) => Promise.all(keys.map((key) => resultOf(texts.get(key)))),
    ),
  readAll: (folder) => transact("readonly", (texts) => readAll(texts, folder)),
  write(changes) {
    askToPersist();
    return transact("readwrite", (texts) => write(texts, changes));
  },
  update: (folder, change) =>
    transact(
      "readwrite",
      async (texts) => write(texts, change(await readAll(texts, folder))),
    ),
};
