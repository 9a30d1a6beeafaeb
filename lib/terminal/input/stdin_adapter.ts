import { keypress } from "@cliffy/keypress";

/** Standard input, or the terminal opened as a file. */
export type Keyboard = Pick<Deno.FsFile, "read" | "setRaw" | "isTerminal">;

const ESC = "\x1b";
/** Stands in for an ESC on its way through `keypress`. No key is bound to it. */
const ESC_STAND_IN = "\x1e";
const CHUNK_BYTES = 4096;

/** Returns the next bytes, or `undefined` at the end of the input. */
export async function readBytes(
  read: Keyboard["read"],
  os: string = Deno.build.os,
): Promise<Uint8Array | undefined> {
  const chunk = new Uint8Array(CHUNK_BYTES);
  try {
    const count = await read(chunk);
    if (count !== null) return chunk.subarray(0, count);
    // A Windows console reads Ctrl-Z as an end, though more can follow.
    if (os === "windows") return new Uint8Array();
  } catch {
    // The terminal has hung up.
  }
}

/**
 * Passes a keyboard's text through `keypress`, which reads only `Deno.stdin`.
 * All the patches that this takes are here. Left alone, it would:
 *
 * - parse each 8 bytes alone, and so spoil a character or sequence cut there;
 * - drop a read that ends in two ESCs;
 * - leave raw mode between reads, so that a burst of input is echoed;
 * - give NULs for ever at the end of the input.
 */
export function readText(
  keyboard: Keyboard,
  onText: (text: string) => void,
  onEnd: () => void,
): void {
  const read = keyboard.read.bind(keyboard);
  const decoder = new TextDecoder();
  let unread = "";
  Deno.stdin.setRaw = () => {};
  Deno.stdin.read = async (buffer) => {
    while (unread === "") {
      const bytes = await readBytes(read);
      if (!bytes) {
        onEnd();
        return new Promise(() => {});
      }
      unread = decoder.decode(bytes, { stream: true })
        .replaceAll(ESC, ESC_STAND_IN);
    }
    const encoder = new TextEncoder();
    let piece = encoder.encodeInto(unread, buffer);
    // An ESC stays with what came after it, or Alt with a letter would be two keys.
    if (piece.read < unread.length && unread[piece.read - 1] === ESC_STAND_IN) {
      piece = encoder.encodeInto(unread.slice(0, piece.read - 1), buffer);
    }
    unread = unread.slice(piece.read);
    return piece.written;
  };
  keypress().addEventListener(
    "keydown",
    ({ sequence = "" }) => onText(sequence.replace(ESC_STAND_IN, ESC)),
  );
}
