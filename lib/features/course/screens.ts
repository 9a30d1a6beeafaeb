import "../../coach/en.ts";
import { openCourse } from "./course_panel.ts";
import { COURSE_PROGRESS, DRILLS, MISTAKES } from "./documents.ts";
import { startDrill, startMistake } from "./drill.ts";
import { climb, LADDER } from "./ladder.ts";
import { startLesson } from "./lesson.ts";
import { startSprint } from "./sprint.ts";

export { keepMistake } from "./drill.ts";
export { epilogueFor } from "./ladder.ts";

export const SCREENS = {
  lesson: startLesson,
  course: openCourse,
  train: startDrill,
  sprint: startSprint,
  mistake: startMistake,
  ladder: climb,
};

export const DOCUMENTS = [DRILLS, MISTAKES, COURSE_PROGRESS, LADDER];
