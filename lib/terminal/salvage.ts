import { batchesOf } from "../base/batches.ts";
import type { Damage } from "../storage/archive.ts";
import { type Format, fromText, readWith } from "../storage/documents.ts";
import {
  rebuiltFormat,
  REPLAY,
  replayKey,
  REPLAYS,
  RESULT,
  RESULTS,
  type StoredResult,
} from "../storage/entries.ts";
import { BATCH, formatAt, isPack, packEntry } from "../storage/packs.ts";
import { remainsOf } from "./sqlite_pages.ts";

/** The sound texts of a damaged file, with the results that could be saved or rebuilt. */
export type Salvage = Readonly<{ texts: Map<string, string>; damage: Damage }>;

/** An object with no other inside it, and no zeroed byte. */
const FLAT_OBJECT = /\{"[^"\0]+"(?:[^{}"\0]|"(?:[^"\\\0]|\\.)*")*\}/g;

/** Returns the results that are whole in a pack that is not. */
function resultsIn(scrap: string): StoredResult[] {
  return (scrap.match(FLAT_OBJECT) ?? []).flatMap((text) => {
    const read = readWith(() => RESULT.check(JSON.parse(text)));
    return "value" in read ? read.value : [];
  });
}

/** Returns all that can be read of the bytes of a damaged history file. */
export function salvage(bytes: Uint8Array, place: string): Salvage {
  const remains = remainsOf(bytes);
  const texts = new Map<string, string>();
  const spoiltPacks: string[] = [];
  /** Keeps a text unless it is damaged. One from a newer version is kept unread. */
  const keep = <T>(format: Format<T>, key: string): T | undefined => {
    const text = remains.texts.get(key) ?? "";
    const read = fromText(format, text);
    if ("value" in read || read.problem === "newer") texts.set(key, text);
    else if (isPack(key)) spoiltPacks.push(text);
    if ("value" in read) return read.value;
  };
  const ids = new Set<string>();
  const sound = new Set<string>();
  for (const key of remains.keys) {
    const [folder, id] = key.split("/");
    if (!isPack(key)) ids.add(id);
    if (folder === REPLAYS) keep(REPLAY, key);
    if (folder !== RESULTS) continue;
    for (const { id } of keep(formatAt(key), key)?.results ?? []) sound.add(id);
  }
  const saved = new Map([
    ...remains.scraps.flatMap(resultsIn).filter(({ id }) =>
      ids.has(id) || !remains.hasEveryKey
    ),
    ...spoiltPacks.flatMap(resultsIn),
  ].map((result) => [result.id, result]));
  const harmed = new Set<string>();
  const results: StoredResult[] = [];
  for (const id of ids) {
    const replay = texts.get(replayKey(id));
    if (!replay && remains.keys.has(replayKey(id))) harmed.add(id);
    if (sound.has(id) || saved.has(id)) continue;
    harmed.add(id);
    const rebuilt = fromText(rebuiltFormat(id), replay ?? "");
    if ("value" in rebuilt) results.push(rebuilt.value);
  }
  const unpacked = [...saved.values(), ...results]
    .filter(({ id }) => !sound.has(id));
  for (const batch of batchesOf(unpacked, BATCH)) {
    texts.set(...packEntry(batch));
  }
  const isUncounted = !remains.hasEveryKey;
  return { texts, damage: { place, harmed, isUncounted } };
}
