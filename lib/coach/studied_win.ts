import { difficultyOf } from "../engine/difficulty.ts";
import type { Example, NamedGame } from "./insights_tally.ts";
import { avoidableGuesses, type Guess, shareLost } from "./quick_guesses.ts";
import { draftReview } from "./review.ts";
import {
  type Spell,
  splitTime,
  TIME_PARTS,
  type TimePart,
} from "./time_split.ts";

export type ByPart = Record<TimePart, number>;

/** What insights need of a won game. */
export type StudiedWin = Readonly<{
  ref: string;
  bbbv: number;
  /** The times of its odd eighths, and of its even ones. */
  halves: readonly [ByPart, ByPart];
  /** The clicks of each part, or the moves that a pause or a return came before. */
  counts: ByPart;
  /** The move before which each part took longest. */
  longest: Partial<Record<TimePart, Spell>>;
  guesses: readonly Guess[];
}>;

export type GuessCost = Readonly<{
  count: number;
  /** The share of would-be wins that they lose, and that the late ones would alone. */
  shareLost: number;
  lateShareLost: number;
  /** Two standard errors on either side of `shareLost`. */
  range: readonly number[];
  example: Example;
}>;

const STRETCHES = 8;
const CLICKS: readonly TimePart[] = ["moving", "wasted-clicks", "unused-flags"];
/** An example comes from this many of the latest cases. */
export const EXAMPLE_CASES = 10;
/** Fewer wins or guesses say too little, and a smaller share matters too little. */
const LEAST_PRICED_WINS = 50;
const LEAST_GUESSES = 10;
const LEAST_SHARE_LOST = 0.03;

export function byPart(valueOf: (part: TimePart) => number): ByPart {
  return Object.fromEntries(
    TIME_PARTS.map((it) => [it, valueOf(it)]),
  ) as ByPart;
}

export function studyWins(games: readonly NamedGame[]): StudiedWin[] {
  return games.map(({ ref, recording }) => {
    const { moves } = draftReview(recording);
    const halves = [byPart(() => 0), byPart(() => 0)] as const;
    const counts = byPart(() => 0);
    const longest: StudiedWin["longest"] = {};
    const latest: StudiedWin["longest"] = {};
    for (const { part, move, ms } of splitTime(recording, moves)) {
      halves[Math.floor(STRETCHES * (move - 1) / moves.length) % 2][part] += ms;
      const before = latest[part]?.move === move ? latest[part] : undefined;
      if (!before || CLICKS.includes(part)) counts[part]++;
      const sum = latest[part] = { part, move, ms: ms + (before?.ms ?? 0) };
      if (sum.ms > (longest[part]?.ms ?? 0)) longest[part] = sum;
    }
    const guesses = avoidableGuesses(recording, moves);
    const { bbbv } = difficultyOf(recording.layout);
    return { ref, bbbv, halves, counts, longest, guesses };
  });
}

/** Says what the quick guesses cost in some wins, given latest first. */
export function guessCostOf(
  wins: readonly StudiedWin[],
): GuessCost | undefined {
  const all = wins.map(({ guesses }) => guesses);
  const late = all.map((guesses) => guesses.filter(({ isLate }) => isLate));
  const count = all.flat().length;
  if (wins.length < LEAST_PRICED_WINS || count < LEAST_GUESSES) return;
  if (shareLost(all) < LEAST_SHARE_LOST) return;
  const recent = (late.flat().length > 0 ? late : all)
    .flatMap((guesses, at) => guesses.map((it) => ({ ...wins[at], ...it })))
    .slice(0, EXAMPLE_CASES).sort((a, b) => a.risk - b.risk);
  const { ref, move } = recent[recent.length >> 1];
  return {
    count,
    shareLost: shareLost(all),
    lateShareLost: shareLost(late),
    range: [shareLost(all, -2), shareLost(all, 2)],
    example: { ref, move },
  };
}
