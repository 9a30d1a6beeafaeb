import { MINE, type Minefield, SAFE, type Spot, UNKNOWN } from "./field.ts";

/** The coach tells a link on a page, so this keeps an argument to a few. */
export const MAX_LINKS = 4;

/** What one clue, or two together, would decide. The last link is a clash. */
type Link = Readonly<{ clues: Spot[]; safe: Spot[]; mines: Spot[] }>;

/**
 * Finds the shortest way from a mine at `spot` to a clue or two that cannot be
 * met, and returns the clues of each link. No one or two clues of `field` may
 * decide anything as it stands.
 */
export function refuteMine(field: Minefield, spot: Spot): Spot[][] | undefined {
  if (field.state[spot] !== UNKNOWN) return;
  const { trail } = field;
  const start = trail.length;
  const follow = (
    { safe, mines }: Link,
    left: number,
  ): Spot[][] | undefined => {
    const before = trail.length;
    for (const at of safe) field.assume(at, SAFE);
    for (const at of mines) field.assume(at, MINE);
    // A clash must involve the latest link, or a shorter way would have met it.
    const changed = trail.slice(left > 1 ? start : before);
    const links = field.broken ? [] : linksNear(field, changed);
    const clash = field.broken ? [field.broken] : links.find(isClash)?.clues;
    let chain = clash && [clash];
    for (let i = 0; !chain && left > 1 && i < links.length; i++) {
      const rest = follow(links[i], left - 1);
      chain = rest && [links[i].clues, ...rest];
    }
    field.undo(before);
    return chain;
  };
  for (let length = 2; length <= MAX_LINKS; length++) {
    const chain = follow({ clues: [], safe: [], mines: [spot] }, length);
    if (chain) return chain;
  }
}

function isClash({ safe, mines }: Link): boolean {
  return safe.length + mines.length === 0;
}

/** Lists what the clues beside `changed` decide, alone and then in pairs. */
function linksNear(field: Minefield, changed: readonly Spot[]): Link[] {
  const { around, shown, unknownNear } = field;
  const isLoose = (clue: Spot): boolean =>
    field.need(clue) > 0 && field.need(clue) < unknownNear[clue];
  const cluesBeside = (spots: readonly Spot[]): Spot[] => {
    const clues: Spot[] = [];
    for (const spot of spots) {
      for (const offset of around) {
        const at = spot + offset;
        if (shown[at] && unknownNear[at] && !clues.includes(at)) clues.push(at);
      }
    }
    return clues;
  };
  const singles: Link[] = [];
  const pairs: Link[] = [];
  const touched = cluesBeside(changed);
  for (const clue of touched) {
    const spots = unknownAround(field, clue);
    if (!isLoose(clue)) {
      const [safe, mines] = field.need(clue) > 0 ? [[], spots] : [spots, []];
      singles.push({ clues: [clue], safe, mines });
      continue;
    }
    for (const other of cluesBeside(spots)) {
      const isDone = other <= clue && touched.includes(other);
      if (isDone || !isLoose(other)) continue;
      const pair = compare(field, clue, other) ?? compare(field, other, clue);
      if (pair) pairs.push(pair);
    }
  }
  return singles.concat(pairs);
}

/** What follows if `heavy` needs all that `light` allows it, or even more. */
function compare(field: Minefield, light: Spot, heavy: Spot): Link | undefined {
  const extra = field.need(heavy) - field.need(light);
  const { unknownNear } = field;
  if (extra < Math.max(unknownNear[heavy] - unknownNear[light], 0)) return;
  const mines = unknownAround(field, heavy, light);
  if (extra < mines.length) return;
  const clues = [light, heavy];
  if (extra > mines.length) return { clues, safe: [], mines: [] };
  const link = { clues, safe: unknownAround(field, light, heavy), mines };
  return isClash(link) ? undefined : link;
}

/** The unknown neighbours of a clue, less those that it shares with `other`. */
function unknownAround(field: Minefield, clue: Spot, other?: Spot): Spot[] {
  const { around, state } = field;
  const spots: Spot[] = [];
  for (const offset of around) {
    const at = clue + offset;
    if (state[at] !== UNKNOWN) continue;
    if (!other || !around.includes(at - other)) spots.push(at);
  }
  return spots;
}
