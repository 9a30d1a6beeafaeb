import type { Cell } from "../engine/grid.ts";
import { isOpen, type Position } from "../engine/position.ts";
import type { Analysis } from "../solver/analyze.ts";
import { isUnavoidableGuess } from "../solver/coin_toss.ts";
import { leastBy } from "./deduction.ts";
import { percent } from "./percent.ts";

/** What a move was, going by what could be seen before it. */
export type Verdict =
  | "opening"
  | "safe"
  | "forced-guess"
  | "needless-guess"
  | "blunder";

/** Judges an open's or a chord's cells by `target`, the riskiest of them. */
export function judge(
  position: Position,
  { mineProbability, safe }: Analysis,
  targets: readonly Cell[],
): Readonly<{ verdict: Verdict; target: Cell; risk: number }> {
  const target = leastBy(targets, (cell) => -mineProbability[cell]!)!;
  const risk = mineProbability[target]!;
  const verdict = !position.cells.some(isOpen)
    ? "opening"
    : risk === 0
    ? "safe"
    : risk === 1
    ? "blunder"
    : safe.length === 0 || isUnavoidableGuess(position, target)
    ? "forced-guess"
    : "needless-guess";
  return { verdict, target, risk };
}

export function lowestRiskOf({ mineProbability }: Analysis): number {
  return mineProbability.reduce<number>((a, b) => Math.min(a, b ?? 1), 1);
}

/** Words a risk, and admits it if that is only an estimate. */
export function riskText(exact: boolean, risk: number): string {
  return `${exact ? "" : "about "}${percent(risk)}`;
}
