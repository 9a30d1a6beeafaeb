import { isObject } from "../storage/shape.ts";
import type { Store } from "../storage/store.ts";
import { messageOf } from "../base/wording.ts";

const VERSION = 1;

export function toStored(value: object): string {
  return JSON.stringify({ version: VERSION, ...value });
}

/** Versioned, checked values in a store that may fail or hold damaged text. */
export class Shelf {
  readonly store: Store;
  #warn: (message: string) => void;
  #reported = new Set<string>();
  #hasFailed = false;
  /** Values that could not be written, which still serve this run. */
  #unsaved = new Map<string, object>();

  constructor(store: Store, warn: (message: string) => void) {
    this.store = store;
    this.#warn = warn;
  }

  /** Reports the first failure of storage, and no later one. */
  fail(error: unknown): void {
    if (this.#hasFailed) return;
    this.#hasFailed = true;
    this.#warn(`Cannot use storage, so nothing is saved: ${messageOf(error)}`);
  }

  attempt<T>(use: (store: Store) => T): T | undefined {
    try {
      return use(this.store);
    } catch (error) {
      this.fail(error);
    }
  }

  /** Returns what `check` makes of stored text, or reports why it cannot. */
  open<T>(
    key: string,
    text: string,
    check: (value: Record<string, unknown>) => T,
  ): T | undefined {
    let problem = "is damaged";
    try {
      const value: unknown = JSON.parse(text);
      if (isObject(value) && value.version === VERSION) return check(value);
      if (isObject(value) && Number(value.version) > VERSION) {
        problem = "is from a newer version";
      }
    } catch {
      // Whatever the fault, the text is kept and the player is told where.
    }
    if (this.#reported.has(key)) return;
    this.#reported.add(key);
    const place = this.store.locate?.(key) ?? key;
    this.#warn(`Stored data ${problem}, and is kept as it is: ${place}`);
  }

  load<T extends object>(
    key: string,
    check: (value: Record<string, unknown>) => T,
  ): T | undefined {
    if (this.#unsaved.has(key)) return this.#unsaved.get(key) as T;
    return this.#read(key, check).value;
  }

  /** Changes the value that is stored now, as another window may have written. */
  update<T extends object>(
    key: string,
    check: (value: Record<string, unknown>) => T,
    change: (value: T | undefined) => T,
  ): void {
    const { value, canReplace } = this.#read(key, check);
    const changed = change(this.#unsaved.get(key) as T | undefined ?? value);
    this.#unsaved.set(key, changed);
    if (!canReplace) return;
    this.attempt((store) => {
      store.write(key, toStored(changed));
      this.#unsaved.delete(key);
    });
  }

  #read<T>(
    key: string,
    check: (value: Record<string, unknown>) => T,
  ): { value?: T; canReplace: boolean } {
    const found = this.attempt((store) => ({ text: store.read(key) }));
    if (found?.text === undefined) return { canReplace: found !== undefined };
    const value = this.open(key, found.text, check);
    return { value, canReplace: value !== undefined };
  }
}
