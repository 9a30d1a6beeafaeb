import { type Guard, isCount, isObject, isText } from "../base/shape.ts";
import {
  decodeRecording,
  type StoredRecording,
} from "../formats/own_replay.ts";
import { shortText } from "../formats/plain_text.ts";

/** The run that a game is raced against, in the form that its save keeps. */
export type Rival = Readonly<{
  /** It can follow "You beat". */
  name: string;
  ms: number;
  /** A link gives only a time. */
  replay?: StoredRecording;
}>;

export const isRival: Guard<Rival> = (value): value is Rival =>
  isObject(value) && isText(value.name) && isCount(value.ms) &&
  value.name === shortText(value.name) &&
  (value.replay === undefined || !!decodeRecording(value.replay));
