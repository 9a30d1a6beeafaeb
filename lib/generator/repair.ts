import { areaOf } from "../engine/grid.ts";
import { type Random, randomBelow } from "../engine/random.ts";
import {
  type BlockBits,
  type Deducer,
  type DeducerSpot,
  HIDDEN_MINE,
  HIDDEN_SAFE,
  MINE_BITS,
  WAITING,
} from "./deducer.ts";

/** Some neighbours of a clue. */
type ClueNeighbours = readonly [clue: DeducerSpot, block: BlockBits];

/**
 * Plays a game that has just begun, and changes the layout wherever it sticks.
 *
 * No change spoils an earlier step, so one pass is enough: a step holds
 * whatever is in the cells that it leaves hidden, and one that found only mines
 * would just as well have found them all safe.
 */
export class Repair {
  #game: Deducer;
  #random: Random;
  /** Mines beyond those asked for. Never below 0, so play can't overshoot. */
  #surplus = 0;
  /** No clue that was opened before this one is stuck. */
  #oldest = 0;
  /** Mines by the step that found them, and those known to wall nothing off. */
  #walls: ClueNeighbours[] = [];
  #inland: ClueNeighbours[] = [];
  /** Every hidden safe spot, among some that no longer are. */
  #spare?: DeducerSpot[];

  constructor(game: Deducer, random: Random) {
    this.#game = game;
    this.#random = random;
  }

  /** Says whether the board came out cleared, with the right number of mines. */
  run(usePairs: boolean): boolean {
    const game = this.#game;
    game.onMines = (clue, mines) => this.#walls.push([clue, mines]);
    while (!game.run(usePairs) && (this.#unstick() || this.#breach()));
    game.onMines = undefined;
    return game.cleared;
  }

  /** Makes the hidden neighbours of a stuck clue all mines or all safe. */
  #unstick(): boolean {
    const { states, order, opened } = this.#game;
    for (; this.#oldest < opened; this.#oldest++) {
      const clue = order[this.#oldest];
      if (!(states[clue] & WAITING)) continue;
      const block = this.#game.blockAt(clue);
      const spots = this.#spotsOf([clue, block]);
      const mines = this.#spotsOf([clue, block & MINE_BITS]).length;
      if (mines > this.#surplus || !this.#empty(spots)) {
        for (const spot of spots) this.#fill(spot);
      }
      return true;
    }
    return false;
  }

  /** Clears mines that wall off hidden cells, or else any, to shed a surplus. */
  #breach(): boolean {
    // Newest first digs onwards, which spreads the safe cells of a dense board.
    for (let group; (group = this.#walls.pop());) {
      const spots = this.#spotsOf(group);
      const isWall = spots.some((spot) => this.#game.blockAt(spot));
      if (!isWall) this.#inland.push(group);
      else if (this.#empty(spots)) return true;
    }
    while (this.#inland.length > 0) {
      if (this.#empty(this.#spotsOf(this.#takeAny(this.#inland)))) return true;
    }
    return false;
  }

  #fill(spot: DeducerSpot): void {
    if (this.#game.states[spot] !== HIDDEN_SAFE) return;
    this.#game.hide(spot, HIDDEN_MINE);
    this.#surplus++;
  }

  /** Opens the spots, if the board has that many safe cells still to come. */
  #empty(spots: DeducerSpot[]): boolean {
    const game = this.#game;
    const toCome = areaOf(game.spec) - game.spec.mines - game.opened;
    if (spots.length > toCome) return false;
    for (const spot of spots) {
      if (game.states[spot] !== HIDDEN_SAFE) this.#surplus--;
      game.hide(spot, HIDDEN_SAFE);
      game.decide(spot);
    }
    while (this.#surplus < 0) {
      this.#fill(this.#takeAny(this.#spare ??= safeSpotsOf(game)));
    }
    return true;
  }

  #spotsOf([clue, block]: ClueNeighbours): DeducerSpot[] {
    const spots = [];
    for (; block; block &= block - 1) {
      spots.push(this.#game.firstIn(clue, block));
    }
    return spots;
  }

  #takeAny<Item>(items: Item[]): Item {
    const index = randomBelow(this.#random, items.length);
    const item = items[index];
    items[index] = items[items.length - 1];
    items.pop();
    return item;
  }
}

function safeSpotsOf({ states }: Deducer): DeducerSpot[] {
  const spots = [];
  for (let spot = 0; spot < states.length; spot++) {
    if (states[spot] === HIDDEN_SAFE) spots.push(spot);
  }
  return spots;
}
