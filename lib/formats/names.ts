// The name fields of other programs' replays. Each format says which it has.
import { decodeLatin } from "./bytes.ts";
import { shortText } from "./plain_text.ts";

export function utf8Name(bytes: Uint8Array): string {
  return shortText(new TextDecoder().decode(bytes));
}

/** Reads a name in the player's Windows code page, which no file states. */
export function codePageName(bytes: Uint8Array): string {
  // Chinese takes two high bytes in a row. A lone one is an accented letter.
  const mayBeGbk = bytes.some((byte, at) => byte & bytes[at + 1] & 0x80);
  return mayBeGbk && nameIn("gbk", bytes) || shortText(decodeLatin(bytes));
}

/** Reads a name that some programs write in UTF-8, and others in a code page. */
export function unmarkedName(bytes: Uint8Array): string {
  return nameIn("utf-8", bytes) ?? codePageName(bytes);
}

function nameIn(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return shortText(new TextDecoder(encoding, { fatal: true }).decode(bytes));
  } catch {
    return undefined;
  }
}
