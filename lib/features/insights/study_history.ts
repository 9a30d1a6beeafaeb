import {
  isAmount,
  isCount,
  isObject,
  oneOf,
  optional,
} from "../../base/shape.ts";
import {
  LEAST_WINS,
  type PartTime,
  sumOf,
  type WinFindings,
} from "../../coach/best_tenth.ts";
import {
  type InsightsTally,
  isExample,
  isTally,
  type NamedGame,
  NO_GAMES,
} from "../../coach/insights_tally.ts";
import type { StudiedWin } from "../../coach/studied_win.ts";
import { TIME_PARTS } from "../../coach/time_split.ts";
import type { Job } from "../../controller/jobs.ts";
import { seededRandom } from "../../engine/random.ts";
import { canSetBestScore, isOwn, isRanked } from "../../storage/counting.ts";
import type { Document } from "../../storage/documents.ts";
import { historyOf } from "../../storage/history.ts";
import type { PlayerData } from "../../storage/player_data.ts";
import { groupOf, paceOf, type Result } from "../../storage/results.ts";
import { INSIGHTS_JOBS } from "./entry.ts";

/** What some games show. `latestWin` tells which board the wins are on. */
export type Study =
  & WinFindings
  & Readonly<{
    results: readonly Result[];
    tally: InsightsTally;
    latestWin?: Result;
    isFast: boolean;
  }>;

/** The tally of the first `count` games of some list, known by their hash. */
type KeptTally = Readonly<
  { count: number; hash: number; tally: InsightsTally }
>;
type KeptFindings = Readonly<{ hash: number; findings: WinFindings }>;

/** Runs a job on a batch of games. It resolves to nothing if the work was stopped. */
export type RunJob = <Run extends (...args: never[]) => unknown>(
  job: Job<Run>,
  args: Parameters<Run>,
  progress: Readonly<{ done: number; total: number }>,
) => Promise<ReturnType<Run> | undefined>;

const BATCH_SIZE = 50;
/** Enough for the lists that a player goes back and forth between. */
const MOST_KEPT = 6;
/** Older wins would describe the player that they used to be. */
const MOST_WINS = 300;
const PACE_GAMES = 25;
const TELLING_BBBV = 30;
/** In 3BV a second: Expert in about three minutes. */
const FAST_PACE = 1;

/** It only saves time, so it is in no backup, and a damaged entry is dropped. */
const KEPT: Document<
  { kept: readonly KeptTally[]; found: readonly KeptFindings[] }
> = {
  key: "insights",
  empty: { kept: [], found: [] },
  // Version 1 did not tell quick guesses apart, so its games are reviewed again.
  upgrades: [() => ({})],
  check: ({ kept, found }) => ({
    kept: Array.isArray(kept) ? kept.filter(isKept) : [],
    found: Array.isArray(found) ? found.filter(isFound) : [],
  }),
};

function isKept(value: unknown): value is KeptTally {
  return isObject(value) && isCount(value.count) && isTally(value.tally);
}

function isFound(value: unknown): value is KeptFindings {
  const { wins, parts, guesses } = Object(Object(value).findings);
  const isPart = (it: PartTime): boolean =>
    isObject(it) && oneOf(TIME_PARTS)(it.part) &&
    optional(isExample)(it.example) &&
    [it.usualMs, it.bestMs, it.usualCount, it.bestCount].every(isAmount) &&
    (!it.weakness || isAmount(it.weakness.costMs) && isAmount(it.example?.ms));
  return isCount(wins) && Array.isArray(parts) && parts.every(isPart) &&
    (!guesses || isExample(guesses.example) && guesses.range?.length === 2 &&
        [guesses.count, guesses.shareLost, guesses.lateShareLost].concat(
          guesses.range,
        ).every(isAmount));
}

/** Help or practice makes a game's times and mistakes say little about the player. */
export const isTelling = canSetBestScore;

const hashOf = (refs: readonly string[]): number => seededRandom(refs.join())();

/** Studies games, which it takes latest first, unless the work is stopped. */
export async function studyHistory(
  data: PlayerData,
  results: readonly Result[],
  run: RunJob,
): Promise<Study | undefined> {
  const wins = likeWins(results);
  const tally = await tallyHistory(data, results, run);
  const findings = tally && await findIn(data, wins, run);
  return findings &&
    {
      ...findings,
      results,
      tally,
      latestWin: wins[0],
      isFast: isFast(results),
    };
}

