import { isRefusal, RangeRefusal } from "../base/refusal.ts";
import { Game } from "../engine/game.ts";
import type { Cell } from "../engine/grid.ts";
import type { Layout } from "../engine/layout.ts";
import { COVERED } from "../engine/position.ts";
import { dealWithStart } from "../generator/deal.ts";
import { checkSeed, nthSeed } from "../generator/seeds.ts";
import { analyze } from "../solver/analyze.ts";
import { cluesIn, leastBy } from "./deduction.ts";
import { playSingles } from "./drill.ts";
import type { DrillKind } from "./drill_kinds.ts";
import { prove } from "./proof.ts";
import { TENFOLD } from "./rating.ts";

/** A small board that logic clears from `start`, which is given. */
export type RatedPuzzle = Readonly<
  { layout: Layout; start: Cell; rating: number }
>;

/** What one proof is rated, before its clues. For `one-clue`, that is one cell. */
const PROOF_RATINGS: Record<DrillKind, number> = {
  "one-clue": 100,
  "1-1": 600,
  "1-2": 700,
  "1-2-1": 600,
  "1-2-2-1": 600,
  "two-clues": 850,
  "many-clues": 1100,
  "mine-count": 1100,
};
const RATING_PER_CLUE = 80;
/** A long count of mines is no harder for each further clue that it adds up. */
const MAX_CLUES = 10;

/** A puzzle this near to the wanted rating ends the search. */
const NEAR_ENOUGH = 30;

/**
 * Kinds of board that fit a phone, each with its median rating. The slower one
 * is to deal, the fewer `tries` it gets.
 */
const RUNGS = [
  { rating: 430, tries: 30, width: 5, height: 5, mines: 4, logic: "basic" },
  { rating: 690, tries: 30, width: 8, height: 8, mines: 14, logic: "basic" },
  { rating: 860, tries: 30, width: 6, height: 6, mines: 6, logic: "pairs" },
  { rating: 1020, tries: 30, width: 8, height: 8, mines: 17, logic: "pairs" },
  { rating: 1130, tries: 30, width: 9, height: 12, mines: 32, logic: "pairs" },
  { rating: 1430, tries: 8, width: 7, height: 7, mines: 10, hardSteps: 1 },
  { rating: 1600, tries: 6, width: 7, height: 7, mines: 13, hardSteps: 2 },
  { rating: 1730, tries: 2, width: 8, height: 8, mines: 20, hardSteps: 4 },
  { rating: 1810, tries: 1, width: 8, height: 10, mines: 22, hardSteps: 6 },
  { rating: 1890, tries: 1, width: 10, height: 14, mines: 38, hardSteps: 8 },
] as const;

/** A rung's search can fail, so it has this many seeds to spare. */
const SPARE_TRIES = 10;

/** Deals a puzzle near `wanted`, or near the end of the ladder that it is past. */
export function dealPuzzle(wanted: number, seed: string): RatedPuzzle {
  if (!Number.isFinite(wanted)) {
    throw new RangeRefusal(`Cannot use the rating ${wanted}: use a number`);
  }
  checkSeed(seed);
  const missOf = ({ rating }: { rating: number }): number =>
    Math.abs(rating - wanted);
  const { tries, ...rung } = leastBy(RUNGS, missOf)!;
  const request = { ...rung, mode: "no-guess", firstClick: "opening" } as const;
  let best: RatedPuzzle | undefined;
  for (let i = 0; !best || i < tries && missOf(best) > NEAR_ENOUGH; i++) {
    try {
      const dealt = dealWithStart({ ...request, seed: nthSeed(seed, i) });
      const puzzle = {
        ...dealt,
        rating: ratePuzzle(dealt.layout, dealt.start)!,
      };
      // A board that its opening clears is rated 0, and is no puzzle.
      if (puzzle.rating > 0) best = leastBy([best ?? puzzle, puzzle], missOf);
    } catch (error) {
      if (!isRefusal(error) || i >= tries + SPARE_TRIES) throw error;
    }
  }
  return best;
}

/**
 * Rates a board by the simplest proofs that clear it from `start`, or returns
 * undefined if it needs a guess. Each proof is one more chance to go wrong, so
 * their odds of a miss add up.
 */
export function ratePuzzle(layout: Layout, start: Cell): number | undefined {
  const game = new Game(layout);
  const { position } = game;
  const oddsAt = (rating: number): number => 10 ** (rating / TENFOLD);
  let odds = 1;
  game.play({ kind: "open", cell: start });
  for (;;) {
    const { score } = game;
    playSingles(game);
    odds += (game.score - score) * oddsAt(PROOF_RATINGS["one-clue"]);
    if (game.status === "won") return Math.round(TENFOLD * Math.log10(odds));
    const { safe } = analyze(position);
    if (game.isOver || safe.length === 0) return undefined;
    const { kind, steps, last } = prove(position, safe);
    const clues = Math.min(cluesIn(steps).length, MAX_CLUES);
    odds += oddsAt(PROOF_RATINGS[kind] + RATING_PER_CLUE * clues);
    for (const cell of steps.flatMap(({ mines }) => mines)) {
      if (position.cells[cell] === COVERED) game.play({ kind: "flag", cell });
    }
    for (const cell of last.safe) game.play({ kind: "open", cell });
  }
}
