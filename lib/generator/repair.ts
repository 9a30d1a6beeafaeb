import { areaOf } from "../engine/grid.ts";
import { type Random, randomBelow } from "../engine/random.ts";
import {
  type Block,
  type Deducer,
  HIDDEN_MINE,
  HIDDEN_SAFE,
  MINE_BITS,
  SAFE_BITS,
  type Spot,
  WAITING,
} from "./deducer.ts";

/** Some neighbours of a clue. */
type Group = readonly [clue: Spot, block: Block];

/**
 * Plays a game that has just begun to its end, and changes the layout wherever
 * the play sticks. Says whether it came out with the right number of mines.
 *
 * No change spoils an earlier step. A step holds whatever is in the cells that
 * it leaves hidden, and one that found only mines would as well have found them
 * all safe.
 */
export function repair(
  game: Deducer,
  usePairs: boolean,
  random: Random,
): boolean {
  const { states, order } = game;
  const safeTotal = areaOf(game.spec) - game.spec.mines;
  /** Mines beyond those asked for. Never negative, so play can't overshoot. */
  let surplus = 0;
  const found: Group[] = [];
  const inland: Group[] = [];
  let oldest = 0;
  const spare: Spot[] = [];
  for (let spot = 0; spot < states.length; spot++) {
    if (states[spot] === HIDDEN_SAFE) spare.push(spot);
  }

  function spotsOf([clue, block]: Group): Spot[] {
    const spots = [];
    for (; block; block &= block - 1) {
      spots.push(game.firstIn(clue, block & -block));
    }
    return spots;
  }

  function fill(spot: Spot): void {
    if (states[spot] !== HIDDEN_SAFE) return;
    game.hide(spot, HIDDEN_MINE);
    surplus++;
  }

  /** Opens the spots, if the board has that many safe cells still to come. */
  function empty(spots: Spot[]): boolean {
    if (game.opened + spots.length > safeTotal) return false;
    for (const spot of spots) {
      if (states[spot] !== HIDDEN_SAFE) surplus--;
      game.hide(spot, HIDDEN_SAFE);
      game.decide(spot);
    }
    while (surplus < 0) fill(takeAny(spare, random));
    return true;
  }

  /** Makes the hidden neighbours of a stuck clue all mines or all safe. */
  function unstick(): boolean {
    while (oldest < game.opened && !(states[order[oldest]] & WAITING)) oldest++;
    if (oldest === game.opened) return false;
    const clue = order[oldest];
    const block = game.blockAt(clue);
    const mines = spotsOf([clue, block & MINE_BITS]);
    const safe = spotsOf([clue, block & SAFE_BITS]);
    if (surplus < mines.length || !empty([...mines, ...safe])) {
      safe.forEach(fill);
    }
    return true;
  }

  /** Clears mines that wall off hidden cells, or else any, to shed the surplus. */
  function breach(): boolean {
    // Newest first digs onwards, which spreads the safe cells of a dense board.
    for (let group; (group = found.pop());) {
      const spots = spotsOf(group);
      if (!spots.some((spot) => game.blockAt(spot))) inland.push(group);
      else if (empty(spots)) return true;
    }
    while (inland.length > 0) {
      if (empty(spotsOf(takeAny(inland, random)))) return true;
    }
    return false;
  }

  game.onMines = (...group) => found.push(group);
  while (!game.run(usePairs) && (unstick() || breach()));
  game.onMines = undefined;
  return game.cleared;
}

function takeAny<Item>(items: Item[], random: Random): Item {
  const index = randomBelow(random, items.length);
  const item = items[index];
  items[index] = items[items.length - 1];
  items.pop();
  return item;
}
