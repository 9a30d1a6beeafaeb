import type { Hint } from "./hint.ts";
import type { Note } from "./note.ts";

const PROMISE = "In fair mode a forced guess is safe.";
const NO_PROMISE =
  "This position is too tangled to count, so fair mode may not spare you.";

/** Returns a hint's steps, with what fair mode will do about its guess. */
export function fairSteps({ steps, guess }: Hint): readonly Note[] {
  if (!guess) return steps;
  const last = steps.at(-1)!;
  const text = `${last.text} ${guess.exact ? PROMISE : NO_PROMISE}`;
  return [...steps.slice(0, -1), { ...last, text }];
}
