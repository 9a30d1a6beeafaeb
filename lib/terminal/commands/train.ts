import {
  COURSE,
  DRILLS,
} from "../../controller/activities/course/documents.ts";
import { runApp } from "../app.ts";
import type { Call } from "../options.ts";
import { openPlayerData } from "../player_data.ts";

export function run(call: Call): Promise<number> {
  const { documents, history: { bests } } = openPlayerData(() => {});
  const { drills } = documents.get(DRILLS);
  const isNewcomer = !documents.get(COURSE).hadLesson &&
    Object.keys({ ...drills, ...bests }).length === 0;
  const needsLesson = isNewcomer || call.flags.has("lesson");
  return runApp(call, { resume: true }, needsLesson ? "lesson" : "course");
}
