import { type Figure, secondsText } from "../../base/wording.ts";
import { paceOf, type Result } from "../../storage/results.ts";

type Run = Pick<Result, "ms" | "bbbv" | "solvedBbbv" | "clicks">;

/** What the less obvious figures mean. */
export const GLOSSARY: readonly Figure[] = [
  ["3BV", "the fewest clicks that clear the board"],
  ["Efficiency", "3BV for each of your clicks"],
  ["ZiNi", "about the fewest clicks with flags and chords"],
  ["Wasted", "clicks that changed nothing"],
  ["Projected time", "the time for the whole board at your pace"],
  [
    "Survival chance",
    "the chance of getting past the guesses that you survived",
  ],
];

/** The standard figures of a game, whoever played it. */
export function runFigures(run: Run): Figure[] {
  const { ms, bbbv, solvedBbbv, clicks } = run;
  return [
    ["Time", secondsText(ms)],
    ["3BV", solvedBbbv === bbbv ? `${bbbv}` : `${solvedBbbv}/${bbbv}`],
    ["3BV/s", paceOf(run)?.toFixed(2) ?? "-"],
    ["Efficiency", clicks ? `${Math.round(solvedBbbv / clicks * 100)}%` : "-"],
  ];
}
