import { shortText } from "./plain_text.ts";

/** Unusual spaces, the zero-width space and the end mark of DOS. */
// deno-lint-ignore no-control-regex
const ODD_SPACE = /[\v\f\x1a\xa0\u2000-\u200b\u202f\u205f\u3000\ufeff]+/g;

/** Returns text however it was saved: with LF line ends and ordinary spaces. */
export function decodeText(data: Uint8Array | string): string {
  const text = typeof data === "string" ? data : decodeBytes(data);
  // Splitting is many times faster than replacing, where lines are many.
  return ["\r\n", "\r", "\u2028", "\u2029"]
    .reduce((text, end) => text.split(end).join("\n"), text)
    .replace(ODD_SPACE, " ");
}

/** Returns a name from a binary file, fit to show. */
export function decodeName(bytes: Uint8Array): string {
  return shortText(decodeCodePage(bytes));
}

/** Returns one character a byte, for searching a binary file. */
export function decodeLatin(bytes: Uint8Array): string {
  return new TextDecoder("windows-1252").decode(bytes);
}

function decodeBytes(bytes: Uint8Array): string {
  const encoding = utf16Of(bytes);
  return encoding
    ? new TextDecoder(encoding).decode(bytes)
    : decodeCodePage(bytes);
}

/** With no byte-order mark, UTF-16 shows by its zeros at every other byte. */
function utf16Of(bytes: Uint8Array): string | undefined {
  const head = bytes.subarray(0, 1024);
  const mark = head[0] << 8 | head[1];
  const oddZeros = head.reduce(
    (sum, byte, at) => byte ? sum : sum + (at % 2 ? 1 : -1),
    0,
  );
  if (mark === 0xfffe || oddZeros > head.length / 8) return "utf-16le";
  if (mark === 0xfeff || -oddZeros > head.length / 8) return "utf-16be";
}

function decodeCodePage(bytes: Uint8Array): string {
  // Chinese takes two high bytes in a row. A lone one is an accented letter.
  const mayBeGbk = (): boolean =>
    bytes.some((byte, at) => byte & bytes[at + 1] & 0x80);
  return decodeStrictly(bytes, "utf-8") ??
    (mayBeGbk() ? decodeStrictly(bytes, "gbk") : undefined) ??
    decodeLatin(bytes);
}

function decodeStrictly(
  bytes: Uint8Array,
  encoding: string,
): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