/** Whether most of the latest games were played at a fast pace. */
function isFast(results: readonly Result[]): boolean {
  // A few lucky clicks can be quick in anyone's hands.
  const games = results.filter(({ won, solvedBbbv }) =>
    won || solvedBbbv >= TELLING_BBBV
  )
    .slice(0, PACE_GAMES);
  const fast = games.filter((game) => (paceOf(game) ?? 0) >= FAST_PACE);
  return fast.length > games.length / 2 &&
    sumOf(fast, (game) => game.solvedBbbv) >= TELLING_BBBV;
}

/** Returns one person's wins in one style on the board that took most of their time lately. */
function likeWins(results: readonly Result[]): Result[] {
  const wins = results.filter(isRanked);
  const latest = new Set(wins.slice(0, MOST_WINS));
  // Games played here stay apart from imported ones, as the hand may differ.
  const keyOf = (win: Result): string =>
    [groupOf(win), win.style, win.isImported, isOwn(win) || win.player].join();
  const [chosen] = [...Map.groupBy(wins, keyOf).values()].map((group) => ({
    wins: group.slice(0, MOST_WINS),
    isEnough: group.length >= LEAST_WINS,
    ms: sumOf(group, (win) => latest.has(win) ? win.ms : 0),
  })).sort((a, b) => +b.isEnough - +a.isEnough || b.ms - a.ms);
  return chosen?.wins ?? [];
}

async function batchAt(
  data: PlayerData,
  refs: readonly string[],
  at: number,
): Promise<NamedGame[]> {
  const batch = refs.slice(at, at + BATCH_SIZE);
  return (await historyOf(data).recordings(batch))
    .flatMap((recording, at) => recording ? { ref: batch[at], recording } : []);
}

async function findIn(
  data: PlayerData,
  results: readonly Result[],
  run: RunJob,
): Promise<WinFindings | undefined> {
  const refs = results.map(({ id }) => id);
  const total = refs.length;
  const hash = hashOf(refs);
  if (total === 0) return { wins: 0, parts: [] };
  const known = data.documents.get(KEPT).found.find((it) => it.hash === hash);
  if (known) return known.findings;
  const wins: StudiedWin[] = [];
  for (let done = 0; done < total; done += BATCH_SIZE) {
    const games = await batchAt(data, refs, done);
    const studied = await run(INSIGHTS_JOBS.studyWins, [games], {
      done,
      total,
    });
    if (!studied) return;
    wins.push(...studied);
  }
  const findings = await run(INSIGHTS_JOBS.findingsOf, [wins], {
    done: total,
    total,
  });
  // A replay that could not be read may be back next time.
  if (findings && total >= LEAST_WINS && wins.length === total) {
    data.documents.update(KEPT, ({ kept, found }) => ({
      kept,
      found: [{ hash, findings }, ...found].slice(0, MOST_KEPT),
    }));
  }
  return findings;
}

/** It reviews only the games that came after a list that it has tallied before. */
export async function tallyHistory(
  data: PlayerData,
  results: readonly Result[],
  run: RunJob,
): Promise<InsightsTally | undefined> {
  const { documents } = data;
  const refs = results.map(({ id }) => id).reverse();
  const total = refs.length;
  const start = documents.get(KEPT).kept
    .toSorted((a, b) => b.count - a.count)
    .find(({ count, hash }) =>
      count <= total && hash === hashOf(refs.slice(0, count))
    );
  let { count = 0, tally = NO_GAMES } = start ?? {};
  while (count < total) {
    const games = await batchAt(data, refs, count);
    const added = await run(INSIGHTS_JOBS.tallyGames, [tally, games], {
      done: count,
      total,
    });
    if (!added) break;
    tally = added;
    count = Math.min(count + BATCH_SIZE, total);
  }
  if (count > (start?.count ?? 0)) {
    const entry = { count, hash: hashOf(refs.slice(0, count)), tally };
    documents.update(KEPT, ({ kept, found }) => ({
      kept: [entry, ...kept].slice(0, MOST_KEPT),
      found,
    }));
  }
  return count === total ? tally : undefined;
}
