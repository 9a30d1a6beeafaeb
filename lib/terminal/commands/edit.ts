import { show } from "../../controller/screens.ts";
import { blankPosition } from "../../features/editor/edits.ts";
import { EDITOR } from "../../features/editor/entry.ts";
import { runApp } from "../app.ts";
import { type Call, UsageError } from "../options.ts";
import { corrected, correctedFrom } from "../positions.ts";
import { boardSettings } from "../settings_options.ts";
import { loadSource } from "../sources.ts";

export async function run(call: Call): Promise<number> {
  const { flags, operands: [name] } = call;
  const isSized = flags.has("level") || flags.has("size");
  if (name !== undefined && isSized) {
    throw new UsageError(
      "Cannot use --level or --size with a SOURCE: it has its own size",
    );
  }
  if (
    name === undefined && !isSized && !flags.has("mines") && !flags.has("cut")
  ) {
    return runApp(call, { resume: true }, show(EDITOR, "editor"));
  }
  const read = name === undefined ? undefined : await loadSource(name);
  const source = {
    format: "position",
    partialPosition: read
      ? correctedFrom(read, call)
      : corrected(blankPosition(boardSettings(call)), call),
    notes: read?.notes,
  };
  return runApp(call, { resume: true }, { type: "load", source });
}
