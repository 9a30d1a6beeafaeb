import { bigEndian, ByteReader } from "./bytes.ts";

const BLOCK_SIZE = 64;
const START = [0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476, 0xc3d2e1f0];

/**
 * Returns a function that gives the SHA-1 of `prefix` and a suffix, and hashes
 * the prefix only once. The platform's SHA-1 is asynchronous.
 */
export function sha1After(
  prefix: Uint8Array,
): (suffix: Uint8Array) => number[] {
  const whole = prefix.length - prefix.length % BLOCK_SIZE;
  const state = absorb(START, prefix.slice(0, whole));
  return (suffix) => {
    const tail = [...prefix.subarray(whole), ...suffix, 0x80];
    const blocks = Math.ceil((tail.length + 8) / BLOCK_SIZE);
    const padded = new Uint8Array(blocks * BLOCK_SIZE);
    padded.set(tail);
    const bits = (prefix.length + suffix.length) * 8;
    padded.set(bigEndian(bits, 4), padded.length - 4);
    return absorb(state, padded).flatMap((word) => bigEndian(word, 4));
  };
}

function absorb(state: number[], blocks: Uint8Array): number[] {
  const reader = new ByteReader("a block", blocks);
  const words = new Int32Array(80);
  while (reader.left > 0) {
    let [a, b, c, d, e] = state;
    for (let i = 0; i < words.length; i++) {
      words[i] = i < 16 ? reader.uint(4) : rotate(
        words[i - 3] ^ words[i - 8] ^ words[i - 14] ^ words[i - 16],
        1,
      );
      const next = rotate(a, 5) + mix(i, b, c, d) + e + words[i] | 0;
      [a, b, c, d, e] = [next, a, rotate(b, 30), c, d];
    }
    state = [a, b, c, d, e].map((word, i) => word + state[i] | 0);
  }
  return state;
}

function mix(round: number, b: number, c: number, d: number): number {
  if (round < 20) return (b & c | ~b & d) + 0x5a827999;
  if (round < 40) return (b ^ c ^ d) + 0x6ed9eba1;
  if (round < 60) return (b & c | b & d | c & d) + 0x8f1bbcdc;
  return (b ^ c ^ d) + 0xca62c1d6;
}

function rotate(word: number, bits: number): number {
  return word << bits | word >>> 32 - bits;
}
