import { givenBoard } from "../../controller/activities/play/given_board.ts";
import { runApp } from "../app.ts";
import { type Call, UsageError } from "../options.ts";
import {
  BOARD_OPTIONS,
  boardSettings,
  checkReadyMade,
  seedOf,
} from "../settings_options.ts";

/** Any word that is not one of `commands` ends up here, as a SOURCE. */
export async function play(
  call: Call,
  commands: readonly string[],
): Promise<number> {
  const { flags, operands: [name] } = call;
  const isChosen = BOARD_OPTIONS.some((option) => flags.has(option));
  const board = boardSettings(call);
  const start = { settings: isChosen ? board : undefined, seed: seedOf(call) };
  if (flags.has("daily")) {
    if (name) {
      throw new UsageError("Cannot use --daily with a SOURCE: choose one");
    }
    checkReadyMade(call, "--daily", ["seed"]);
    return runApp(call, start, "daily");
  }
  if (name === undefined) return runApp(call, { ...start, resume: !isChosen });
  checkReadyMade(call, "a SOURCE");
  const { loadSource } = await import("../sources.ts");
  const source = await loadSource(name, commands);
  // Refuses a position with no layout now, while the screen is still the shell's.
  givenBoard(source, board);
  return runApp(call, start, { type: "load", source, as: "play" });
}
