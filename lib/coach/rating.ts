/** A puzzle rated this far above a player is missed ten times for each solve. */
export const TENFOLD = 400;

/** A player's place on the ladder, on the same scale as its puzzles. */
export type Skill = Readonly<{ rating: number; played: number }>;

export const NEW_SKILL: Skill = { rating: 600, played: 0 };

/** Puzzles are dealt this far below the player, who then solves two in three. */
const HEAD_START = 120;
/** The most that a puzzle can move a rating: at first, and once it has settled. */
const FIRST_STAKE = 400;
const LEAST_STAKE = 40;
/** The stake has halved after this many puzzles. */
const SETTLING = 10;

/** Returns the rating of the puzzle to deal next. */
export function ratingToDeal({ rating }: Skill): number {
  return rating - HEAD_START;
}

/** Counts a puzzle, as Elo does. A clean solve always gains, and a miss costs. */
export function afterPuzzle(
  { rating, played }: Skill,
  puzzleRating: number,
  isSolved: boolean,
): Skill {
  const chance = 1 / (1 + 10 ** ((puzzleRating - rating) / TENFOLD));
  const stake = Math.max(FIRST_STAKE / (1 + played / SETTLING), LEAST_STAKE);
  const change = isSolved
    ? Math.ceil(stake * (1 - chance))
    : -Math.ceil(stake * chance);
  return { rating: Math.max(rating + change, 0), played: played + 1 };
}

/** Joins two records of one player. The longer one stands. */
export function mergeSkill<Kept extends Skill>(ours: Kept, theirs: Kept): Kept {
  return theirs.played > ours.played ? theirs : ours;
}
