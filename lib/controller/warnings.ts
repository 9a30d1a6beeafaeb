const SHOWN_AT_ONCE = 3;

/** The errors on show: why a command was refused, or else trouble with storage. */
export class Warnings {
  /** It lasts until the next action. */
  refusal?: string;
  /** Each is given only once, so they stay until they are dismissed. */
  #lasting: string[] = [];

  get text(): string | undefined {
    return this.refusal ??
      (this.#lasting.slice(0, SHOWN_AT_ONCE).join(". ") || undefined);
  }

  addLasting(message: string): void {
    this.#lasting.push(message);
  }

  /** Clears what is on show. */
  dismiss(): void {
    if (this.refusal) this.refusal = undefined;
    else this.#lasting.splice(0, SHOWN_AT_ONCE);
  }
}
