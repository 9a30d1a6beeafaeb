import type { Draft } from "../../base/message.ts";
import { RangeRefusal } from "../../base/refusal.ts";
import type { Figure } from "../../base/wording.ts";
import {
  afterAnswer,
  currentKind,
  DRILL_LABELS,
  type DrillKind,
  isMastered,
  nextKind,
} from "../../coach/drill_kinds.ts";
import { dueAmong, type PuzzleOutcome } from "../../coach/mistakes.ts";
import type { Host } from "../../controller/host.ts";
import { seededRandom } from "../../engine/random.ts";
import type { Documents } from "../../storage/documents.ts";
import { DRILLS, MISTAKES, updateProgress } from "./documents.ts";
import { COURSE_JOBS } from "./entry.ts";
import { mistakeTask } from "./mistake.ts";
import { type News, Puzzle } from "./puzzle.ts";

/** Shows a drill of the named kind, or else the puzzle that the player most needs. */
export function startDrill(host: Host, picked?: string): void {
  const { documents } = host.data;
  const [due] = dueAmong(documents.get(MISTAKES).mistakes, host.date());
  if (due && picked === undefined) return startMistake(host, due.cells);
  const seed = host.newSeed();
  const kind = picked as DrillKind | undefined ??
    nextKind(documents.get(DRILLS).drills, seededRandom(seed));
  host.work(COURSE_JOBS.makeDrill, [kind, seed], ({ position, prompt }) => {
    let news: News = {};
    const puzzle = new Puzzle(host, {
      title: `Drill: ${DRILL_LABELS[kind]}`,
      position,
      prompt,
      figures: () => figuresOf(documents, kind),
      record: (outcome) => news = record(documents, kind, outcome),
      // A picked kind goes on until it is mastered.
      next: () => startDrill(host, news.headline ? undefined : picked),
    });
    host.showActivity(puzzle);
  });
}

/** Shows the stored mistake that has these cells. */
export function startMistake(host: Host, cells?: string): void {
  const { mistakes } = host.data.documents.get(MISTAKES);
  const mistake = mistakes.find((it) => it.cells === cells);
  if (!mistake) throw new RangeRefusal("Cannot find that mistake any more");
  const task = { ...mistakeTask(host, mistake), next: () => startDrill(host) };
  host.showActivity(new Puzzle(host, task));
}

function figuresOf(documents: Documents, kind: DrillKind): Draft<Figure>[] {
  const { solved = 0, tried = 0, streak = 0 } =
    documents.get(DRILLS).drills[kind] ?? {};
  return [["Solved", `${solved}/${tried}`], ["Streak", `${streak}`]];
}

/** Counts an answer, and announces a kind that it has mastered. */
function record(
  documents: Documents,
  kind: DrillKind,
  outcome: PuzzleOutcome,
): News {
  if (outcome === "unscored") return {};
  const wasMastered = isMastered(documents.get(DRILLS).drills, kind);
  updateProgress(documents, (it) => afterAnswer(it, kind, outcome === "right"));
  const { drills } = documents.get(DRILLS);
  if (wasMastered || !isMastered(drills, kind)) return {};
  const next = currentKind(drills);
  const mastered = `You have mastered "${DRILL_LABELS[kind]}".`;
  const text = next
    ? `${mastered} Next is "${DRILL_LABELS[next]}".`
    : `${mastered} That completes the course.`;
  return { headline: "Mastered!", text };
}
