/** Splits a list into runs of at most `size` items. */
export function* batchesOf<T>(
  items: readonly T[],
  size: number,
): Generator<T[]> {
  for (let at = 0; at < items.length; at += size) {
    yield items.slice(at, at + size);
  }
}

/** Lets a front end draw and take input, in the middle of long work. */
export function nextTurn(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}
