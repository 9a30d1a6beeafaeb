import { type Minefield, type Spot, UNKNOWN } from "./field.ts";

/** A number that still has unknown neighbours. */
export type Clue = {
  readonly spot: Spot;
  /** How many mines it lacks. */
  readonly need: number;
  /** How many unknown neighbours it has. */
  readonly size: number;
  /** How many of those the walk, or later the sweep, has yet to pass. */
  room: number;
  /** Where the sweep keeps its count. */
  slot: number;
};

/** Unknown cells that touch the same clues, and so have the same odds. */
export type CellGroup = Readonly<{ spots: Spot[]; clues: Clue[] }>;

/** Clues that are joined by unknown cells, with the groups in sweep order. */
export type Region = Readonly<{ clues: Clue[]; groups: CellGroup[] }>;

/** Where each neighbour lies in a block five cells wide. */
const SHIFTS = [0, 1, 2, 5, 7, 10, 11, 12];

/** Looking at more open clues than this would make a huge walk quadratic. */
const MAX_CHOICES = 32;

/**
 * Walks the region of the clue at `seed`. It always finishes the clue that is
 * nearest to done, so that the sweep has few clues to remember at a time.
 */
export function regionAt(field: Minefield, seed: Spot): Region {
  const { around, shown, visited } = field;
  const first = field.visits;
  const clues: Clue[] = [];
  const groups: CellGroup[] = [];
  const open: Clue[] = [];
  const clueAt = (spot: Spot): Clue => {
    if (visited[spot] >= first) return clues[visited[spot] - first];
    visited[spot] = field.visits++;
    const size = field.unknownNear[spot];
    const clue = { spot, need: field.need(spot), size, room: size, slot: 0 };
    clues.push(clue);
    open.push(clue);
    return clue;
  };
  clueAt(seed);
  const signatures = [0, 0, 0, 0, 0, 0, 0, 0];
  while (open.length > 0) {
    const clue = takeNearestToDone(open);
    const start = groups.length;
    for (let i = 0; clue.room > 0; i++) {
      const spot = clue.spot + around[i];
      if (field.state[spot] !== UNKNOWN || visited[spot] >= first) continue;
      visited[spot] = first;
      let signature = 0;
      for (let j = 0; j < 8; j++) {
        if (shown[spot + around[j]]) signature |= 1 << (SHIFTS[i] + SHIFTS[j]);
      }
      let at = start;
      while (at < groups.length && signatures[at - start] !== signature) at++;
      if (at < groups.length) groups[at].spots.push(spot);
      else {
        signatures[at - start] = signature;
        const touched: Clue[] = [];
        for (let j = 0; j < 8; j++) {
          if (shown[spot + around[j]]) touched.push(clueAt(spot + around[j]));
        }
        groups.push({ spots: [spot], clues: touched });
      }
      for (const touched of groups[at].clues) touched.room--;
    }
  }
  return { clues, groups };
}

function takeNearestToDone(open: Clue[]): Clue {
  const last = open.length - 1;
  let best = last;
  for (let i = last - 1; i >= 0 && i > last - MAX_CHOICES; i--) {
    if (open[i].room <= open[best].room) best = i;
  }
  const clue = open[best];
  for (let i = best; i < last; i++) open[i] = open[i + 1];
  open.pop();
  return clue;
}
