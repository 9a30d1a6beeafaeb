import { seededRandom } from "../engine/random.ts";

/** Returns a 64-bit hash of some text, in hexadecimal. */
export function digestOf(text: string): string {
  const random = seededRandom(text);
  return [random(), random()]
    .map((part) => (part * 2 ** 32).toString(16).padStart(8, "0")).join("");
}
