import type { Note } from "../coach/note.ts";
import { clamp } from "./cursor.ts";
import type { Button } from "./view.ts";

/** An explanation that is read a page at a time. */
export class Pager {
  #pages: readonly Note[];
  #index = 0;

  constructor(pages: readonly Note[]) {
    this.#pages = pages;
  }

  get note(): Note {
    return this.#pages[this.#index];
  }

  get isAtStart(): boolean {
    return this.#index === 0;
  }

  get hasMore(): boolean {
    return this.#index < this.#pages.length - 1;
  }

  turn(pages: number): void {
    this.#index = clamp(this.#index + pages, 0, this.#pages.length - 1);
  }

  /** Turns the page if `action` asks for that. */
  handle(action: string): void {
    if (action === "explain") this.turn(1);
    if (action === "reread") this.turn(-1);
  }

  buttons(firstLabel = "Explain"): Button[] {
    const label = this.isAtStart ? firstLabel : "More";
    return [
      ...this.hasMore ? [{ action: "explain", label } as const] : [],
      ...this.isAtStart
        ? []
        : [{ action: "reread", label: "Previous" } as const],
    ];
  }
}
