// Windows programs write text in the player's code page, which no file states.
// Each format says which of its fields can be written so.
import { decodeLatin } from "./bytes.ts";
import { decodeBytes, pieceDecoder } from "./decode_text.ts";
import { shortText } from "./plain_text.ts";

const NOT_DECODED = "\ufffd";

function inCodePage(bytes: Uint8Array): string {
  // Chinese takes two high bytes in a row. A lone one is an accented letter.
  const mayBeGbk = bytes.some((byte, at) => byte & bytes[at + 1] & 0x80);
  const chinese = mayBeGbk ? new TextDecoder("gbk").decode(bytes) : NOT_DECODED;
  return chinese.includes(NOT_DECODED) ? decodeLatin(bytes) : chinese;
}

/** Reads a text format's file, which Notepad or a converter may have left unmarked. */
export function inSavedEncoding(bytes: Uint8Array): string {
  // UTF-16 has a zero beside each ASCII letter.
  const head = bytes.subarray(0, 1024);
  const oddZeros = head.reduce(
    (sum, byte, at) => byte ? sum : sum + (at % 2 ? 1 : -1),
    0,
  );
  return Math.abs(oddZeros) > head.length / 8
    ? new TextDecoder(oddZeros > 0 ? "utf-16le" : "utf-16be").decode(bytes)
    : inUnicodeOrCodePage(bytes);
}

/** Reads what some programs write in Unicode, and others in a code page. */
function inUnicodeOrCodePage(bytes: Uint8Array): string {
  try {
    return pieceDecoder({ fatal: true })(bytes, false);
  } catch {
    return inCodePage(bytes);
  }
}

export function utf8Name(bytes: Uint8Array): string {
  return shortText(decodeBytes(bytes));
}

export function codePageName(bytes: Uint8Array): string {
  return shortText(inCodePage(bytes));
}

export function unmarkedName(bytes: Uint8Array): string {
  return shortText(inUnicodeOrCodePage(bytes));
}
