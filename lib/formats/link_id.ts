import type { Contents } from "./contents.ts";
import { decodeGameId } from "./game_id.ts";

/** No ID has this sign, and neither a link nor a shell changes it. */
const SEPARATOR = "~";
/** The unit shows that a link has not been cut short within the number. */
const TIME = /^([1-9]\d{0,11})ms$/;

/** Returns a game ID with a time to beat. */
export function encodeLinkId(gameId: string, msToBeat: number): string {
  return `${gameId}${SEPARATOR}${Math.round(msToBeat)}ms`;
}

/** Reads a game ID and any time to beat. A damaged time leaves the board. */
export function decodeLinkId(linkId: string): Contents {
  const [gameId, time = ""] = linkId.split(SEPARATOR);
  const ms = TIME.exec(time)?.[1];
  return { ...decodeGameId(gameId), ...ms && { msToBeat: Number(ms) } };
}
