import type { Archive, Store } from "../lib/storage/store.ts";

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

/**
 * Makes requests in one transaction, and returns their results once it is
 * committed. Opening anew each time survives a browser closing the database.
 */
function transact(
  mode: IDBTransactionMode,
  ask: (texts: IDBObjectStore) => IDBRequest[],
): Promise<IDBRequest["result"][]> {
  return new Promise<IDBDatabase>((resolve, reject) => {
    const opening = indexedDB.open(NAME);
    opening.onupgradeneeded = () => opening.result.createObjectStore(NAME);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  }).then((database) =>
    new Promise((resolve, reject) => {
      const deal = database.transaction(NAME, mode);
      const requests = ask(deal.objectStore(NAME));
      deal.oncomplete = () => resolve(requests.map(({ result }) => result));
      deal.onabort = () => reject(deal.error);
      database.close();
    })
  );
}

/** Results and replays, in a database that is opened only when they are needed. */
export const INDEXED_ARCHIVE: Archive = {
  read: async (key) =>
    (await transact("readonly", (texts) => [texts.get(key)]))[0],
  write: async (key, text) => {
    await transact("readwrite", (texts) => [texts.put(text, key)]);
  },
  readAll: async (folder) => {
    // "0" is the character after "/".
    const range = IDBKeyRange.bound(`${folder}/`, `${folder}0`);
    const [keys, found] = await transact(
      "readonly",
      (texts) => [texts.getAllKeys(range), texts.getAll(range)],
    );
    return keys.map((key: string, at: number) => [key, found[at]]);
  },
};
