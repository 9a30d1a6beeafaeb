import type { Random } from "../engine/random.ts";

/** The kinds of reasoning that lead to a safe cell, easiest first. */
export const DRILL_KINDS = [
  "one-clue",
  "1-1",
  "1-2",
  "1-2-1",
  "1-2-2-1",
  "two-clues",
  "many-clues",
  "mine-count",
] as const;

/** A kind of reasoning that leads to a safe cell. More may be added. */
export type DrillKind =
  | "one-clue"
  | "1-1"
  | "1-2"
  | "1-2-1"
  | "1-2-2-1"
  | "two-clues"
  | "many-clues"
  | "mine-count";

export function hardestOf(kinds: readonly DrillKind[]): DrillKind {
  return DRILL_KINDS.findLast((kind) => kinds.includes(kind))!;
}

export const DRILL_LABELS: Record<DrillKind, string> = {
  "one-clue": "One clue at a time",
  "1-1": "The 1-1 pattern",
  "1-2": "The 1-2 pattern",
  "1-2-1": "The 1-2-1 pattern",
  "1-2-2-1": "The 1-2-2-1 pattern",
  "two-clues": "Two clues together",
  "many-clues": "Three clues or more",
  "mine-count": "Counting the mines",
};

type Tally = Readonly<{
  tried: number;
  solved: number;
  /** Right answers in a row. */
  streak: number;
  /** Misses in real games that drills have not yet made up for. */
  missedInPlay: number;
}>;

/** How the player has done at each kind. */
export type Progress = Partial<Record<DrillKind, Tally>>;

const UNTRIED: Tally = { tried: 0, solved: 0, streak: 0, missedInPlay: 0 };
const MASTERY_STREAK = 3;
/** How much more often than a mastered kind one comes up while it is learned. */
const LEARNING_WEIGHT = 8;
const WEIGHT_PER_MISS = 4;
/** More would keep a kind coming up long after the player had learned it. */
const MAX_MISSES = 5;

/** Draws the kind to drill. A new one joins when all before it are mastered. */
export function nextKind(progress: Progress, random: Random): DrillKind {
  let isReached = true;
  let total = 0;
  const bounds = DRILL_KINDS.map((kind) => {
    const { tried, streak, missedInPlay } = progress[kind] ?? UNTRIED;
    const isMastered = streak >= MASTERY_STREAK;
    if (isReached && !isMastered) total += LEARNING_WEIGHT;
    else if (tried > 0) total++;
    isReached &&= isMastered;
    return total += WEIGHT_PER_MISS * missedInPlay;
  });
  const draw = random() * total;
  return DRILL_KINDS[bounds.findIndex((bound) => draw < bound)];
}

/** Counts a drill. Each right answer after another makes up for one miss. */
export function afterAnswer(
  progress: Progress,
  kind: DrillKind,
  right: boolean,
): Progress {
  const { tried, solved, streak, missedInPlay } = progress[kind] ?? UNTRIED;
  return {
    ...progress,
    [kind]: {
      tried: tried + 1,
      solved: solved + Number(right),
      streak: right ? streak + 1 : 0,
      missedInPlay: Math.max(missedInPlay - Number(right && streak > 0), 0),
    },
  };
}

/** Counts a deduction that was overlooked in a real game. */
export function afterMiss(progress: Progress, kind: DrillKind): Progress {
  const tally = progress[kind] ?? UNTRIED;
  const missedInPlay = Math.min(tally.missedInPlay + 1, MAX_MISSES);
  return { ...progress, [kind]: { ...tally, missedInPlay } };
}
