import { type Figure, secondsText } from "../base/wording.ts";
import { levelLabel } from "../engine/levels.ts";
import type { Mode } from "../generator/deal.ts";
import {
  betterOf,
  claimOf,
  groupOf,
  isRanked,
  paceOf,
  type Result,
} from "./results.ts";

const BEST_TIMES = 5;
const PLOTTED_WINS = 40;
const RECENT_GAMES = 5;

/** A player's statistics at one level and mode. */
export type Standing = Readonly<{
  level: string;
  mode: Mode;
  played: number;
  won: number;
  streak: number;
  bestStreak: number;
  bestScore: number;
  bestSeconds: number | null;
  /** The quickest wins in seconds, quickest first. */
  bestTimes: readonly number[];
  bestBbbvPerSecond: number | null;
  /** The 3BV/s of the latest unassisted wins, oldest first. */
  progress: readonly number[];
}>;

/** All of a player's statistics. Both lists have the last played first. */
export type Records = Readonly<{
  standings: readonly Standing[];
  recent: readonly Result[];
}>;

export const NO_RECORDS = "No finished games yet.";
export const PROGRESS_LABEL = "3BV/s of recent wins";

function standingOf(results: Result[]): Standing {
  let streak = 0;
  let bestStreak = 0;
  for (const { won, isAssisted } of results) {
    streak = won ? streak + Number(!isAssisted) : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  const best = results.map(claimOf).reduce((a, b) => betterOf(a, b));
  const wins = results.filter(({ won }) => won);
  const bestTimes = wins.filter(isRanked).map(({ ms }) => ms / 1000)
    .sort((a, b) => a - b).slice(0, BEST_TIMES);
  return {
    level: results[0].level,
    mode: results[0].mode,
    played: results.length,
    won: wins.length,
    streak,
    bestStreak,
    bestScore: best.score,
    bestSeconds: bestTimes[0] ?? null,
    bestTimes,
    bestBbbvPerSecond: best.pace ?? null,
    progress: wins.filter(({ isAssisted }) => !isAssisted)
      .flatMap((win) => paceOf(win) ?? []).slice(-PLOTTED_WINS),
  };
}

export function recordsOf(results: readonly Result[]): Records {
  const latestFirst = results.toSorted((a, b) => b.finishedAt - a.finishedAt);
  const groups = Map.groupBy(
    latestFirst.filter(({ isPractice }) => !isPractice),
    groupOf,
  );
  return {
    standings: [...groups.values()].map((group) => standingOf(group.reverse())),
    recent: latestFirst.slice(0, RECENT_GAMES),
  };
}

export function titleOf(
  { level, mode }: Readonly<{ level: string; mode: Mode }>,
): string {
  return `${levelLabel(level)}, ${mode}`;
}

export function standingFigures(standing: Standing): Figure[] {
  const { played, won, bestTimes } = standing;
  return [
    ["Played", `${played}`],
    ["Won", `${won} (${Math.round(won / played * 100)}%)`],
    ["Streak", `${standing.streak}`],
    ["Best streak", `${standing.bestStreak}`],
    ["Best score", `${standing.bestScore}`],
    ["Best 3BV/s", standing.bestBbbvPerSecond?.toFixed(2) ?? "-"],
    [
      "Best times",
      bestTimes.map((s) => secondsText(s * 1000)).join(" ") || "-",
    ],
  ];
}

export function resultText(result: Result): string {
  return `${titleOf(result)}: ${result.won ? "won in" : "lost after"} ` +
    secondsText(result.ms) + (result.isAssisted ? ", assisted" : "");
}
