import { RangeRefusal } from "../base/refusal.ts";
import {
  areaOf,
  type BoardSpec,
  type Cell,
  checkCell,
  checkSpec,
} from "./grid.ts";
import { checkLayout, cluesOf, type Layout } from "./layout.ts";
import { flagTargetsOf, type Move, targetsOf } from "./moves.ts";
import {
  COVERED,
  coveredPosition,
  FLAGGED,
  isOpen,
  type Position,
  QUESTIONED,
} from "./position.ts";

export const WIN_RULES: readonly Rules["win"][] = ["clear", "flags"];

/** The rules that decide what a move does. */
export type Rules = Readonly<{
  /** Whether a zero opens its neighbours. */
  flood: boolean;
  /** `clear`: every safe cell is open. `flags`: and every mine is flagged. */
  win: "clear" | "flags";
}>;

export const STANDARD_RULES: Rules = { flood: true, win: "clear" };

/** A game is `ready` until its first cell is opened. */
export type Status = "ready" | "playing" | "won" | "lost";

/** What it takes to reverse one move. */
type Step = { opened: number; marks: [cell: Cell, before: number][] };

/**
 * One board under the rules. It changes in place and undoes from a journal,
 * because a copy per move would cost a megabyte on the largest boards.
 */
export class Game {
  /** What the player sees. It is live: copy it to keep a moment. */
  readonly position: Position;
  /** The rules in force. */
  readonly rules: Rules;
  #layout?: Layout;
  #clues: Uint8Array = new Uint8Array();
  /** The open cells, oldest first: both the flood's queue and the journal. */
  #order: Int32Array;
  #opened = 0;
  #flags = 0;
  #exploded: Cell[] = [];
  #steps: Step[] = [];

  /** Given only a size and a mine count, it needs `lay` before any open. */
  constructor(board: BoardSpec | Layout, rules: Partial<Rules> = {}) {
    this.position = coveredPosition(checkSpec(board));
    const win = rules.win ?? STANDARD_RULES.win;
    if (!WIN_RULES.includes(win)) {
      throw new RangeRefusal(
        `Cannot use the win rule ${JSON.stringify(win)}: use clear or flags`,
      );
    }
    this.rules = { flood: rules.flood ?? STANDARD_RULES.flood, win };
    this.#order = new Int32Array(areaOf(board));
    if ("mined" in board) this.lay(board);
  }

  /** Where the mines are, once they are laid. */
  get layout(): Layout | undefined {
    return this.#layout;
  }

  /** How many safe cells are open. */
  get score(): number {
    return this.#opened;
  }

  /** The mine total less the flags. It can be negative. */
  get minesLeft(): number {
    return this.position.mines - this.#flags;
  }

  /** The mines that lost the game. A chord can hit more than one. */
  get exploded(): readonly Cell[] {
    return this.#exploded;
  }

  /** How the game stands. */
  get status(): Status {
    if (this.#exploded.length > 0) return "lost";
    if (this.#opened === 0) return "ready";
    const cleared = this.#opened + this.position.mines === this.#order.length;
    const flagged = this.rules.win === "clear" || this.minesLeft === 0;
    return cleared && flagged ? "won" : "playing";
  }

  /** Whether the game is won or lost. */
  get isOver(): boolean {
    const { status } = this;
    return status === "won" || status === "lost";
  }

  /** Lays the mines. In mid-game they must agree with every open cell. */
  lay(layout: Layout): void {
    const { width, height, mines, cells } = this.position;
    const clues = cluesOf(checkLayout(layout));
    const agrees = layout.width === width && layout.height === height &&
      layout.mines === mines &&
      this.#order.subarray(0, this.#opened).every((cell) =>
        !layout.mined[cell] && clues[cell] === cells[cell]
      );
    if (!agrees) {
      throw new RangeRefusal("Cannot lay mines that disagree with the board");
    }
    this.#layout = layout;
    this.#clues = clues;
  }

  /** Makes a move and says whether it changed anything. */
  play(move: Move): boolean {
    checkCell(this.position, move.cell);
    if (this.isOver) return false;
    const step: Step = { opened: this.#opened, marks: [] };
    this.#apply(move, step);
    const changed = this.#opened > step.opened || step.marks.length > 0 ||
      this.#exploded.length > 0;
    if (changed) this.#steps.push(step);
    return changed;
  }

  /** Takes back the last move that changed anything, if there is one. */
  undo(): boolean {
    const step = this.#steps.pop();
    if (!step) return false;
    while (this.#opened > step.opened) {
      this.position.cells[this.#order[--this.#opened]] = COVERED;
    }
    for (const [cell, before] of step.marks) this.#show(cell, before);
    this.#exploded = [];
    return true;
  }

  /** Lists the cells opened since `score` was the score, oldest first. */
  openedSince(score: number): Cell[] {
    return Array.from(this.#order.subarray(score, this.#opened));
  }

  /** Returns a cell's number whether or not it is open. */
  clueAt(cell: Cell): number {
    return this.#clues[cell];
  }

  #apply(move: Move, step: Step): void {
    const shown = this.position.cells[move.cell];
    switch (move.kind) {
      case "open":
      case "chord":
        return this.#uncover(targetsOf(this.position, move), step);
      case "flag":
        if (isOpen(shown)) return;
        return this.#mark(
          move.cell,
          shown === FLAGGED ? COVERED : FLAGGED,
          step,
        );
      case "mark":
        if (isOpen(shown)) return;
        return this.#mark(
          move.cell,
          shown === QUESTIONED ? COVERED : shown + 1,
          step,
        );
      case "flag-chord":
        for (const cell of flagTargetsOf(this.position, move.cell)) {
          this.#mark(cell, FLAGGED, step);
        }
        return;
      default:
        throw new RangeRefusal(`Cannot play a move of kind "${move.kind}"`);
    }
  }

  #mark(cell: Cell, mark: number, step: Step): void {
    step.marks.push([cell, this.position.cells[cell]]);
    this.#show(cell, mark);
  }

  #show(cell: Cell, mark: number): void {
    const { cells } = this.position;
    this.#flags += Number(mark === FLAGGED) - Number(cells[cell] === FLAGGED);
    cells[cell] = mark;
  }

  #uncover(targets: Cell[], step: Step): void {
    if (targets.length === 0) return;
    if (!this.#layout) throw new TypeError("Cannot open before mines are laid");
    for (const cell of targets) {
      if (this.#layout.mined[cell]) this.#exploded.push(cell);
      else this.#open(cell, step);
    }
    if (this.rules.flood) this.#flood(step);
  }

  #open(cell: Cell, step: Step): void {
    const { cells } = this.position;
    if (cells[cell] === QUESTIONED) step.marks.push([cell, QUESTIONED]);
    cells[cell] = this.#clues[cell];
    this.#order[this.#opened++] = cell;
  }

  #flood(step: Step): void {
    const { width, cells } = this.position;
    for (let next = step.opened; next < this.#opened; next++) {
      const zero = this.#order[next];
      if (cells[zero] !== 0) continue;
      const x = zero % width;
      const left = x > 0 ? 1 : 0;
      const right = x < width - 1 ? 1 : 0;
      const last = zero + width < cells.length ? zero + width : zero;
      for (
        let row = zero < width ? zero : zero - width;
        row <= last;
        row += width
      ) {
        for (let cell = row - left; cell <= row + right; cell++) {
          const shown = cells[cell];
          if (shown >= COVERED && shown !== FLAGGED) this.#open(cell, step);
        }
      }
    }
  }
}
