import { pieceDecoder } from "../../formats/decode_text.ts";
import type { Keyboard } from "../input/stdin_adapter.ts";

const CHUNK_BYTES = 2 ** 16;
/** No command is this long, and a stream with no line end must not fill memory. */
const LONGEST_LINE = 2 ** 16;

/** Yields the lines of the input, as many at a time as have arrived. */
export async function* inputLines(
  keyboard: Keyboard,
): AsyncGenerator<string[]> {
  const chunk = new Uint8Array(CHUNK_BYTES);
  const decode = pieceDecoder();
  let begun = "";
  while (true) {
    const count = await keyboard.read(chunk);
    if (count === null) break;
    const text = decode(chunk.subarray(0, count), true);
    const lines = (begun + text).split("\n");
    begun = lines.pop()!.slice(0, LONGEST_LINE);
    yield lines;
  }
  if (begun) yield [begun];
}
