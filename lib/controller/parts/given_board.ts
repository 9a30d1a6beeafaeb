import type { Recording } from "../../engine/recording.ts";
import type { Source } from "../../formats/source.ts";
import type { GivenGame } from "../host.ts";
import { givenBoard } from "../../features/play/given_games.ts";

export type ReplaySource = Source & Readonly<{ recording: Recording }>;

/**
 * Returns the start of a game on a replay's board, with its rules and its mode.
 * On the board of someone else's game it is practice.
 */
export function boardOfReplay(source: ReplaySource): GivenGame {
  const { recording: { layout, rules }, conditions, isOwn } = source;
  const given = givenBoard({ ...source, layout }, rules);
  return {
    ...given,
    board: { ...given.board, mode: conditions?.mode ?? given.board.mode },
    isPractice: !isOwn,
  };
}
