import { ensure, isObject } from "../base/shape.ts";
import type { Entry } from "./archive.ts";
import { digestOf } from "./digest.ts";
import { type Format, toText } from "./documents.ts";
import {
  RESULT,
  RESULTS,
  STORED_RESULT_SHAPE,
  type StoredResult,
} from "./entries.ts";
import { latestFirst } from "./query.ts";
import type { Result } from "./results.ts";

// A result is stored alone, or in a pack with many others: 100,000 of them are
// read several times faster from a few hundred entries than from one each.

/** How many games are read, written or packed at a time. */
export const BATCH = 250;

/** No id has a dot. */
const PACK_PREFIX = `${RESULTS}/pack.`;

const GUARDS = Object.entries(STORED_RESULT_SHAPE);

type Results = Readonly<{ results: StoredResult[] }>;

const SINGLE: Format<Results> = {
  check: (stored) => ({ results: [RESULT.check(stored)] }),
};

const PACK: Format<Results> = {
  check({ results }) {
    // Unlike `checkShape`, this makes no copies.
    const isResult = (value: unknown): boolean =>
      isObject(value) && GUARDS.every(([field, guard]) => guard(value[field]));
    ensure(Array.isArray(results) && results.every(isResult));
    return { results };
  },
};

export function isRebuilt(result: StoredResult): boolean {
  return result.isRebuilt ?? false;
}

/** Leaves out the rebuilt results whose true ones are there too. */
export function withoutStandIns(results: Result[]): Result[] {
  if (!results.some(isRebuilt)) return results;
  const ids = new Set(
    results.filter((it) => !isRebuilt(it)).map(({ id }) => id),
  );
  return results.filter((it) => !isRebuilt(it) || !ids.has(it.id));
}

export function isPack(key: string): boolean {
  return key.startsWith(PACK_PREFIX);
}

/** Returns the format of the entry under a key. */
export function formatAt(key: string): Format<Results> {
  return isPack(key) ? PACK : SINGLE;
}

/** A new pack is named by its games, so it never replaces a pack of others. */
export function packEntry(
  results: Result[],
  key = PACK_PREFIX + digestOf(results.map(({ id }) => id).join()),
): Entry {
  return [key, toText(PACK, { results: results.toSorted(latestFirst) })];
}
