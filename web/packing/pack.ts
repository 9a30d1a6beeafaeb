import { BASE, LOWEST_STATE, predictText, SCALE, ZERO_DIGIT } from "./model.ts";

/** Packs ASCII text a sixth smaller than gzip does. `unpack` undoes it. */
export function pack(text: string): string {
  const bytes = new TextEncoder().encode(`${text}\0`);
  if (bytes.length > text.length + 1 || text.includes("\0")) {
    throw new RangeError("Cannot pack this text: use ASCII without NUL");
  }
  return `${bytes.length} ${encode(sortByWhatFollows(bytes))}`;
}

/** The Burrows-Wheeler transform, which brings like characters together. */
function sortByWhatFollows(bytes: Uint8Array): Uint8Array {
  const starts = [...bytes.keys()].sort((a, b) => {
    while (bytes[a] === bytes[b] && bytes[a]) a++, b++;
    return bytes[a] - bytes[b];
  });
  return Uint8Array.from(starts, (start) => bytes.at(start - 1)!);
}

/** Asymmetric numeral coding, which writes backwards what is read forwards. */
function encode(bytes: Uint8Array): string {
  const chances: number[] = [];
  const bitAt = (at: number): number => bytes[at / 7 | 0] >> 6 - at % 7 & 1;
  predictText(bytes.length, (chance) => bitAt(chances.push(chance) - 1));
  const digits: string[] = [];
  let state = LOWEST_STATE;
  const shrinkBelow = (limit: number): void => {
    for (; state >= limit; state = state / BASE | 0) {
      digits.push(String.fromCharCode(ZERO_DIGIT + state % BASE));
    }
  };
  for (let at = chances.length - 1; at >= 0; at--) {
    const chance = chances[at];
    const [from, share] = bitAt(at) ? [0, chance] : [chance, SCALE - chance];
    shrinkBelow(LOWEST_STATE / SCALE * BASE * share);
    state = (state / share | 0) * SCALE + from + state % share;
  }
  shrinkBelow(1);
  return digits.reverse().join("");
}
