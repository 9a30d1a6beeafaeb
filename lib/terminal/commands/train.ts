import { DRILL_KINDS } from "../../coach/drill_kinds.ts";
import { show } from "../../controller/screens.ts";
import { COURSE_PROGRESS, DRILLS } from "../../features/course/documents.ts";
import { COURSE } from "../../features/course/entry.ts";
import { runApp } from "../app.ts";
import { type Call, choiceOf } from "../options.ts";
import { openPlayerData } from "../player_data.ts";

export function run(call: Call): Promise<number> {
  const kind = choiceOf(call, "kind", DRILL_KINDS);
  if (kind) return runApp(call, { resume: true }, show(COURSE, "train", kind));
  const { documents, bests } = openPlayerData(() => {});
  const { drills } = documents.get(DRILLS);
  const isNewcomer = !documents.get(COURSE_PROGRESS).hadLesson &&
    Object.keys({ ...drills, ...bests.table }).length === 0;
  const needsLesson = isNewcomer || call.flags.has("lesson");
  return runApp(call, { resume: true }, needsLesson ? "lesson" : "course");
}
