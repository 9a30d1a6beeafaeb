import {
  checkShape,
  checkTable,
  ensure,
  isAmount,
  isCount,
  isFlag,
  isText,
  oneOf,
  optional,
} from "../../base/shape.ts";
import {
  type CourseProgress,
  DRILL_KINDS,
  mergeProgress,
} from "../../coach/drill_kinds.ts";
import { joinMistakes, type Mistake } from "../../coach/mistakes.ts";
import { areaOf, checkCell, checkSpec } from "../../engine/grid.ts";
import type { Documents, MergedDocument } from "../../storage/documents.ts";

export const DRILLS: MergedDocument<{ drills: CourseProgress }> = {
  key: "drills",
  empty: { drills: {} },
  check: ({ drills }) => ({
    drills: checkTable(drills, {
      tried: isCount,
      solved: isCount,
      streak: isCount,
      missedInPlay: isCount,
      wasMastered: optional(isFlag),
    }),
  }),
  merge: (ours, theirs) => ({
    drills: mergeProgress(ours.drills, theirs.drills),
  }),
};

export const MISTAKES: MergedDocument<{ mistakes: readonly Mistake[] }> = {
  key: "mistakes",
  empty: { mistakes: [] },
  check: ({ mistakes }) => {
    ensure(Array.isArray(mistakes));
    return { mistakes: mistakes.map(checkMistake) };
  },
  merge: (ours, theirs) => ({
    mistakes: joinMistakes(ours.mistakes, theirs.mistakes),
  }),
};

type Course = Readonly<{ sprintBest: number; hadLesson: boolean }>;

export const COURSE_PROGRESS: MergedDocument<Course> = {
  key: "course",
  empty: { sprintBest: 0, hadLesson: false },
  check: (stored) =>
    checkShape(stored, { sprintBest: isCount, hadLesson: isFlag }),
  merge: (ours, theirs) => ({
    sprintBest: Math.max(ours.sprintBest, theirs.sprintBest),
    hadLesson: ours.hadLesson || theirs.hadLesson,
  }),
};

function checkMistake(stored: unknown): Mistake {
  const mistake = checkShape<Mistake>(stored, {
    width: isCount,
    height: isCount,
    mines: isCount,
    cells: isText,
    cell: isCount,
    kind: optional(oneOf(DRILL_KINDS)),
    game: isText,
    madeAt: isAmount,
    dueAt: isAmount,
    solved: isCount,
  });
  checkCell(checkSpec(mistake), mistake.cell);
  const { cells } = mistake;
  ensure(cells.length === areaOf(mistake) && /^[\dab]*$/.test(cells));
  return mistake;
}

export function updateProgress(
  documents: Documents,
  change: (progress: CourseProgress) => CourseProgress,
): void {
  documents.update(DRILLS, ({ drills }) => ({ drills: change(drills) }));
}

export function updateMistakes(
  documents: Documents,
  change: (mistakes: readonly Mistake[]) => readonly Mistake[],
): void {
  documents.update(MISTAKES, (it) => ({ mistakes: change(it.mistakes) }));
}
