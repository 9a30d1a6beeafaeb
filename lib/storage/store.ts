/** Text by key, where a key is `name` or `folder/name`. Any call may throw. */
export interface Store {
  /** Returns the text under a key, if there is any. */
  read(key: string): string | undefined;
  /** Replaces the text under a key: wholly, or not at all. */
  write(key: string, text: string): void;
  /** Forgets a key. */
  remove(key: string): void;
  /**
   * Returns every key in a folder, with its text. It may pass a key that it
   * cannot read to `skip`, and go on.
   */
  readAll(
    folder: string,
    skip?: (key: string, error: unknown) => void,
  ): [key: string, text: string][];
  /** Calls `use` while no other program can change the store. */
  exclusively?<T>(use: () => T): T;
  /** Says where a key is kept, for a message about it. */
  locate?(key: string): string;
}

/** Returns a store that lasts as long as the program. */
export function memoryStore(): Store {
  const texts = new Map<string, string>();
  return {
    read: (key) => texts.get(key),
    write: (key, text) => void texts.set(key, text),
    remove: (key) => void texts.delete(key),
    readAll: (folder) =>
      [...texts].filter(([key]) => key.startsWith(`${folder}/`)),
  };
}
