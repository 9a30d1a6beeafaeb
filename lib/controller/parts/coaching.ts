import { clamp } from "../../base/clamp.ts";
import type { Draft } from "../../base/message.ts";
import type { Note } from "../../coach/note.ts";
import { common } from "../en.ts";
import type { Button } from "../view.ts";
import type { Overlay } from "./board_view.ts";
import type { Odds } from "./odds.ts";

/** An explanation that is read a page at a time. */
export class Pager {
  #pages: readonly Draft<Note>[];
  #index = 0;

  constructor(pages: readonly Draft<Note>[]) {
    this.#pages = pages;
  }

  get note(): Draft<Note> {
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
  buttons(): Draft<Button>[] {
    if (this.isAtStart) {
      return this.hasMore ? [{ action: "explain", label: common.explain }] : [];
    }
    return [
      this.hasMore
        ? { action: "explain", label: common.more, typed: "more" }
        : { action: "explain", label: common.again, typed: "again" },
      { action: "reread", label: common.previous, typed: "previous" },
    ];
  }
}

/** What the coach has on show for one position: an explanation, the odds, or both. */
export class Coaching {
  pager?: Pager;
  odds?: Odds;
  /** The player wants the odds. They may still be on their way. */
  showsOdds = false;

  get overlay(): Overlay {
    return {
      note: this.pager?.note,
      odds: this.showsOdds ? this.odds : undefined,
    };
  }

  get hintButton(): Draft<Button> {
    return this.pager?.hasMore
      ? { action: "hint", label: common.more, typed: "more" }
      : { action: "hint", label: common.hint };
  }

  get oddsButton(): Draft<Button> {
    return { action: "odds", label: common.odds, isOn: this.showsOdds };
  }

  explain(pages?: readonly Draft<Note>[]): void {
    this.pager = pages && new Pager(pages);
  }

  /** Call it when the position has changed. */
  forget(): void {
    this.pager = this.odds = undefined;
  }
}
