import { decodeText } from "./decode_text.ts";
import { gamesInSet, type InnerFile } from "./evfs.ts";
import { limitFor } from "./source.ts";

export type { InnerFile };

/** Enough to see past a byte-order mark and blank lines. */
const HEAD_SIZE = 32;

/**
 * Splits a file that holds several sources into inputs for `readSource`: the
 * games of an EVFS set, or lines of JSON. Any other file is its own one part.
 */
export function partsOf(data: Uint8Array, name: string): InnerFile[] {
  if (data.length > limitFor(data)) return [{ name, data }];
  const games = gamesInSet(data);
  if (games.length > 0) {
    return games.map((game) => ({
      ...game,
      name: `${name}/${game.name}`,
      isInSet: true,
    }));
  }
  const lines = jsonLinesOf(data, name);
  return lines.length > 1 ? lines : [{ name, data }];
}

function jsonLinesOf(data: Uint8Array, name: string): InnerFile[] {
  if (!/^\s*\{"/.test(decodeText(data.subarray(0, HEAD_SIZE)))) return [];
  const text = decodeText(data);
  // One object may also be written over many lines.
  if (!/^\s*\{.*\} *\n\s*\{/.test(text)) return [];
  const encoder = new TextEncoder();
  return text.split("\n").flatMap((line, index) =>
    line.trim()
      ? { name: `${name}:${index + 1}`, data: encoder.encode(line) }
      : []
  );
}
