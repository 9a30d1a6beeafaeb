import { areaOf } from "../engine/grid.ts";
import { LEVELS } from "../engine/levels.ts";
import { CELL_PIXELS, type PointerPlace } from "../engine/pointer_path.ts";
import type { PointerPath, Recording, TimedMove } from "../engine/recording.ts";

// A stored path is text with three numbers a place: the change in its time, in
// hundredths of a second, and in x and y, in pixels. A number is doubled, with 1
// taken off if it is negative, and written in base 32 from the lowest digit.
// Each digit but the last is from the second half of `DIGITS`.

const DIGITS =
  "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const BASE = DIGITS.length / 2;
const TICK_MS = 10;
/** With what else is stored of the mouse, this is under 4 kB. Larger boards get more. */
const EXPERT_LETTERS = 3800;
/** How much further a path may stray at each try, until it fits. */
const COARSENING = 1.5;
/** A click is what the eye follows, so there it may stray only this share as far. */
const AT_CLICK = 0.25;

function tickOf(ms: number): number {
  return Math.floor(ms / TICK_MS + 0.5);
}

/**
 * Returns the indices of the places between which a steady glide strays by no
 * more than `tolerance`. From each place it narrows the speeds that pass near
 * all since, until the next one needs another.
 */
function thinned(
  { times, xs, ys }: PointerPath,
  moves: readonly TimedMove[],
  tolerance: number,
): number[] {
  const kept = [0];
  let [from, last, move] = [0, 0, 0];
  let [leastX, mostX, leastY, mostY] = [0, 0, 0, 0];
  for (let at = 1; at < times.length; at++) {
    const tick = tickOf(times[at]);
    // Only the last place of a tick can be seen.
    if (at + 1 < times.length && tickOf(times[at + 1]) === tick) continue;
    const perTick = 1 / (tick - tickOf(times[from]) || 1);
    const speedX = (xs[at] - xs[from]) * perTick;
    const speedY = (ys[at] - ys[from]) * perTick;
    if (last === from) {
      leastX = leastY = -Infinity;
      mostX = mostY = Infinity;
    } else if (
      speedX < leastX || speedX > mostX || speedY < leastY || speedY > mostY
    ) {
      kept.push(from = last);
      at--;
      continue;
    }
    let slack = tolerance * perTick;
    for (; move < moves.length && tickOf(moves[move].ms) <= tick; move++) {
      slack = tolerance * perTick * AT_CLICK;
    }
    leastX = Math.max(leastX, speedX - slack);
    mostX = Math.min(mostX, speedX + slack);
    leastY = Math.max(leastY, speedY - slack);
    mostY = Math.min(mostY, speedY + slack);
    last = at;
  }
  return last > from ? kept.concat(last) : kept;
}

function lettersOf({ times, xs, ys }: PointerPath, kept: number[]): number[] {
  const letters: number[] = [];
  const before = [0, 0, 0];
  const add = (field: number, value: number): void => {
    const change = value - before[field];
    before[field] = value;
    let rest = change < 0 ? -2 * change - 1 : 2 * change;
    for (; rest >= BASE; rest = Math.floor(rest / BASE)) {
      letters.push(DIGITS.charCodeAt(BASE + rest % BASE));
    }
    letters.push(DIGITS.charCodeAt(rest));
  };
  for (const at of kept) {
    add(0, tickOf(times[at]));
    add(1, Math.floor(xs[at] * CELL_PIXELS));
    add(2, Math.floor(ys[at] * CELL_PIXELS));
  }
  return letters;
}

/** Returns a game's path as text, with as many of its places as there is room for. */
export function encodePlaces(
  path: PointerPath,
  { layout, moves }: Recording,
): string {
  const room = EXPERT_LETTERS *
    Math.max(1, areaOf(layout) / areaOf(LEVELS.expert));
  // A longer path has to stray further, and for most the first try is the last.
  const pixels = Math.max(1, path.pixels / room);
  for (let tolerance = pixels / CELL_PIXELS;; tolerance *= COARSENING) {
    const letters = lettersOf(path, thinned(path, moves, tolerance));
    if (letters.length <= room) {
      return new TextDecoder().decode(new Uint8Array(letters));
    }
  }
}

/** Undoes `encodePlaces`. It returns none for text that is damaged. */
export function decodePlaces(text: string): PointerPlace[] {
  const numbers: number[] = [];
  let [rest, unit] = [0, 1];
  for (const letter of text) {
    const digit = DIGITS.indexOf(letter);
    rest += digit % BASE * unit;
    unit *= BASE;
    if (digit < 0 || !Number.isSafeInteger(rest)) return [];
    if (digit >= BASE) continue;
    numbers.push(rest % 2 ? -(rest + 1) / 2 : rest / 2);
    [rest, unit] = [0, 1];
  }
  if (unit > 1 || numbers.length % 3 > 0) return [];
  const places: PointerPlace[] = [];
  for (let at = 0, ms = 0, x = 0, y = 0; at < numbers.length; at += 3) {
    if (numbers[at] < 0) return [];
    ms += numbers[at] * TICK_MS;
    x += numbers[at + 1] / CELL_PIXELS;
    y += numbers[at + 2] / CELL_PIXELS;
    places.push({ ms, x, y });
  }
  return places;
}
