import { runApp } from "../app.ts";
import type { Call } from "../options.ts";
import { LAST_GAME, loadSource, recordingOf } from "../sources.ts";

export async function run(call: Call): Promise<number> {
  const source = await loadSource(call.operands[0] ?? LAST_GAME);
  if (!source.msToBeat) recordingOf(source, "race");
  return runApp(call, { resume: true }, { type: "load", source, as: "race" });
}
