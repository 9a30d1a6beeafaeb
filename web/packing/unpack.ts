import { BASE, LOWEST_STATE, predictText, SCALE, ZERO_DIGIT } from "./model.ts";

/** Returns the text that `pack` was given. */
export function unpack(packed: string): string {
  const length = parseInt(packed, 10);
  let at = packed.indexOf(" ") + 1;
  let state = 0;
  const sorted = predictText(length, (chance) => {
    while (state < LOWEST_STATE) {
      state = state * BASE + packed.charCodeAt(at++) - ZERO_DIGIT;
    }
    const part = state % SCALE;
    const ones = (state / SCALE | 0) * chance;
    state = part < chance ? ones + part : state - ones - chance;
    return part < chance ? 1 : 0;
  });
  return new TextDecoder().decode(unsort(sorted));
}

/** Undoes the Burrows-Wheeler transform. The one NUL marks the text's end. */
function unsort(sorted: Uint8Array): Uint8Array {
  const places = Array.from({ length: 128 }, (): number[] => []);
  sorted.forEach((byte, place) => places[byte].push(place));
  const next = ([] as number[]).concat(...places);
  let place = next[0];
  return sorted.slice(1).map(() => sorted[place = next[place]]);
}
