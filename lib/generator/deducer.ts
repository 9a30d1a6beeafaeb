import type { BoardSpec, Cell, Size } from "../engine/grid.ts";
import type { Layout } from "../engine/layout.ts";

/** A cell's index on the deducer's grid, which has a margin on every side. */
export type DeducerSpot = number;

// A spot's state, as bits. The margin has none of them.
export const HIDDEN_SAFE = 1;
export const HIDDEN_MINE = 2;
/** As a state of its own, a cell that no step may decide. */
export const HIDDEN = HIDDEN_SAFE | HIDDEN_MINE;
/** An open clue that can decide nothing alone until a neighbour changes. */
export const WAITING = 4;
/** A clue that is due to be compared with those near it. */
const LISTED = 8;
const KNOWN_MINE = 16;

/**
 * The hidden cells in a 3×3 block: a byte per column, and in it the two
 * `HIDDEN` bits of each row. Three reads fetch it, so no counts are kept.
 */
export type BlockBits = number;
const SAFE_BITS = 0x151515;
export const MINE_BITS = 0x2a2a2a;
const EACH_COLUMN = 0x010101;

/** Two clues share cells if they are this near, so the margin is this wide. */
const REACH = 2;
// The part of a block that another one covers, by their distance plus REACH.
const SHARED_COLUMNS = [0x0000ff, 0x00ffff, 0xffffff, 0xffff00, 0xff0000];
const SHARED_ROWS = [0x030303, 0x0f0f0f, 0x3f3f3f, 0x3c3c3c, 0x303030];

/** What a new game costs on the smallest board. */
const SETUP_STEPS = 50;

/**
 * Plays a known layout by the steps that a player could take from one clue or
 * two. It looks at a clue again only when one of its neighbours has changed.
 */
export class Deducer {
  readonly spec: BoardSpec;
  readonly stride: number;
  readonly states: Uint8Array;
  /** The first `opened` entries are the open spots, oldest first. */
  readonly order: Int32Array;
  opened = 0;
  /** The work done in all games so far, roughly in cells visited. */
  steps = 0;
  /** Hears of each step that finds mines and opens nothing. */
  onMines?: (clue: DeducerSpot, mines: BlockBits) => void;
  #view: DataView;
  #due: Int32Array;
  #dueCount = 0;
  #listed: Int32Array;
  #listedCount = 0;

  constructor(spec: BoardSpec) {
    this.spec = spec;
    this.stride = spec.width + REACH;
    const size = this.stride * (spec.height + 2 * REACH + 1);
    // One buffer, because allocating costs as much as a short game.
    const buffer = new ArrayBuffer(size * 13);
    this.order = new Int32Array(buffer, 0, size);
    this.#due = new Int32Array(buffer, size * 4, size);
    this.#listed = new Int32Array(buffer, size * 8, size);
    this.states = new Uint8Array(buffer, size * 12);
    this.#view = new DataView(buffer, size * 12);
  }

  /** Whether as many cells are open as the board should have safe. */
  get cleared(): boolean {
    const { width, height, mines } = this.spec;
    return this.opened + mines === width * height;
  }

  spotOf(cell: Cell): DeducerSpot {
    const row = Math.floor(cell / this.spec.width);
    return cell + REACH * (row + this.stride + 1);
  }

  cellOf(spot: DeducerSpot): Cell {
    const at = spot - this.spotOf(0);
    return at - REACH * Math.floor(at / this.stride);
  }

  /** Starts a new game by opening `start`. */
  begin({ width, mined }: Layout, start: Cell): void {
    const { states } = this;
    for (let cell = 0, spot = this.spotOf(0); cell < mined.length;) {
      for (const end = cell + width; cell < end; cell++) {
        states[spot++] = HIDDEN_SAFE + mined[cell];
      }
      spot += REACH;
    }
    this.steps += states.length + SETUP_STEPS;
    this.opened = this.#dueCount = this.#listedCount = 0;
    this.decide(this.spotOf(start));
  }

  /** Returns the layout as it stands, or the part of it from `corner` on. */
  layout({ width, height }: Size = this.spec, corner: Cell = 0): Layout {
    const mined = new Uint8Array(width * height);
    let mines = 0;
    for (let cell = 0, spot = this.spotOf(corner); cell < mined.length;) {
      for (const end = cell + width; cell < end; cell++) {
        const mine = this.states[spot++] & (HIDDEN_MINE | KNOWN_MINE);
        mines += mined[cell] = Number(mine > 0);
      }
      spot += this.stride - width;
    }
    return { width, height, mines, mined };
  }

  /** Makes attempts until one succeeds or they have used up `steps`. */
  retry(steps: number, attempt: () => boolean): boolean {
    for (const limit = this.steps + steps; this.steps < limit;) {
      if (attempt()) return true;
    }
    return false;
  }

  /** Call after `run`. Returns a function that goes back to this moment. */
  bookmark(): () => void {
    const { opened } = this;
    const states = this.states.slice();
    const listed = this.#listed.slice(0, this.#listedCount);
    return () => {
      this.states.set(states);
      this.steps += states.length >> 8;
      this.#listed.set(listed);
      this.#listedCount = listed.length;
      this.opened = opened;
    };
  }

