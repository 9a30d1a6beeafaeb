import type { Activity } from "./activity.ts";
import type { Panel } from "./panel.ts";

/** What stands in front of the game: one activity, and panels over that. */
export class Stack {
  /** A replay, drill or position. */
  front?: Activity;
  /** The open panels, of which the last is on show. */
  panels: Panel[] = [];
  /** The panels that the activity in front came from, and returns to. */
  #behind: Panel[] = [];
  #onAllClosed: () => void;

  constructor(onAllClosed: () => void) {
    this.#onAllClosed = onAllClosed;
  }

  get panel(): Panel | undefined {
    return this.panels.at(-1);
  }

  /** How many times `back` would close a screen. */
  get depth(): number {
    return this.panels.length + this.#behind.length + Number(!!this.front);
  }

  /** Closes the panels, and puts an activity, or else the game, in front. */
  show(activity?: Activity): void {
    const panels = [...this.panels];
    this.closePanels();
    this.front = activity;
    if (activity && panels.length === 0) return;
    this.#behind = activity && panels.at(-1)?.isReturnedTo ? panels : [];
  }

  closeActivity(): void {
    this.front = undefined;
    this.panels = this.#behind.splice(0);
    this.panel?.uncover?.();
  }

  /** Leaves `kept` panels open. */
  closePanels(kept = 0): void {
    for (const panel of this.panels.splice(kept)) panel.close?.();
    this.panel?.uncover?.();
    if (kept === 0) this.#onAllClosed();
  }
}
