import { batchesOf, nextTurn } from "../base/batches.ts";
import { isRefusal, RangeRefusal } from "../base/refusal.ts";
import { ensure, isObject } from "../base/shape.ts";
import { decodeRecording, encodeRecording } from "../formats/own_replay.ts";
import {
  type Format,
  fromText,
  type Json,
  type MergedDocument,
  toText,
} from "./documents.ts";
import { BATCH, type FinishedGame } from "./finished_games.ts";
import { type InputFile, linesOf } from "./input_file.ts";
import type { PlayerData } from "./player_data.ts";
import { RESULT } from "./result_entries.ts";
import { attemptFormat, SAVED_GAME, type SavedGame } from "./saved_game.ts";

// A backup is lines of JSON: see docs/storage.md.

const FORMAT = "minesweeper-backup";
const VERSION = 1;
const SAVE_KEY = "games";
/** About 400,000 Expert games. */
const MAX_BYTES = 2 ** 30;
const HEAD_BYTES = 200;

export type DocumentKinds = readonly MergedDocument<object>[];

/** One thing that a backup holds. */
export type BackupItem = Readonly<
  | { kind: "finished"; game: FinishedGame }
  | { kind: "unfinished"; saved: SavedGame }
  | { kind: "document"; format: MergedDocument<object>; value: object }
>;

const NEWER = "it is from a newer version of this game";

function refuse(reason: string): never {
  throw new RangeRefusal(`Cannot use the backup: ${reason}`);
}

function lineOf<T extends object>(
  key: string,
  format: Format<T>,
  value: T,
): string {
  return `{"key":"${key}","value":${toText(format, value)}}\n`;
}

/** Returns all that is stored as the text of a backup, piece by piece. */
export async function* writeBackup(
  { documents, games, history }: PlayerData,
  kinds: DocumentKinds,
  onProgress: (done: number, total: number) => void,
): AsyncGenerator<string> {
  const results = await history.all();
  const { problem } = history.stored;
  if (problem) {
    throw new RangeRefusal(`The backup would lack games. ${problem}`);
  }
  const others = [
    ...kinds.map((kind) => lineOf(kind.key, kind, documents.get(kind))),
    ...games.all().map(({ saved }) => lineOf(SAVE_KEY, SAVED_GAME, saved)),
  ];
  yield `${JSON.stringify({ format: FORMAT, version: VERSION })}\n`;
  yield others.join("");
  let done = 0;
  for (const batch of batchesOf(results, BATCH)) {
    yield (await history.games(batch)).map(({ result, recording }) => {
      const replay = recording && encodeRecording(recording);
      return `${JSON.stringify({ result, replay })}\n`;
    }).join("");
    onProgress(done += batch.length, results.length);
    await nextTurn();
  }
  yield `${JSON.stringify({ end: others.length + results.length })}\n`;
}

/** Whether a file starts as a backup does. */
export function isBackup(bytes: Uint8Array): boolean {
  const head = new TextDecoder().decode(bytes.subarray(0, HEAD_BYTES));
  return head.includes(`"${FORMAT}"`);
}

function checked<T>(format: Format<T>, value: unknown): T {
  const read = fromText(format, JSON.stringify(value));
  if ("problem" in read && read.problem.includes("newer")) refuse(NEWER);
  ensure("value" in read);
  return read.value;
}

function itemOf(
  { key, value, result, replay }: Json,
  kinds: DocumentKinds,
): BackupItem {
  if (isObject(result)) {
    const recording = replay === undefined
      ? undefined
      : decodeRecording(replay);
    return {
      kind: "finished",
      game: { result: RESULT.check(result), recording },
    };
  }
  if (key === SAVE_KEY) {
    checked(attemptFormat(() => 0), value);
    return { kind: "unfinished", saved: checked(SAVED_GAME, value) };
  }
  ensure(typeof key === "string");
  const format = kinds.find((kind) => kind.key === key) ?? refuse(NEWER);
  return { kind: "document", format, value: checked(format, value) };
}

/**
 * Returns a backup's items, some at a time. It refuses a bad one only on
 * reaching the fault, so read it to the end before using any of it.
 */
export async function* readBackup(
  file: InputFile,
  kinds: DocumentKinds,
): AsyncGenerator<BackupItem[]> {
  if ((await file.read(MAX_BYTES, 1)).length > 0) refuse("the limit is 1 GiB");
  let count = 0;
  let end: unknown;
  let damaged: number | undefined;
  for await (const lines of linesOf(file)) {
    const items: BackupItem[] = [];
    for (const line of lines.filter((line) => line.trim())) {
      // If it is the last line, the file is cut short and not damaged.
      if (damaged) refuse(`line ${damaged} is damaged`);
      count++;
      try {
        const json = Object(JSON.parse(line));
        if (count === 1 && json.version > VERSION) refuse(NEWER);
        ensure(end === undefined && (count > 1 || json.version === VERSION));
        end = json.end;
        if (count > 1 && end === undefined) items.push(itemOf(json, kinds));
      } catch (error) {
        if (!isRefusal(error) && !(error instanceof SyntaxError)) throw error;
        if (error.message.includes("newer version")) refuse(NEWER);
        damaged = count;
      }
    }
    yield items;
  }
  if (end === undefined) refuse("it is cut short");
  if (damaged || end !== count - 2) refuse("lines were lost or added");
}
