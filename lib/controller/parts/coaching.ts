import { clamp } from "../../base/clamp.ts";
import type { Note } from "../../coach/note.ts";
import type { Button } from "../view.ts";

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

  /** Turns the page if `action` asks for that. The first page follows the last. */
  handle(action: string): void {
    if (action === "explain" || action === "hint") {
      this.turn(this.hasMore ? 1 : -Infinity);
    }
    if (action === "reread") this.turn(-1);
  }

  /** The first button stays in its place, so that it can be clicked through. */
  buttons(): Button[] {
    if (this.isAtStart) {
      return this.hasMore ? [{ action: "explain", label: "Explain" }] : [];
    }
    return [{ action: "explain", label: this.hasMore ? "More" : "Again" }, {
      action: "reread",
      label: "Previous",
    }];
  }
}
