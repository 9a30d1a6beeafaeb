import { runApp } from "../app.ts";
import type { Call } from "../options.ts";

export function run(call: Call): Promise<number> {
  return runApp(
    call,
    { resume: true },
    call.flags.has("lesson") ? "lesson" : "train",
  );
}
