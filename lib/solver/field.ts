import type { Cell } from "../engine/grid.ts";
import { COVERED, type Position } from "../engine/position.ts";

/** A cell's index in a grid with a border, which spares every bounds check. */
export type Spot = number;

/** Open, proved safe or on the border. */
export const SAFE = 0;
export const MINE = 1;
export const UNKNOWN = 2;

/**
 * What is known about each cell. It applies the one-clue rules after every
 * change, and can take changes back, so that a search can suppose things.
 */
export class Minefield {
  readonly stride: number;
  /** The offsets of a spot's neighbours, in reading order. */
  readonly around: readonly number[];
  readonly state: Uint8Array;
  /** A clue's number plus one, and 0 where there is no clue. */
  readonly shown: Uint8Array;
  readonly minesNear: Uint8Array;
  readonly unknownNear: Uint8Array;
  /** Every change, oldest first: a settled spot, or a clue's spot negated. */
  readonly trail: number[] = [];
  /** Scratch space for walks: the value of `visits` when a spot was reached. */
  readonly visited: Int32Array;
  visits = 1;
  minesLeft: number;
  unknowns = 0;
  /** A clue that cannot be met, or 0. */
  broken: Spot = 0;
  #forced: Spot[] = [];

  /** Knows which cells are open, but none of their numbers yet. */
  constructor({ width, height, mines, cells }: Position) {
    const stride = this.stride = width + 2;
    const size = stride * (height + 2);
    const [up, down] = [-stride, stride];
    this.around = [up - 1, up, up + 1, -1, 1, down - 1, down, down + 1];
    // One buffer, because allocating five costs as much as a small analysis.
    const buffer = new ArrayBuffer(size * 8);
    this.visited = new Int32Array(buffer, 0, size);
    const state = this.state = new Uint8Array(buffer, size * 4, size);
    this.shown = new Uint8Array(buffer, size * 5, size);
    this.minesNear = new Uint8Array(buffer, size * 6, size);
    const near = this.unknownNear = new Uint8Array(buffer, size * 7, size);
    this.minesLeft = mines;
    for (let cell = 0, spot = stride + 1; cell < cells.length; spot += 2) {
      for (const end = cell + width; cell < end; cell++, spot++) {
        if (cells[cell] < COVERED) continue;
        state[spot] = UNKNOWN;
        this.unknowns++;
      }
    }
    for (
      let spot = stride, left = 0, middle = 0;
      spot < size - stride;
      spot++
    ) {
      const right = state[spot + up] + state[spot] + state[spot + down];
      near[spot - 1] = (left + middle + right - state[spot - 1]) >> 1;
      left = middle;
      middle = right;
    }
  }

  spotOf(cell: Cell): Spot {
    const { stride } = this;
    return cell + 2 * Math.floor(cell / (stride - 2)) + stride + 1;
  }

  cellOf(spot: Spot): Cell {
    const { stride } = this;
    return spot - 2 * (spot / stride | 0) - stride + 1;
  }

  /** Whether a spot can never show a number: it is a mine or off the board. */
  isBlind(spot: Spot): boolean {
    const { stride, state } = this;
    return state[spot] === MINE || spot < stride ||
      spot >= state.length - stride || (spot + 1) % stride < 2;
  }

  /** How many of a clue's mines are still to be found. */
  need(clue: Spot): number {
    return this.shown[clue] - 1 - this.minesNear[clue];
  }

  /** Takes an unknown spot to be `SAFE` or a `MINE`. */
  settle(spot: Spot, state: number): void {
    if (this.state[spot] !== UNKNOWN) return;
    this.#set(spot, state);
    this.#propagate();
  }

  /** As `settle`, but draws no conclusion, unless that a clue is broken. */
  assume(spot: Spot, state: number): void {
    this.#set(spot, state);
    this.#forced.length = 0;
  }

  /** Takes a spot to be open and to show `number`. */
  reveal(spot: Spot, number: number): void {
    if (this.state[spot] === UNKNOWN) this.#set(spot, SAFE);
    this.shown[spot] = number + 1;
    this.trail.push(-spot);
    this.#check(spot);
    this.#propagate();
  }

  /** Goes back to when the trail had this length. */
  undo(length: number): void {
    const { trail, state, around, unknownNear, minesNear } = this;
    while (trail.length > length) {
      const spot = trail.pop()!;
      if (spot < 0) {
        this.shown[-spot] = 0;
        continue;
      }
      const mine = state[spot];
      state[spot] = UNKNOWN;
      this.unknowns++;
      this.minesLeft += mine;
      for (let i = 0; i < 8; i++) {
        unknownNear[spot + around[i]]++;
        minesNear[spot + around[i]] -= mine;
      }
    }
    this.broken = 0;
  }

  #set(spot: Spot, mine: number): void {
    const { around, shown, unknownNear, minesNear } = this;
    this.state[spot] = mine;
    this.unknowns--;
    this.minesLeft -= mine;
    this.trail.push(spot);
    for (let i = 0; i < 8; i++) {
      const next = spot + around[i];
      unknownNear[next]--;
      minesNear[next] += mine;
      if (shown[next]) this.#check(next);
    }
  }

  #check(clue: Spot): void {
    const need = this.need(clue);
    const room = this.unknownNear[clue];
    if (need < 0 || need > room) this.broken ||= clue;
    else if (room > 0 && (need === 0 || need === room)) this.#forced.push(clue);
  }

  #propagate(): void {
    const { around, state, unknownNear } = this;
    while (this.#forced.length > 0) {
      const clue = this.#forced.pop()!;
      const value = this.need(clue) > 0 ? MINE : SAFE;
      for (let i = 0; unknownNear[clue] > 0 && !this.broken; i++) {
        const next = clue + around[i];
        if (state[next] === UNKNOWN) this.#set(next, value);
      }
    }
  }
}

/** Returns a field that knows all the numbers of a position. */
export function fieldOf(position: Position): Minefield {
  const { width, cells } = position;
  const field = new Minefield(position);
  const { unknownNear, minesNear } = field;
  for (let cell = 0, spot = width + 3; cell < cells.length; spot += 2) {
    for (const end = cell + width; cell < end; cell++, spot++) {
      const number = cells[cell];
      if (number >= COVERED) continue;
      const isSpent = unknownNear[spot] === 0 && minesNear[spot] === number;
      if (!isSpent) field.reveal(spot, number);
    }
  }
  return field;
}
