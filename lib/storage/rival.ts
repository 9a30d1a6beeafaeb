import { type Guard, isCount, isObject, isText, oneOf } from "../base/shape.ts";
import {
  decodeRecording,
  type StoredRecording,
} from "../formats/own_replay.ts";
import { shortText } from "../formats/plain_text.ts";
import type { Json } from "./documents.ts";

/** The player's own run, another's replay, or a link, which gives only a time. */
const KINDS = ["own", "replay", "link"] as const;

/** The run that a game is raced against, in the form that its save keeps. */
export type Rival = Readonly<{
  kind: typeof KINDS[number];
  /** Whose replay it is, if it says. */
  player?: string;
  ms: number;
  replay?: StoredRecording;
}>;

export const isRival: Guard<Rival> = (value): value is Rival =>
  isObject(value) && oneOf(KINDS)(value.kind) && isCount(value.ms) &&
  (value.player === undefined ||
    isText(value.player) && value.player === shortText(value.player)) &&
  (value.replay === undefined || !!decodeRecording(value.replay));

/** Version 1 of a save stored these words, or else a player, as its rival's `name`. */
const KIND_BY_NAME = new Map<unknown, Rival["kind"]>([
  ["your earlier run", "own"],
  ["the replay", "replay"],
  ["the shared time", "link"],
]);

export function upgradeRival(save: Json): Json {
  if (!isObject(save.rival)) return save;
  const { name, ...run } = save.rival;
  const kind = KIND_BY_NAME.get(name);
  const who = kind ? { kind } : { kind: "replay", player: name };
  return { ...save, rival: { ...who, ...run } };
}
