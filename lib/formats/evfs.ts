import { isRefusal } from "../base/refusal.ts";
import { ByteReader } from "./bytes.ts";
import { utf8Name } from "./code_pages.ts";
import { looksLikeEvf } from "./evf.ts";

/** A file within a file. */
export type InnerFile = Readonly<{
  name: string;
  data: Uint8Array;
  /** A set holds every game of a sitting, so an unfinished one is a restart. */
  isInSet?: boolean;
}>;

const VERSION = 0;

/**
 * Returns the EVF files in one of Metasweeper's sets, or none if `bytes` are no
 * set. The game at which a set is cut short is among them, to be refused alone.
 */
export function gamesInSet(bytes: Uint8Array): InnerFile[] {
  if (bytes[0] !== VERSION) return [];
  const reader = new ByteReader("the EVFS set", bytes);
  const games: InnerFile[] = [];
  try {
    reader.skip(1);
    const checksumSize = reader.uint(2);
    while (reader.left > 0) {
      const name = utf8Name(reader.zeroEnded());
      const size = reader.uint(4);
      if (size === 0) reader.refuse("only zeros are left");
      const isFirst = games.length === 0;
      const data = reader.take(isFirst ? size : Math.min(size, reader.left));
      if (isFirst && !looksLikeEvf(data)) return [];
      games.push({ name, data });
      reader.skip(Math.min(checksumSize, reader.left));
    }
  } catch (error) {
    if (!isRefusal(error)) throw error;
    if (games.length > 0) {
      games.push({ name: "(cut short)", data: new Uint8Array() });
    }
  }
  return games;
}
