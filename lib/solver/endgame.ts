import { seededRandom } from "../engine/random.ts";
import { MINE, type Minefield, SAFE, type Spot, UNKNOWN } from "./field.ts";
import type { Budget } from "./sweep.ts";

/** What each of some cells would show in one layout: a number or `BANG`. */
type Showing = readonly number[];

const BANG = 9;
const NUMBERS = (1 << BANG) - 1;

/**
 * Searches every way to play `spots`, which hold `mines` mines and border on no
 * other unknown cell. Returns the first move of the way that wins the most
 * layouts, or undefined past the budget.
 */
export function playOut(
  field: Minefield,
  spots: readonly Spot[],
  mines: number,
  budget: Budget,
): Spot | undefined {
  const layouts = listLayouts(field, spots, mines, budget);
  if (budget.steps < 0) return undefined;
  const move = new Search(layouts, budget).bestMove();
  return budget.steps < 0 ? undefined : spots[move];
}

function listLayouts(
  field: Minefield,
  spots: readonly Spot[],
  mines: number,
  budget: Budget,
): Showing[] {
  const { state, minesNear, trail } = field;
  const minesElsewhere = field.minesLeft - mines;
  const safeElsewhere = field.unknowns - spots.length - minesElsewhere;
  const layouts: Showing[] = [];
  const fill = (next: number): void => {
    const { broken, minesLeft, unknowns } = field;
    const fits = minesLeft >= minesElsewhere &&
      unknowns - minesLeft >= safeElsewhere;
    if (broken || !fits || (budget.steps -= 10) < 0) return;
    while (next < spots.length && state[spots[next]] !== UNKNOWN) next++;
    if (next === spots.length) {
      layouts.push(spots.map((spot) => state[spot] ? BANG : minesNear[spot]));
      return;
    }
    const { length } = trail;
    for (let value = SAFE; value <= MINE; value++) {
      field.settle(spots[next], value);
      fill(next + 1);
      field.undo(length);
    }
  };
  fill(0);
  return layouts;
}

/** A position is the list of layouts that remain. Cells index a `Showing`. */
class Search {
  #size: number;
  #cells: number[];
  /** At `cell * size + layout`, one bit for what the cell shows. */
  #shown: Uint16Array;
  /** A position is remembered by the sum of its layouts' keys. */
  #keys: number[];
  /** The layouts that a position wins, or a limit on them, negated. */
  #known = new Map<number, number>();
  #budget: Budget;
  #move = 0;

  constructor(layouts: readonly Showing[], budget: Budget) {
    const size = this.#size = layouts.length;
    this.#cells = [...layouts[0].keys()];
    this.#shown = new Uint16Array(size * this.#cells.length);
    layouts.forEach((showing, layout) =>
      showing.forEach((shown, cell) =>
        this.#shown[cell * size + layout] = 1 << shown
      )
    );
    const random = seededRandom("");
    this.#keys = layouts.map(() => random() + random() / 2 ** 32);
    this.#budget = budget;
  }

  bestMove(): number {
    const layouts = [...this.#keys.keys()];
    const ranked = this.#bySafety(layouts, this.#cells);
    if (this.#guess(layouts, ranked, 0) > 1) return this.#move;
    return ranked[0].cell;
  }

  /** How many layouts the best play wins; at most `floor` if it is no more. */
  #wins(layouts: number[], cells: number[], floor: number): number {
    const shown = this.#shown;
    const telling: number[] = [];
    this.#budget.steps -= layouts.length * cells.length;
    for (let c = 0; c < cells.length; c++) {
      const row = cells[c] * this.#size;
      let seen = 0;
      for (let i = 0; i < layouts.length; i++) seen |= shown[row + layouts[i]];
      // A cell that can show only one number teaches nothing, now or later.
      if ((seen & (seen - 1) & NUMBERS) === 0) continue;
      if (seen <= NUMBERS) {
        if (layouts.length === 2) return 2;
        const free = cells[c];
        while (++c < cells.length) telling.push(cells[c]);
        return this.#open(layouts, telling, free, layouts.length, floor);
      }
      telling.push(cells[c]);
    }
    if (telling.length === 0 || this.#budget.steps < 0) return 1;
    let key = 0;
    for (const layout of layouts) key += this.#keys[layout];
    const known = this.#known.get(key) ?? -Infinity;
    if (known > 0 || -known <= floor) return Math.abs(known);
    const wins = this.#guess(layouts, this.#bySafety(layouts, telling), floor);
    this.#known.set(key, wins > floor ? wins : -wins);
    return wins;
  }

  #bySafety(layouts: number[], cells: number[]): Ranked[] {
    const shown = this.#shown;
    const ranked: Ranked[] = [];
    for (const cell of cells) {
      const row = cell * this.#size;
      let safe = layouts.length;
      for (let i = 0; i < layouts.length; i++) {
        safe -= shown[row + layouts[i]] >> BANG;
      }
      let at = ranked.length;
      for (; at > 0 && ranked[at - 1].safe < safe; at--) {
        ranked[at] = ranked[at - 1];
      }
      ranked[at] = { cell, safe };
    }
    return ranked;
  }

  #guess(layouts: number[], ranked: Ranked[], floor: number): number {
    const cells = ranked.map(({ cell }) => cell);
    let best = Math.max(floor, 1);
    let move = 0;
    for (const { cell, safe } of ranked) {
      if (safe <= best) break;
      const wins = this.#open(layouts, cells, cell, safe, best);
      if (wins <= best) continue;
      best = wins;
      move = cell;
    }
    this.#move = move;
    return best;
  }

  #open(
    layouts: number[],
    cells: number[],
    cell: number,
    safe: number,
    floor: number,
  ): number {
    const parts: (number[] | undefined)[] = new Array(BANG + 1);
    for (const layout of layouts) {
      const shown = 31 - Math.clz32(this.#shown[cell * this.#size + layout]);
      if (shown !== BANG) (parts[shown] ??= []).push(layout);
    }
    let most = safe;
    for (let shown = 0; shown < BANG && most > floor; shown++) {
      const part = parts[shown];
      if (!part || part.length === 1) continue;
      most -= part.length;
      most += this.#wins(part, cells, floor - most);
    }
    return most;
  }
}

/** A cell, and in how many layouts it is safe. */
type Ranked = Readonly<{ cell: number; safe: number }>;
