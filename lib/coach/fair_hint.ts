import { type Draft, sentences } from "../base/message.ts";
import { HINT_WORDS as SAY } from "./en/hint.ts";
import type { Hint } from "./hint.ts";
import type { NoteDraft } from "./note.ts";

/** Returns a hint's steps, with what fair mode will do about its guess. */
export function fairSteps({ steps, guess }: Draft<Hint>): readonly NoteDraft[] {
  if (!guess) return steps;
  const last = steps.at(-1)!;
  const promise = guess.exact ? SAY.fairGuess : SAY.fairButTangled;
  return steps.with(-1, { ...last, text: sentences(last.text, promise) });
}
