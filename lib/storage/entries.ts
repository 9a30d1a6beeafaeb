import { checkShape, isFlag, isObject, optional } from "../base/shape.ts";
import { levelOf } from "../engine/levels.ts";
import type { Recording } from "../engine/recording.ts";
import { decodeRecording, encodeRecording } from "../formats/own_replay.ts";
import type { Entry } from "./archive.ts";
import { type Format, type Json, toText } from "./documents.ts";
import { measureRun, type Result, RESULT_SHAPE } from "./results.ts";

export const RESULTS = "results";

/** A rebuilt result stands in for one that was lost, until a backup brings that back. */
export type StoredResult = Result & Readonly<{ isRebuilt?: boolean }>;

export const STORED_RESULT_SHAPE = {
  ...RESULT_SHAPE,
  isRebuilt: optional(isFlag),
};

export const RESULT: Format<StoredResult> = {
  check: (stored) => checkShape(stored, STORED_RESULT_SHAPE),
};

export function singleEntry(result: Result): Entry {
  return [`${RESULTS}/${result.id}`, toText(RESULT, result)];
}

// In an archive a replay also holds `facts`: whatever of its result cannot be
// worked out from it. So a result that is lost can be rebuilt as it was.

export const REPLAYS = "replays";

/** `stored_mouse.ts` makes and reads a `mouse`. */
export type StoredReplay = Readonly<{ recording: Recording; mouse?: Json }>;

export const REPLAY: Format<StoredReplay> = {
  check: (stored) => ({
    recording: decodeRecording(stored),
    mouse: isObject(stored.mouse) ? stored.mouse : undefined,
  }),
};

export const replayKey = (id: string): string => `${REPLAYS}/${id}`;

/** The fields that always are what `measureRun` says. */
const MEASURED = new Set(["won", "score", "bbbv", "solvedBbbv", "style"]);

/** A game of which only the moves are known may have had help, or be another's. */
const NO_FACTS = { isKnown: true, isPractice: true, isRebuilt: true };

/** Returns the fields that a result has unless its facts say otherwise. */
function presumedOf(id: string, { layout }: Recording): Json {
  return {
    id,
    finishedAt: parseInt(id) || 0,
    level: levelOf(layout),
    mode: "random",
    isAssisted: false,
    isKnown: false,
    isImported: id.startsWith("import-") || undefined,
  };
}

export function factsOf(result: StoredResult, recording: Recording): Json {
  const presumed = presumedOf(result.id, recording);
  return Object.fromEntries(
    Object.entries(result).filter(([field, value]) =>
      !MEASURED.has(field) && value !== presumed[field]
    ),
  );
}

export function replayEntry(
  id: string,
  { recording, mouse }: StoredReplay,
  facts?: Json,
): Entry {
  const stored = { ...encodeRecording(recording), facts, mouse };
  return [replayKey(id), JSON.stringify(stored)];
}

/** Reads a stored replay as the result of the game that has `id`. */
export function rebuiltFormat(id: string): Format<StoredResult> {
  return {
    check(stored): StoredResult {
      const recording = decodeRecording(stored);
      return RESULT.check({
        ...presumedOf(id, recording),
        ...measureRun(recording),
        ...stored.facts ?? NO_FACTS,
      });
    },
  };
}
