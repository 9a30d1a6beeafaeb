import type { Command } from "../../controller/commands.ts";
import { show } from "../../controller/screens.ts";
import { blankPosition } from "../../features/editor/edits.ts";
import { EDITOR } from "../../features/editor/entry.ts";
import { runApp } from "../app.ts";
import { UnreadPicture } from "../framing.ts";
import { type Call, UsageError } from "../options.ts";
import { corrected, loadPosition } from "../positions.ts";
import { boardSettings } from "../settings_options.ts";
import { checkUnframed } from "../sources.ts";

async function opening(call: Call): Promise<Command> {
  const { flags, operands: [name] } = call;
  const isSized = flags.has("level") || flags.has("size");
  const isCorrected = flags.has("mines") || flags.has("cut");
  if (name === undefined) {
    checkUnframed(call);
    if (!isSized && !isCorrected) return show(EDITOR, "editor");
    const partialPosition = corrected(blankPosition(boardSettings(call)), call);
    return { type: "load", source: { format: "game", partialPosition } };
  }
  if (isSized) {
    throw new UsageError(
      "Cannot use --level or --size with a SOURCE: it has its own size",
    );
  }
  try {
    return { type: "load", source: await loadPosition(call) };
  } catch (error) {
    const { cause } = error as Error;
    if (!(cause instanceof UnreadPicture) || isCorrected) throw error;
    return { type: "picture", ...cause.shot };
  }
}

export async function run(call: Call): Promise<number> {
  return runApp(call, { resume: true }, await opening(call));
}
