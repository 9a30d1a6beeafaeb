import type { Phrase } from "../base/message.ts";
import { common } from "./en.ts";

const SHOWN_AT_ONCE = 3;

/** The errors on show: why a command was refused, or else trouble with storage. */
export class Warnings {
  /** It lasts until the next action. */
  refusal?: Phrase;
  /** Each is given only once, so they stay until they are dismissed. */
  #lasting: Phrase[] = [];

  get phrase(): Phrase | undefined {
    const shown = this.#lasting.slice(0, SHOWN_AT_ONCE);
    return this.refusal ??
      (shown.length > 0 ? common.warnings(shown) : undefined);
  }

  addLasting(message: Phrase): void {
    this.#lasting.push(message);
  }

  /** Clears what is on show. */
  dismiss(): void {
    if (this.refusal) this.refusal = undefined;
    else this.#lasting.splice(0, SHOWN_AT_ONCE);
  }
}
