import { listed, plural } from "../../base/wording.ts";
import type { Gamble } from "../judge.ts";
import type { NamedCells, NamedClues } from "../note.ts";
import { percent } from "../percent.ts";

// The noun phrases that the English catalogues share.

const NUMBERS = "no one two three four five six seven eight nine".split(" ");
const LEVELS = { top: "upper", bottom: "lower" };

export const GAMBLE_NAMES: Record<Gamble, [one: string, other: string]> = {
  forced: ["forced guess", "forced guesses"],
  uncounted: ["guess too hard to judge", "guesses too hard to judge"],
  tooRisky: ["poorly chosen guess", "poorly chosen guesses"],
  needless: ["needless guess", "needless guesses"],
  blunder: ["blunder", "blunders"],
};

/** Counts in words, so that a count is not mistaken for a clue. */
export function spelled(count: number, noun?: string): string {
  const number = NUMBERS[count] ?? `${count}`;
  return noun ? `${number} ${plural(count, noun)}` : number;
}

/** Gives the coordinates of cells, in standalone text only. */
export function at({ count, points }: NamedCells): string {
  if (!points) return "";
  const names = points.map(({ x, y }) => `(${x},${y})`);
  if (count > names.length) names.push(`${count - names.length} more`);
  return ` at ${listed(names)}`;
}

/** Returns "the marked cell" or "the two marked flags". */
export function theMarked(cells: NamedCells, noun = "cell"): string {
  const named = cells.points ? noun : `marked ${noun}`;
  return `the ${cells.count === 1 ? named : spelled(cells.count, named)}` +
    at(cells);
}

/** Returns "the highlighted 2", "the left 2" or "the two highlighted clues". */
export function theClues(clues: NamedClues): string {
  const { count, points, digit, side } = clues;
  if (side) {
    const { across, down } = side;
    return `the ${down === "centre" ? across : LEVELS[down]} ${digit}`;
  }
  const look = points ? "" : "highlighted ";
  if (count === 1) return `the ${look}${digit}${at(clues)}`;
  return `the ${spelled(count)} ${look}clues${at(clues)}`;
}

/** Admits it if a risk is only an estimate. */
export function riskOf(risk: number, exact: boolean): string {
  return exact ? percent(risk) : `about ${percent(risk)}`;
}
