import {
  type Guard,
  isAmount,
  isCount,
  isId,
  isObject,
} from "../base/shape.ts";
import type { Recording } from "../engine/recording.ts";
import type { DrillKind } from "./drill_kinds.ts";
import { isMistake } from "./judge.ts";
import { isQuickGuess } from "./quick_guesses.ts";
import { draftReview, type JudgedMove } from "./review.ts";

/** A move in one of the player's games, counted from 1 as in its review. */
export type Example = Readonly<{ ref: string; move: number }>;

/** How many moves took each time, in milliseconds. */
export type TimeCounts = Record<number, number>;

export type KindTally = {
  times: TimeCounts;
  mistakes: number;
  /** The time played before each mistake, times its risk: what it stood to waste. */
  riskedMs: number;
  /** The mistakes that lost their game. */
  losses: number;
  /** The last mistake that lost a game, or else the last of all. */
  lastMistake?: Example;
  /** The mistakes that were quick guesses. */
  quickGuesses: number;
  /** The last mistake that was no quick guess. */
  lastOversight?: Example;
  /** The slowest move of this kind in the last game that had one. */
  slowMove?: Example;
};

/** What insights need of some games. It is plain JSON, and more can be added. */
export type InsightsTally = {
  games: number;
  losses: number;
  avoidableLosses: number;
  kinds: Partial<Record<DrillKind, KindTally>>;
};

export type NamedGame = Readonly<{ ref: string; recording: Recording }>;

export const NO_GAMES: InsightsTally = {
  games: 0,
  losses: 0,
  avoidableLosses: 0,
  kinds: {},
};

export const isExample: Guard<Example> = (value): value is Example =>
  isObject(value) && isId(value.ref) && isCount(value.move);

function isKindTally(value: unknown): boolean {
  if (!isObject(value) || !isObject(value.times)) return false;
  const counts = Object.values(value.times);
  return counts.every(isCount) && isCount(value.mistakes) &&
    isCount(value.losses) && isCount(value.quickGuesses) &&
    (value.mistakes === value.quickGuesses || isExample(value.lastOversight)) &&
    isAmount(value.riskedMs) &&
    (value.mistakes === 0 || isExample(value.lastMistake)) &&
    (counts.length === 0 || isExample(value.slowMove));
}

export const isTally: Guard<InsightsTally> = (value): value is InsightsTally =>
  isObject(value) && isObject(value.kinds) &&
  [value.games, value.losses, value.avoidableLosses].every(isCount) &&
  Object.values(value.kinds).every(isKindTally);

/** Reviews games, given oldest first, and returns `before` with them added. */
export function tallyGames(
  before: InsightsTally,
  games: readonly NamedGame[],
): InsightsTally {
  const tally = structuredClone(before);
  for (const { ref, recording } of games) {
    addGame(tally, ref, draftReview(recording).moves);
  }
  return tally;
}

function addGame(
  tally: InsightsTally,
  ref: string,
  moves: readonly JudgedMove[],
): void {
  const last = moves.at(-1);
  tally.games++;
  if (last?.fatal) tally.losses++;
  if (last?.fatal && isMistake(last)) tally.avoidableLosses++;
  const slowestMs = new Map<DrillKind, number>();
  for (const [at, move] of moves.entries()) {
    const { deduction, thinkMs } = move;
    if (!deduction) continue;
    const kind = tally.kinds[deduction] ??= {
      times: {},
      mistakes: 0,
      losses: 0,
      riskedMs: 0,
      quickGuesses: 0,
    };
    if (isMistake(move)) {
      kind.mistakes++;
      kind.riskedMs += move.risk * move.ms;
      if (isQuickGuess(move)) kind.quickGuesses++;
      else kind.lastOversight = { ref, move: at + 1 };
      if (move.fatal) kind.losses++;
      if (move.fatal || kind.losses === 0) {
        kind.lastMistake = { ref, move: at + 1 };
      }
      continue;
    }
    // Three digits keep the tally small, however many games it counts.
    const ms = Math.round(Number(thinkMs.toPrecision(3)));
    kind.times[ms] = (kind.times[ms] ?? 0) + 1;
    if (thinkMs > (slowestMs.get(deduction) ?? -1)) {
      slowestMs.set(deduction, thinkMs);
      kind.slowMove = { ref, move: at + 1 };
    }
  }
}
