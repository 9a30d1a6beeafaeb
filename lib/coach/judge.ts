import type { Cell } from "../engine/grid.ts";
import { chooseMove } from "../solver/choose_move.ts";
import type { Ruling, Verdict } from "../solver/judge_move.ts";
import type { RunningAnalysis } from "../solver/running_analysis.ts";
import { percent } from "./percent.ts";

/** A guess is too risky when its risk is this far above the best guess's. */
const RISK_MARGIN = 0.15;

function isMuchRiskier(risk: number, than: number): boolean {
  return risk - than >= RISK_MARGIN;
}

/** Returns the best guess, if a forced guess was much riskier than that. */
export function betterGuess(
  analysis: RunningAnalysis,
  { verdict, risk, target }: Ruling,
): Cell | undefined {
  const isSuspect = verdict === "forced-guess" && analysis.exact &&
    isMuchRiskier(risk, analysis.lowestRisk) && !analysis.isCoinToss(target);
  if (!isSuspect) return;
  // The best guess is not always the safest, and the hint's is never a mistake.
  const best = chooseMove(analysis.position);
  return isMuchRiskier(risk, analysis.riskOf(best)) ? best : undefined;
}

/** Whether a player could have done clearly better than this move. */
export function isMistake(
  { verdict, isTooRisky }: Readonly<{ verdict: Verdict; isTooRisky: boolean }>,
): boolean {
  return isTooRisky || verdict === "needless-guess" || verdict === "blunder";
}

/** Words a risk, and admits it if that is only an estimate. */
export function riskText(exact: boolean, risk: number): string {
  return exact ? percent(risk) : `about ${percent(risk)}`;
}
