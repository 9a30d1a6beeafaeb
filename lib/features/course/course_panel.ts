import { type Draft, type Message, sentences } from "../../base/message.ts";
import {
  type CourseProgress,
  currentKind,
  DRILL_KINDS,
  type DrillKind,
  isMastered,
  MASTERY_STREAK,
} from "../../coach/drill_kinds.ts";
import { KIND_LABELS } from "../../coach/en.ts";
import { exampleOf } from "../../coach/patterns.ts";
import type { Host } from "../../controller/host.ts";
import { positionView } from "../../controller/parts/board_view.ts";
import { show } from "../../controller/screens.ts";
import type { Offer, Row, SheetItem, Tone } from "../../controller/sheet.ts";
import { COURSE_PROGRESS, DRILLS, MISTAKES } from "./documents.ts";
import { say } from "./en.ts";
import { COURSE } from "./entry.ts";
import { LADDER, ratingChart } from "./ladder.ts";
import { dueAmong, type Mistake, originOf, tellWhenDue } from "./mistakes.ts";

export function openCourse(host: Host): void {
  let items = itemsOf(host);
  host.showPanel({
    name: "course",
    title: say.course,
    isReturnedTo: true,
    items: () => items,
    uncover: () => items = itemsOf(host),
  });
}

/** The kinds of reasoning in order, and the player's own mistakes. */
function itemsOf(host: Host): Draft<SheetItem>[] {
  const { documents } = host.data;
  const { drills } = documents.get(DRILLS);
  const { mistakes } = documents.get(MISTAKES);
  const date = host.date();
  const due = dueAmong(mistakes, date).length;
  const done = DRILL_KINDS.filter((kind) => isMastered(drills, kind)).length;
  const { sprintBest, hadLesson } = documents.get(COURSE_PROGRESS);
  const isNewcomer = !hadLesson && due === 0 &&
    Object.keys(drills).length === 0;
  const ladder = documents.get(LADDER);
  const chart = ratingChart(ladder);
  const total = DRILL_KINDS.length;
  const items: Draft<SheetItem>[] = [
    {
      kind: "buttons",
      buttons: [...offers(due, sprintBest, isNewcomer), {
        label: say.ladder(chart && ladder.rating),
        typed: "ladder",
        help: say.aboutLadder,
        command: show(COURSE, "ladder"),
      }].sort((a, b) => Number(!!b.isPrimary) - Number(!!a.isPrimary)),
    },
    ...chart ? [{ kind: "chart", chart } as const] : [],
    { kind: "progress", label: say.mastered, done, total },
    { kind: "list", rows: DRILL_KINDS.map((kind) => kindRow(drills, kind)) },
  ];
  if (mistakes.length > 0) {
    items.push(
      { kind: "heading", text: say.mistakes },
      { kind: "list", rows: mistakes.map((it) => mistakeRow(it, date)) },
    );
  }
  return items;
}

function offers(
  due: number,
  sprintBest: number,
  isNewcomer: boolean,
): Draft<Offer>[] {
  return [
    {
      label: say.learnRules,
      command: show(COURSE, "lesson"),
      isPrimary: isNewcomer,
    },
    {
      label: say.practise(due),
      typed: "practise",
      command: show(COURSE, "train"),
      isPrimary: !isNewcomer,
    },
    {
      label: say.sprint(sprintBest),
      typed: "sprint",
      help: say.aboutSprint,
      command: show(COURSE, "sprint"),
    },
  ];
}

function standingOf(
  progress: CourseProgress,
  kind: DrillKind,
): [Message, Tone] {
  const label = KIND_LABELS[kind];
  if (isMastered(progress, kind)) return [say.masteredKind(label), "good"];
  const streak = progress[kind]?.streak ?? 0;
  return kind === currentKind(progress)
    ? [say.currentKind(label, streak, MASTERY_STREAK), "current"]
    : [say.laterKind(label, streak, MASTERY_STREAK), "quiet"];
}

function kindRow(progress: CourseProgress, kind: DrillKind): Draft<Row> {
  const { position, note } = exampleOf(kind);
  const [text, tone] = standingOf(progress, kind);
  return {
    text,
    detail: note.text,
    tone,
    picture: positionView(position, { note }),
    command: show(COURSE, "train", kind),
  };
}

function mistakeRow(mistake: Mistake, date: number): Draft<Row> {
  const { kind } = mistake;
  const lesson = kind ? say.overlooked(KIND_LABELS[kind]) : say.poorGuess;
  return {
    text: originOf(mistake),
    detail: sentences(lesson, tellWhenDue(mistake, date)),
    tone: mistake.dueAt <= date ? "current" : "quiet",
    command: show(COURSE, "mistake", mistake.cells),
  };
}
