import {
  isAmount,
  isCount,
  isFlag,
  isId,
  oneOf,
  optional,
  type Shape,
} from "../base/shape.ts";
import { measure } from "../engine/difficulty.ts";
import { levelOf } from "../engine/levels.ts";
import { type Mode, MODES } from "../generator/deal.ts";
import type { Attempt } from "./attempt.ts";

/** What is kept of a finished game, beside its replay. */
export type Result = Readonly<{
  id: string;
  finishedAt: number;
  /** A level's name, or `WxHxM`. */
  level: string;
  mode: Mode;
  won: boolean;
  score: number;
  ms: number;
  bbbv: number;
  solvedBbbv: number;
  clicks: number;
  isAssisted: boolean;
  isKnown: boolean;
  /** It stays out of the statistics. */
  isPractice?: boolean;
}>;

export const RESULT_SHAPE: Shape<Result> = {
  id: isId,
  finishedAt: isCount,
  level: isId,
  mode: oneOf(MODES),
  won: isFlag,
  score: isCount,
  ms: isCount,
  bbbv: isCount,
  solvedBbbv: isCount,
  clicks: isCount,
  isAssisted: isFlag,
  isKnown: isFlag,
  isPractice: optional(isFlag),
};

/** The records at one level and mode. */
export type Best = Readonly<{ score: number; ms?: number; pace?: number }>;

export const BEST_SHAPE: Shape<Best> = {
  score: isCount,
  ms: optional(isCount),
  pace: optional(isAmount),
};

export function resultOf(attempt: Attempt): Result {
  const { game, start, finishedAt = 0 } = attempt;
  const { bbbv, solvedBbbv } = measure(attempt.recording.layout, game.position);
  return {
    // The save decides the name, so filing it twice makes one result.
    id: `${finishedAt}-${attempt.id}`,
    finishedAt,
    level: levelOf(start.board),
    mode: start.board.mode,
    won: game.status === "won",
    score: game.score,
    ms: attempt.clock.ms,
    bbbv,
    solvedBbbv,
    clicks: attempt.moves.length,
    isAssisted: attempt.isAssisted,
    isKnown: start.isKnown ?? false,
    isPractice: start.isPractice,
  };
}

/** Names the table that a result belongs to. */
export function groupOf({ level, mode }: Result): string {
  return `${level} ${mode}`;
}

/** 3BV per second, which a game of no length does not have. */
export function paceOf(
  { solvedBbbv, ms }: Pick<Result, "solvedBbbv" | "ms">,
): number | undefined {
  return ms > 0 ? solvedBbbv * 1000 / ms : undefined;
}

export function isRanked({ won, isAssisted, isKnown }: Result): boolean {
  return won && !isAssisted && !isKnown;
}

/** Returns the records that one result can claim. */
export function claimOf(result: Result): Best {
  if (result.isAssisted || result.isPractice) return { score: 0 };
  const { score, ms } = result;
  return isRanked(result) ? { score, ms, pace: paceOf(result) } : { score };
}

export function betterOf(one: Best, other: Best = one): Best {
  const pick = (
    choose: (a: number, b: number) => number,
    a?: number,
    b?: number,
  ): number | undefined =>
    a === undefined || b === undefined ? a ?? b : choose(a, b);
  return {
    score: Math.max(one.score, other.score),
    ms: pick(Math.min, one.ms, other.ms),
    pace: pick(Math.max, one.pace, other.pace),
  };
}
