import { isRefusal } from "../base/refusal.ts";

/**
 * Returns the first reading that works. If none does it throws the last
 * refusal, or returns nothing if there was none.
 */
export function firstReading<T>(
  readings: readonly (() => T | undefined)[],
): T | undefined {
  let refusal: unknown;
  for (const read of readings) {
    try {
      const value = read();
      if (value) return value;
    } catch (error) {
      if (!isRefusal(error)) throw error;
      refusal = error;
    }
  }
  if (refusal) throw refusal;
}
