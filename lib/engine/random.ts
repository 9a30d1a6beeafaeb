/** Returns the next number of a sequence, at least 0 and below 1. */
export type Random = () => number;

/** An sfc32 generator. Daily boards rest on its exact outputs. */
export function seededRandom(seed: string): Random {
  const state = Int32Array.of(0x9e3779b9, 0x243f6a88, 0xb7e15162, 1);
  const next = (): number => {
    const b = state[1];
    const c = state[2];
    const sum = (state[0] + b + state[3]++) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + sum;
    return (sum >>> 0) / 2 ** 32;
  };
  for (let i = 0; i < seed.length; i++) {
    state[0] ^= Math.imul(seed.charCodeAt(i) + 1, 0x85ebca6b);
    next();
    next();
  }
  // Seeds that differ in one letter need this many rounds to drift apart.
  for (let i = 0; i < 12; i++) next();
  return next;
}

/** Returns a whole number from 0 to `count - 1`. */
export function randomBelow(random: Random, count: number): number {
  return Math.floor(random() * count);
}
