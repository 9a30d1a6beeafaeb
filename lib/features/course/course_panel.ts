import type { Draft } from "../../base/message.ts";
import {
  type CourseProgress,
  currentKind,
  DRILL_KINDS,
  DRILL_LABELS,
  type DrillKind,
  isMastered,
  MASTERY_STREAK,
} from "../../coach/drill_kinds.ts";
import { dueAmong, type Mistake } from "../../coach/mistakes.ts";
import { exampleOf } from "../../coach/patterns.ts";
import type { Host } from "../../controller/host.ts";
import { positionView } from "../../controller/parts/board_view.ts";
import { show } from "../../controller/screens.ts";
import type { Offer, Row, SheetItem, Tone } from "../../controller/sheet.ts";
import { COURSE_PROGRESS, DRILLS, MISTAKES } from "./documents.ts";
import { COURSE } from "./entry.ts";
import { originOf, tellWhenDue } from "./mistake.ts";

/** Shows the kinds of reasoning in order, and the player's own mistakes. */
export function openCourse(host: Host): void {
  const { documents } = host.data;
  const { drills } = documents.get(DRILLS);
  const { mistakes } = documents.get(MISTAKES);
  const date = host.date();
  const due = dueAmong(mistakes, date).length;
  const done = DRILL_KINDS.filter((kind) => isMastered(drills, kind)).length;
  const total = DRILL_KINDS.length;
  const items: Draft<SheetItem>[] = [
    {
      kind: "buttons",
      buttons: offers(due, documents.get(COURSE_PROGRESS).sprintBest),
    },
    { kind: "progress", label: "Mastered", done, total },
    { kind: "list", rows: DRILL_KINDS.map((kind) => kindRow(drills, kind)) },
  ];
  if (mistakes.length > 0) {
    items.push(
      { kind: "heading", text: "Mistakes from your games" },
      { kind: "list", rows: mistakes.map((it) => mistakeRow(it, date)) },
    );
  }
  host.showPanel({ name: "course", title: "Course", items: () => items });
}

function offers(due: number, sprintBest: number): Draft<Offer>[] {
  return [
    {
      label: due > 0 ? `Practise (${due} from your games)` : "Practise",
      command: show(COURSE, "train"),
      isPrimary: true,
    },
    {
      label: sprintBest > 0 ? `Sprint (best ${sprintBest})` : "Sprint",
      help: "As many boards as you can in three minutes",
      command: show(COURSE, "sprint"),
    },
    { label: "Learn the rules", command: show(COURSE, "lesson") },
  ];
}

function standingOf(progress: CourseProgress, kind: DrillKind): [string, Tone] {
  if (isMastered(progress, kind)) return ["mastered", "good"];
  const run = `${progress[kind]?.streak ?? 0} of ${MASTERY_STREAK} in a row`;
  if (kind === currentKind(progress)) return [`current, ${run}`, "current"];
  return [progress[kind]?.streak ? `to come, ${run}` : "to come", "quiet"];
}

function kindRow(progress: CourseProgress, kind: DrillKind): Draft<Row> {
  const { position, note } = exampleOf(kind);
  const [standing, tone] = standingOf(progress, kind);
  return {
    text: `${DRILL_LABELS[kind]}: ${standing}`,
    detail: note.text,
    tone,
    picture: positionView(position, { note }),
    command: show(COURSE, "train", kind),
  };
}

function mistakeRow(mistake: Mistake, date: number): Draft<Row> {
  const lesson = mistake.kind ? DRILL_LABELS[mistake.kind] : "Choosing a guess";
  return {
    text: originOf(mistake),
    detail: `${lesson}. ${tellWhenDue(mistake, date)}`,
    tone: mistake.dueAt <= date ? "current" : "quiet",
    command: show(COURSE, "mistake", mistake.cells),
  };
}
