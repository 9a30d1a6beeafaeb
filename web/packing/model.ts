/** A chance is a whole number of these parts, never none or all of them. */
export const SCALE = 1 << 16;
/** The coder's state stays at or above this, and moves a digit at a time. */
export const LOWEST_STATE = 1 << 24;
/** The digits run from "'" to "~", which leaves out `"` and `&`. */
export const BASE = 88;
export const ZERO_DIGIT = 39;

/** How many bits each of the four predictors remembers. */
const MEMORIES = [1.6, 16, 30, 200];
const LEARNING_RATE = 0.0016;

/**
 * Predicts `length` ASCII characters bit by bit, and learns as it goes.
 * `nextBit` is given the chance of a 1 and returns the true bit. Logarithms and
 * chances are rounded, so that every JavaScript engine predicts alike.
 */
export function predictText(
  length: number,
  nextBit: (chance: number) => number,
): Uint8Array {
  const logOdds = new Float32Array(4096)
    .map((_, i) => Math.log((i + 0.5) / (4095.5 - i)));
  const chances = new Float32Array(4 << 14).fill(0.5);
  const uses = new Float32Array(4 << 14).fill(1.5);
  const weights = new Float32Array(4).fill(0.22);
  const votes = new Float32Array(4);
  const slots = new Int32Array(4);
  // Characters and their first bits carry a leading 1, which marks the length.
  let last = 128;
  let other = 128;
  let run = 0;

  const predictBit = (bits: number, place: number): number => {
    // 0 or 1 if that character begins with the same bits and goes on so, else 2.
    const byLast = Math.min(last >> place ^ bits << 1, 2);
    const byOther = Math.min(other >> place ^ bits << 1, 2);
    slots[0] = slots[1] = bits;
    slots[2] = (last & 127) << 7 | bits;
    slots[3] = place << 8 | run << 4 | byLast << 2 | byOther;
    let vote = 0;
    for (let i = 0; i < 4; i++) {
      votes[i] = logOdds[chances[slots[i] += i << 14] * 4095 | 0];
      vote += weights[i] * votes[i];
    }
    const chance = 1 + (SCALE - 2) / (1 + Math.exp(-vote)) | 0;
    const bit = nextBit(chance);
    for (let i = 0; i < 4; i++) {
      const slot = slots[i];
      weights[i] += LEARNING_RATE * (bit - chance / SCALE) * votes[i];
      chances[slot] += (bit - chances[slot]) /
        Math.min(uses[slot]++, MEMORIES[i]);
    }
    return bit;
  };

  // Safari is slow to optimise one long loop, so each character is a call.
  return new Uint8Array(length).map(() => {
    let bits = 1;
    for (let place = 6; place >= 0; place--) {
      bits += bits + predictBit(bits, place);
    }
    run = bits === last ? Math.min(run + 1, 12) : 0;
    if (run === 0) other = last;
    last = bits;
    return bits & 127;
  });
}
