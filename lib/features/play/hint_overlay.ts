import { fairSteps } from "../../coach/fair_hint.ts";
import type { Cell } from "../../engine/grid.ts";
import type { Position } from "../../engine/position.ts";
import type { Action } from "../../controller/actions.ts";
import type { Work } from "../../controller/jobs.ts";
import type { Odds } from "../../controller/parts/odds.ts";
import type { Button } from "../../controller/view.ts";
import type { Overlay } from "../../controller/parts/board_view.ts";
import { Pager } from "../../controller/parts/coaching.ts";

/** The hint and the odds that are on show for one live position. */
export class HintOverlay {
  #work: Work;
  #position: Position;
  #onHelp: () => void;
  #isFair: boolean;
  #hint?: Pager;
  #odds?: Odds;

  /** `onHelp` is called whenever a hint or odds come into view. */
  constructor(
    work: Work,
    position: Position,
    onHelp = (): void => {},
    isFair = false,
  ) {
    this.#isFair = isFair;
    this.#work = work;
    this.#position = position;
    this.#onHelp = onHelp;
  }

  get overlay(): Overlay {
    return { note: this.#hint?.note, odds: this.#odds };
  }

  get message(): string | undefined {
    if (this.#hint || !this.#odds) return this.#hint?.note.text;
    return this.#odds.exact
      ? "The figures give the chance of a mine, in percent."
      : "This position is too hard to count exactly: the odds are estimates.";
  }

  get buttons(): Button[] {
    return [
      { action: "hint", label: this.#hint?.hasMore ? "More" : "Hint" },
      { action: "odds", label: "Odds", isOn: this.#odds !== undefined },
    ];
  }

  handle(action: Action, cursor: Cell): void {
    // A hint stays on its last step.
    if (this.#hint?.hasMore || action === "reread") this.#hint?.handle(action);
    if (action === "back") this.#hint = undefined;
    if (action === "hint" && !this.#hint) this.#findHint(cursor);
    if (action !== "odds") return;
    if (this.#odds) this.#odds = undefined;
    else this.#findOdds();
  }

  /** Call it when the position has changed. Flags do not change the odds. */
  refresh({ onlyMarks }: { onlyMarks: boolean }): void {
    this.#hint = undefined;
    if (!this.#odds || onlyMarks) return;
    this.#odds = undefined;
    this.#findOdds();
  }

  clear(): void {
    this.#hint = this.#odds = undefined;
  }

  #findHint(cursor: Cell): void {
    this.#work("hintFor", [this.#position, cursor], (hint) => {
      this.#hint = new Pager(this.#isFair ? fairSteps(hint) : hint.steps);
      this.#onHelp();
    });
  }

  #findOdds(): void {
    this.#work("odds", [this.#position], (odds) => {
      this.#odds = odds;
      this.#onHelp();
    });
  }
}
