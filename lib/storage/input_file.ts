import { decodeBytes, pieceDecoder } from "../formats/decode_text.ts";

/**
 * A file to import, which is only ever read.
 * @internal
 */
export type InputFile = Readonly<{
  name: string;
  /** When it was last changed, in ms since 1970. */
  modifiedAt: () => number;
  /** Returns up to `length` bytes from `start`, and none past the end. */
  read: (start: number, length: number) => Promise<Uint8Array>;
}>;

export const BACKUP_FORMAT = "minesweeper-backup";
const HEAD_BYTES = 200;
const CHUNK_BYTES = 2 ** 20;

/** Whether a file starts as a backup does. */
export function isBackup(bytes: Uint8Array): boolean {
  const head = decodeBytes(bytes.subarray(0, HEAD_BYTES));
  return head.includes(`"${BACKUP_FORMAT}"`);
}

/** Returns a file's lines, a megabyte of them at a time. */
export async function* linesOf(file: InputFile): AsyncGenerator<string[]> {
  const decode = pieceDecoder();
  let rest = "";
  for (let at = 0;; at += CHUNK_BYTES) {
    const chunk = await file.read(at, CHUNK_BYTES);
    if (chunk.length === 0) break;
    const lines = decode(chunk, true).split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop()!;
    yield lines;
  }
  yield [rest];
}
