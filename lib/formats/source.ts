import { RangeRefusal } from "../base/refusal.ts";
import { looksLikeAvf, readAvf } from "./avf.ts";
import { inSavedEncoding } from "./code_pages.ts";
import type { Contents, Source } from "./contents.ts";
import { decodeText } from "./decode_text.ts";
import { looksLikeEvf, readEvf } from "./evf.ts";
import { gamesInSet, type InnerFile } from "./evfs.ts";
import { looksLikeMbf, readMbf } from "./mbf.ts";
import { looksLikeMvf, readMvf } from "./mvf.ts";
import { pictureKindOf } from "./picture.ts";
import { quote } from "./plain_text.ts";
import { refuse, refuseLine } from "./refusal.ts";
import { looksLikeRmv, readRmv } from "./rmv.ts";
import { readText } from "./text_source.ts";

export type { Source };

/** The most that `readSource` takes: 16 MiB. */
export const MAX_INPUT_BYTES = 16 * 2 ** 20;
/** A set holds a day of replays, at up to 5 kB a second. */
const MAX_SET_BYTES = 256 * 2 ** 20;

const WHAT = "the input";
const KNOWN = "a board of . and *, a position in rows like 12HF, " +
  "a game ID, a link, or an MBF, AVF, EVF, MVF, RAWVF or RMV file";

/** Those with the surest signs come first. */
const BINARY_FORMATS: readonly (readonly [
  name: string,
  recognises: (bytes: Uint8Array) => boolean,
  read: (bytes: Uint8Array) => Contents,
])[] = [
  ["rmv", looksLikeRmv, readRmv],
  ["mvf", looksLikeMvf, readMvf],
  ["avf", looksLikeAvf, readAvf],
  ["mbf", looksLikeMbf, readMbf],
  ["evf", looksLikeEvf, readEvf],
];

/**
 * Reads a file's bytes, pasted text, a game ID or a link. The content decides
 * the format: `name` only helps to say what is wrong with a damaged file.
 *
 * @throws {SyntaxError | RangeError} with a message for the player.
 */
export function readSource(data: Uint8Array | string, name = ""): Source {
  const games = typeof data === "string" ? [] : gamesInSet(data);
  if (games.length > 0) return readOnlyGame(data, games);
  checkInputLength(data);
  if (typeof data === "string") return readKnownText(decodeText(data));
  if (pictureKindOf(data)) {
    refuse(WHAT, "it is a picture; open or solve it on its own");
  }
  const extension = extensionOf(name);
  let recognised: unknown;
  let named: unknown;
  const likely = BINARY_FORMATS.filter(([, recognises]) => recognises(data));
  // Old MVF has no sign at all, so the other readers have a try too.
  for (const entry of new Set([...likely, ...BINARY_FORMATS])) {
    const [format, , read] = entry;
    try {
      return { format, ...read(data) };
    } catch (error) {
      if (format === extension) named = error;
      if (likely.includes(entry) && (!recognised || format === extension)) {
        recognised = error;
      }
    }
  }
  try {
    return readKnownText(decodeText(inSavedEncoding(data)), named);
  } catch (error) {
    throw recognised ?? error;
  }
}

function readOnlyGame(set: ArrayLike<unknown>, games: InnerFile[]): Source {
  if (set.length > MAX_SET_BYTES) {
    throw new RangeRefusal("Cannot read the EVFS set: the limit is 256 MiB");
  }
  if (games.length > 1) {
    refuse(
      WHAT,
      `it is a set of ${games.length} replays; import it, and pick one from the history`,
    );
  }
  checkInputLength(games[0].data);
  return { format: "evf", ...readEvf(games[0].data) };
}

/** Returns the most bytes that a file may have, by its first 16 MiB. */
export function limitFor(start: Uint8Array): number {
  return gamesInSet(start).length > 0 ? MAX_SET_BYTES : MAX_INPUT_BYTES;
}

export function checkInputLength({ length }: Uint8Array | string): void {
  if (length > MAX_INPUT_BYTES) {
    throw new RangeRefusal(`Cannot read ${WHAT}: the limit is 16 MiB`);
  }
}

/** Returns the lower-case format that a file name or an extension asks for. */
export function extensionOf(name: string): string {
  const extension = name.slice(name.lastIndexOf(".") + 1).toLowerCase();
  return extension === "abf" ? "mbf" : extension;
}

/** Whether a name ends in an extension that only boards and replays have. */
export function hasSourceExtension(name: string): boolean {
  const others = ["rawvf", "evfs", "mine"];
  return [...BINARY_FORMATS.map(([format]) => format), ...others]
    .includes(extensionOf(name));
}

/** `named` is why the data is not what its extension says. */
function readKnownText(text: string, named?: unknown): Source {
  // Only a player's name excuses the zeros of binary data.
  const isBinary = text.includes("\0") && !/^Player:/im.test(text);
  const source = isBinary ? undefined : readText(text);
  if (source) return source;
  const line = /\S.*/.exec(text) ?? refuse(WHAT, "it is empty");
  if (named) throw named;
  // deno-lint-ignore no-control-regex
  if (/[\x00-\x06]/.test(text)) {
    refuse(WHAT, `it is damaged, or is not ${KNOWN}`);
  }
  refuseLine(WHAT, text, line.index, `is ${quote(line[0])}; give ${KNOWN}`);
}
