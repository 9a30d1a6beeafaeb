import { clamp } from "../../base/clamp.ts";
import type { Position } from "../../engine/position.ts";
import { type Analysis, analyze } from "../../solver/analyze.ts";

/** Each cell's chance of a mine in percent: 0 or 100 only where proved. */
export type Odds = Readonly<{
  percents: Uint8Array;
  /** The commonest of them, which as a rule is that of the cells far from any number. */
  usual: number;
  exact: boolean;
}>;

export function oddsFor(position: Position): Odds {
  return inPercent(analyze(position));
}

export function inPercent(
  { mineProbability, safe, mined, exact }: Analysis,
): Odds {
  const percents = new Uint8Array(mineProbability.length);
  const counts = new Uint32Array(100);
  mineProbability.forEach((chance, cell) => {
    percents[cell] = clamp(Math.round((chance ?? 0) * 100), 1, 99);
    if (chance && chance < 1) counts[percents[cell]]++;
  });
  for (const cell of safe) percents[cell] = 0;
  for (const cell of mined) percents[cell] = 100;
  return { percents, usual: counts.indexOf(Math.max(...counts)), exact };
}
