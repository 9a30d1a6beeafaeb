import { runApp } from "../app.ts";
import type { Call } from "../options.ts";
import { openKeeper } from "../sources.ts";

export function run(call: Call): Promise<number> {
  const { progress, bests } = openKeeper(() => {});
  const isNewcomer = Object.keys({ ...progress, ...bests }).length === 0;
  const needsLesson = isNewcomer || call.flags.has("lesson");
  return runApp(call, { resume: true }, needsLesson ? "lesson" : "train");
}
