import { RangeRefusal } from "../base/refusal.ts";

/** Returns a caller's seed as text. A number stands for its digits. */
export function checkSeed(seed: unknown): string {
  if (["string", "number", "bigint"].includes(typeof seed)) return `${seed}`;
  throw new RangeRefusal(`Cannot use a seed of type ${typeof seed}: use text`);
}

/** The seed of each game of a run, so that the first is the seed itself. */
export function nthSeed(seed: string, index: number): string {
  return index === 0 ? seed : `${seed}/${index + 1}`;
}

export function randomSeed(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}
