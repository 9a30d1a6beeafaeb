import type { Store } from "../lib/storage/store.ts";

/** Other pages of the same site, and every local file, share the storage. */
const PREFIX = "minesweeper/";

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

/** Says whether nothing was ever stored here. Blocked storage has its own warning. */
export function isStoreEmpty(): boolean {
  try {
    return !Object.keys(localStorage).some((key) => key.startsWith(PREFIX));
  } catch {
    return false;
  }
}
