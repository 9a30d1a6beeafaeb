import {
  checkShape,
  checkTable,
  ensure,
  isAmount,
  isCount,
  isDay,
  isFlag,
  isObject,
  isText,
  oneOf,
  optional,
} from "../../base/shape.ts";
import {
  type CourseProgress,
  DRILL_KINDS,
  mergeProgress,
} from "../../coach/drill_kinds.ts";
import {
  areaOf,
  type BoardSpec,
  checkCell,
  checkSpec,
} from "../../engine/grid.ts";
import { levelOf } from "../../engine/levels.ts";
import { MODES } from "../../generator/modes.ts";
import type {
  Documents,
  Json,
  MergedDocument,
} from "../../storage/documents.ts";
import type { Titled } from "../play/entry.ts";
import { joinMistakes, type Mistake } from "./mistakes.ts";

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
  upgrades: [({ mistakes }) => {
    ensure(Array.isArray(mistakes));
    return { mistakes: mistakes.map(withTitleAsData) };
  }],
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

/** Version 1 named the game in English, as "Expert, fair, race" or "Daily 2030-03-10". */
function withTitleAsData(mistake: unknown): Json {
  ensure(isObject(mistake) && isText(mistake.game));
  const [name, ...traits] = mistake.game.split(", ");
  const daily = /^Daily (.*)/.exec(name)?.[1];
  const mode = MODES.find((it) => traits.includes(it));
  const game: Titled = {
    level: levelOf(mistake as BoardSpec),
    mode: mode ?? (daily ? "no-guess" : "random"),
    daily,
    isRace: traits.includes("race"),
    isPractice: traits.includes("practice"),
  };
  return { ...mistake, game };
}

function checkMistake(stored: unknown): Mistake {
  ensure(isObject(stored));
  const game = checkShape<Omit<Titled, "isAssisted">>(stored.game, {
    level: isText,
    mode: oneOf(MODES),
    daily: optional(isDay),
    grade: optional(isCount),
    rating: optional(isCount),
    isStrict: optional(isFlag),
    isRace: optional(isFlag),
    isPractice: optional(isFlag),
  });
  const mistake = checkShape<Omit<Mistake, "game">>(stored, {
    width: isCount,
    height: isCount,
    mines: isCount,
    cells: isText,
    cell: isCount,
    kind: optional(oneOf(DRILL_KINDS)),
    madeAt: isAmount,
    dueAt: isAmount,
    solved: isCount,
  });
  checkCell(checkSpec(mistake), mistake.cell);
  const { cells } = mistake;
  ensure(cells.length === areaOf(mistake) && /^[\dab]*$/.test(cells));
  return { ...mistake, game };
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
