import type { Random } from "../engine/random.ts";
import { pickIndex } from "../solver/totals.ts";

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

type KindProgress = Readonly<{
  tried: number;
  solved: number;
  /** Right answers in a row. */
  streak: number;
  /** Misses in real games that drills have not yet made up for. */
  missedInPlay: number;
  /** It was mastered before its last answer. A wrong one does not undo that. */
  wasMastered?: boolean;
}>;

/** How the player has done at each kind. */
export type CourseProgress = Partial<Record<DrillKind, KindProgress>>;

const UNTRIED: KindProgress = {
  tried: 0,
  solved: 0,
  streak: 0,
  missedInPlay: 0,
};
export const MASTERY_STREAK = 3;
/** How much more often than a mastered kind one comes up while it is learned. */
const LEARNING_WEIGHT = 8;
const WEIGHT_PER_MISS = 4;
/** More would keep a kind coming up long after the player had learned it. */
const MAX_MISSES = 5;

/** How many right answers a sprint spends on each kind. */
const SPRINT_STEP = 3;
/** A sprint that has been through every kind goes round this many of the last. */
const SPRINT_FINALE = 3;

export function isMastered(progress: CourseProgress, kind: DrillKind): boolean {
  const { streak, wasMastered = false } = progress[kind] ?? UNTRIED;
  return wasMastered || streak >= MASTERY_STREAK;
}

/** Returns the first kind that is not yet mastered. */
export function currentKind(progress: CourseProgress): DrillKind | undefined {
  return DRILL_KINDS.find((kind) => !isMastered(progress, kind));
}

export function sprintKind(score: number): DrillKind {
  const { length } = DRILL_KINDS;
  return DRILL_KINDS[Math.floor(score / SPRINT_STEP)] ??
    DRILL_KINDS[length - SPRINT_FINALE + score % SPRINT_FINALE];
}

/** Draws the kind to drill: mostly the current one, and those that were missed. */
export function nextKind(progress: CourseProgress, random: Random): DrillKind {
  const current = currentKind(progress);
  const weightOf = (kind: DrillKind): number => {
    const { tried, streak, missedInPlay } = progress[kind] ?? UNTRIED;
    if (kind === current) {
      return LEARNING_WEIGHT + WEIGHT_PER_MISS * missedInPlay;
    }
    if (tried === 0) return WEIGHT_PER_MISS * missedInPlay;
    const misses = missedInPlay + (streak === 0 ? 1 : 0);
    return 1 + WEIGHT_PER_MISS * misses;
  };
  return DRILL_KINDS[pickIndex(DRILL_KINDS.map(weightOf), random)];
}

/** Counts a drill. Each right answer after another makes up for one miss. */
export function afterAnswer(
  progress: CourseProgress,
  kind: DrillKind,
  right: boolean,
): CourseProgress {
  const { tried, solved, streak, missedInPlay } = progress[kind] ?? UNTRIED;
  return {
    ...progress,
    [kind]: {
      tried: tried + 1,
      solved: solved + Number(right),
      streak: right ? streak + 1 : 0,
      missedInPlay: Math.max(missedInPlay - Number(right && streak > 0), 0),
      wasMastered: isMastered(progress, kind),
    },
  };
}

/** Counts a deduction that was overlooked in a real game. */
export function afterMiss(
  progress: CourseProgress,
  kind: DrillKind,
): CourseProgress {
  const tally = progress[kind] ?? UNTRIED;
  const missedInPlay = Math.min(tally.missedInPlay + 1, MAX_MISSES);
  return { ...progress, [kind]: { ...tally, missedInPlay } };
}

/** Joins two records of progress. For each kind, the longer one stands. */
export function mergeProgress(
  ours: CourseProgress,
  theirs: CourseProgress,
): CourseProgress {
  const merged = { ...ours };
  for (const kind of DRILL_KINDS) {
    const their = theirs[kind];
    if (!their) continue;
    const our = ours[kind];
    const tally = our && our.tried >= their.tried ? our : their;
    merged[kind] = tally;
    const isKnown = isMastered(ours, kind) || isMastered(theirs, kind);
    if (isKnown && !isMastered(merged, kind)) {
      merged[kind] = { ...tally, wasMastered: true };
    }
  }
  return merged;
}
