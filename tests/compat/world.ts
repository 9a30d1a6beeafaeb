// The clock and chance, held still so that a run repeats on any day.

export const START = Date.UTC(2026, 2, 10, 12);
export const STEP_MS = 700;

/** Replaces the clocks and the source of chance until it is disposed of. */
export function holdWorld(start = START) {
  const RealDate = Date;
  let elapsed = 0;
  const date = () => start + elapsed;
  globalThis.Date = new Proxy(RealDate, {
    construct: (_, args) => new RealDate(...args.length ? args : [date()]),
    get: (_, name) => name === "now" ? date : RealDate[name],
  });
  performance.now = () => elapsed;
  // Chance follows the time alone, so that one more draw changes no later one.
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer);
    for (const at of bytes.keys()) bytes[at] = date() / 256 ** (at % 6) % 256;
    return array;
  };
  return {
    wait: (ms) => void (elapsed += ms),
    [Symbol.dispose]() {
      globalThis.Date = RealDate;
      delete performance.now;
      delete crypto.getRandomValues;
    },
  };
}
