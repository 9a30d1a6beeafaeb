import type { Action } from "../actions.ts";
import { isCursorAction } from "../cursor.ts";
import { actionFor, type Binding } from "./binding.ts";
import { inLatin } from "./key_names.ts";

/** An action, and the number that was typed before it. */
export type CountedAction = Readonly<{ action: Action; count?: number }>;

const MOST_DIGITS = 4;

const SEEKING: readonly Action[] = [
  "step",
  "step-back",
  "next-moment",
  "previous-moment",
  "skip",
  "rewind",
];

/** Says whether a held key or a count repeats an action. None changes a game. */
export function isRepeatable(action: Action): boolean {
  return isCursorAction(action) || SEEKING.includes(action);
}

/** Turns keys into actions, and remembers a count or the first key of `gg`. */
export class KeyReader {
  #digits = "";
  #first = "";

  /** What has been typed towards the next action. */
  get pending(): string | undefined {
    return this.#digits + this.#first || undefined;
  }

  read(
    bindings: readonly Binding[],
    pressed: string,
    isHeld = false,
  ): CountedAction | undefined {
    const key = inLatin(pressed);
    const digits = this.#digits;
    const wasPending = this.pending;
    const action = actionFor(bindings, key) ??
      (key === this.#first ? actionFor(bindings, key + key) : undefined);
    this.clear();
    if (/^\d$/.test(key) && (digits || !action && key !== "0")) {
      this.#digits = (digits + key).slice(0, MOST_DIGITS);
    } else if (!action) {
      if (!actionFor(bindings, key + key)) return;
      this.#digits = digits;
      this.#first = key;
    } else if (isRepeatable(action)) {
      return { action, count: Number(digits) || undefined };
    } else if (!isHeld && !(wasPending && action === "back")) return { action };
  }

  clear(): void {
    this.#digits = this.#first = "";
  }
}
