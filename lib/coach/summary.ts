import { counted, listed } from "../base/wording.ts";
import type { Status } from "../engine/game.ts";
import type { Verdict } from "../solver/judge_move.ts";
import { percent } from "./percent.ts";

/** What the summary needs to know of a judged move. */
type Judged = Readonly<
  { verdict: Verdict; isTooRisky: boolean; exact: boolean }
>;

/** What each move other than a safe one is called, with its plural. */
const NAMES = {
  forced: ["forced guess", "forced guesses"],
  uncounted: ["guess too hard to judge", "guesses too hard to judge"],
  tooRisky: ["poorly chosen guess", "poorly chosen guesses"],
  needless: ["needless guess", "needless guesses"],
  blunder: ["blunder", "blunders"],
} as const;

type Name = (typeof NAMES)[keyof typeof NAMES];

/** Names a guess or a blunder, in the singular and the plural. */
export function nameOf(
  { verdict, isTooRisky, exact }: Judged,
): Name | undefined {
  if (verdict === "blunder") return NAMES.blunder;
  if (verdict === "needless-guess") return NAMES.needless;
  if (verdict !== "forced-guess") return;
  if (!exact) return NAMES.uncounted;
  return isTooRisky ? NAMES.tooRisky : NAMES.forced;
}

/** Sums up a reviewed game in a few sentences. */
export function summarize(
  status: Status,
  moves: readonly Judged[],
  accuracy: number,
  luck: number,
): string {
  if (moves.length === 0) return "Nothing was opened.";
  const sentences = [tellResult(status, moves)];
  if (moves.length > 1) sentences.push(tellAccuracy(moves, accuracy));
  if (luck < 1) {
    sentences.push(`The chance of getting that far was ${percent(luck)}.`);
  }
  return sentences.join(" ");
}

function tellResult(status: Status, moves: readonly Judged[]): string {
  const played = counted(moves.length, "move");
  if (status === "won") return `Won in ${played}.`;
  if (status !== "lost") return `Unfinished after ${played}.`;
  const name = nameOf(moves.at(-1)!);
  if (!name) return "Lost on the first click.";
  return `Lost to a ${name[0]} on move ${moves.length}.`;
}

function tellAccuracy(moves: readonly Judged[], accuracy: number): string {
  const tallies = Object.values(NAMES).flatMap((name) => {
    const { length } = moves.filter((move) => nameOf(move) === name);
    return length > 0 ? [counted(length, name[0], name[1])] : [];
  });
  const guesses = tallies.length > 0 ? listed(tallies) : "no guesses";
  return `Accuracy ${percent(accuracy)}, with ${guesses}.`;
}