  /** Takes every step that there is, and says whether that clears the board. */
  run(usePairs: boolean): boolean {
    for (;;) {
      if (this.#dueCount > 0) this.#readAlone(this.#due[--this.#dueCount]);
      else if (!usePairs || this.#listedCount === 0) return this.cleared;
      else this.#readInPairs(this.#listed[--this.#listedCount]);
    }
  }

  /** Opens a hidden spot or notes its mine. */
  decide(spot: DeducerSpot): void {
    this.steps++;
    if (this.states[spot] === HIDDEN_SAFE) {
      this.states[spot] = 0;
      this.order[this.opened++] = this.#due[this.#dueCount++] = spot;
    } else {
      this.states[spot] = KNOWN_MINE;
    }
    this.#wakeAround(spot);
  }

  decideCells(cells: readonly Cell[]): void {
    for (const cell of cells) this.decide(this.spotOf(cell));
  }

  /** Lists the open cells, oldest first. */
  openedCells(): Cell[] {
    const spots = this.order.subarray(0, this.opened);
    return Array.from(spots, (spot) => this.cellOf(spot));
  }

  /** Changes what a spot that is not open holds. */
  hide(spot: DeducerSpot, state: number): void {
    this.states[spot] = state;
    this.#wakeAround(spot);
  }

  blockAt(centre: DeducerSpot): BlockBits {
    return this.#gather(centre, HIDDEN * EACH_COLUMN);
  }

  /** Call after `run`. Lists the clues that still have hidden neighbours. */
  waiting(): DeducerSpot[] {
    const clues = [];
    for (let i = 0; i < this.opened; i++) {
      if (this.states[this.order[i]] & WAITING) clues.push(this.order[i]);
    }
    return clues;
  }

  /** Returns a clue as the player sees it, packed: its place, need and cells. */
  codeOf(clue: DeducerSpot): number {
    const block = this.blockAt(clue);
    const hidden = (block | block >> 1) & SAFE_BITS;
    return (clue * 8 + this.need(clue)) * 2 ** 21 + hidden;
  }

  /** How many of a clue's mines are still hidden. */
  need(clue: DeducerSpot): number {
    let count = 0;
    for (let bits = this.blockAt(clue) & MINE_BITS; bits; bits &= bits - 1) {
      count++;
    }
    return count;
  }

  /** Returns the spot of a block's lowest bit. */
  firstIn(centre: DeducerSpot, block: BlockBits): DeducerSpot {
    const bit = 31 - Math.clz32(block & -block);
    return centre + (bit >> 3) - 1 + ((bit >> 1 & 3) - 1) * this.stride;
  }

  #gather(centre: DeducerSpot, mask: number): number {
    const view = this.#view;
    return view.getInt32(centre - 1 - this.stride, true) & mask |
      (view.getInt32(centre - 1, true) & mask) << 2 |
      (view.getInt32(centre - 1 + this.stride, true) & mask) << 4;
  }

  #wakeAround(spot: DeducerSpot): void {
    let waiting = this.#gather(spot, WAITING * EACH_COLUMN) >> 2;
    for (; waiting; waiting &= waiting - 1) {
      const clue = this.firstIn(spot, waiting);
      this.states[clue] &= ~WAITING;
      this.#due[this.#dueCount++] = clue;
    }
  }

  #decideAll(clue: DeducerSpot, block: BlockBits): void {
    for (; block; block &= block - 1) {
      this.decide(this.firstIn(clue, block));
    }
  }

  #readAlone(clue: DeducerSpot): void {
    const block = this.blockAt(clue);
    if (!(block & MINE_BITS)) return this.#decideAll(clue, block);
    if (block & SAFE_BITS) {
      const isListed = this.states[clue] & LISTED;
      if (!isListed) this.#listed[this.#listedCount++] = clue;
      this.states[clue] = WAITING | LISTED;
    } else {
      this.onMines?.(clue, block);
      this.#decideAll(clue, block);
    }
  }

  /**
   * Two clues decide the cells that they don't share exactly when those of one
   * are all mines and those of the other are all safe.
   */
  #readInPairs(clue: DeducerSpot): void {
    const { states, stride } = this;
    states[clue] &= ~LISTED;
    if (!(states[clue] & WAITING)) return;
    const block = this.blockAt(clue);
    for (let y = 0; y <= 2 * REACH; y++) {
      for (let x = 0; x <= 2 * REACH; x++) {
        const other = clue + (y - REACH) * stride + x - REACH;
        if (!(states[other] & WAITING)) continue;
        const own = block & ~(SHARED_COLUMNS[x] & SHARED_ROWS[y]);
        const theirs = this.blockAt(other) &
          ~(SHARED_COLUMNS[2 * REACH - x] & SHARED_ROWS[2 * REACH - y]);
        const decides = !(own & SAFE_BITS | theirs & MINE_BITS) ||
          !(own & MINE_BITS | theirs & SAFE_BITS);
        if (!decides || !(own | theirs)) continue;
        this.#decideAll(clue, own);
        this.#decideAll(other, theirs);
        // Its other partners are still to be tried.
        states[clue] |= LISTED;
        this.#listed[this.#listedCount++] = clue;
        return;
      }
    }
  }
}
