/** The encodings other than UTF-8, by their byte-order marks. */
const MARKED: Record<string, string> = {
  "255,254": "utf-16le",
  "254,255": "utf-16be",
};

/** UTF-16 with no mark has one beside each letter. A run of them is damage. */
// deno-lint-ignore no-control-regex
const LONE_NUL = /\x00(?<!\x00\x00)(?!\x00)/g;

/** Unusual spaces, the zero-width space and the end mark of DOS. */
// deno-lint-ignore no-control-regex
const ODD_SPACE = /[\v\f\x1a\xa0\u2000-\u200b\u202f\u205f\u3000\ufeff]+/g;

/** Returns a function that turns an input's bytes into text, piece by piece. */
export function pieceDecoder(
  options?: TextDecoderOptions,
): (piece: Uint8Array, more: boolean) => string {
  let decoder: TextDecoder | undefined;
  return (piece, stream) => {
    decoder ??= new TextDecoder(MARKED[piece.subarray(0, 2).join()], options);
    return decoder.decode(piece, { stream }).replace(LONE_NUL, "");
  };
}

export function decodeBytes(bytes: Uint8Array): string {
  return pieceDecoder()(bytes, false);
}

/** Returns text however it was saved: with LF line ends and ordinary spaces. */
export function decodeText(data: Uint8Array | string): string {
  const text = typeof data === "string" ? data : decodeBytes(data);
  // Splitting is many times faster than replacing, where lines are many.
  return ["\r\n", "\r", "\u2028", "\u2029"]
    .reduce((text, end) => text.split(end).join("\n"), text)
    .replace(ODD_SPACE, " ");
}
