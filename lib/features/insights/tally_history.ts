import { isCount, isObject } from "../../base/shape.ts";
import {
  type InsightsTally,
  isTally,
  type NamedGame,
  NO_GAMES,
} from "../../coach/insights_tally.ts";
import { seededRandom } from "../../engine/random.ts";
import { canSetBestScore } from "../../storage/counting.ts";
import type { Document } from "../../storage/documents.ts";
import { historyOf } from "../../storage/history.ts";
import type { PlayerData } from "../../storage/player_data.ts";
import type { Result } from "../../storage/results.ts";

/** The tally of the first `count` games of some list, known by their hash. */
type KeptTally = Readonly<
  { count: number; hash: number; tally: InsightsTally }
>;

/** Adds games to a tally. It resolves to nothing if the work was stopped. */
export type AddGames = (
  tally: InsightsTally,
  games: readonly NamedGame[],
  progress: Readonly<{ done: number; total: number }>,
) => InsightsTally | Promise<InsightsTally | undefined>;

const BATCH_SIZE = 50;
/** Enough for the lists that a player goes back and forth between. */
const MOST_KEPT = 6;

/** It only saves time, so it is in no backup, and a damaged entry is dropped. */
const KEPT_TALLIES: Document<{ kept: readonly KeptTally[] }> = {
  key: "insights",
  empty: { kept: [] },
  check: ({ kept }) => ({
    kept: Array.isArray(kept) ? kept.filter(isKept) : [],
  }),
};

function isKept(value: unknown): value is KeptTally {
  return isObject(value) && isCount(value.count) && isTally(value.tally);
}

/** Help or practice makes a game's times and mistakes say little about the player. */
export const isTelling = canSetBestScore;

/**
 * Tallies games, which it takes latest first. It reviews only those that came
 * after a list that it has tallied before.
 */
export async function tallyHistory(
  data: PlayerData,
  results: readonly Result[],
  addGames: AddGames,
): Promise<InsightsTally | undefined> {
  const { documents } = data;
  const refs = results.map(({ id }) => id).reverse();
  const hashOf = (count: number): number =>
    seededRandom(refs.slice(0, count).join())();
  const start = documents.get(KEPT_TALLIES).kept
    .toSorted((a, b) => b.count - a.count)
    .find(({ count, hash }) => count <= refs.length && hash === hashOf(count));
  let { count = 0, tally = NO_GAMES } = start ?? {};
  while (count < refs.length) {
    const batch = refs.slice(count, count + BATCH_SIZE);
    const games = (await historyOf(data).recordings(batch))
      .flatMap((recording, at) =>
        recording ? { ref: batch[at], recording } : []
      );
    const added = await addGames(tally, games, {
      done: count,
      total: refs.length,
    });
    if (!added) break;
    tally = added;
    count += batch.length;
  }
  if (count > (start?.count ?? 0)) {
    const entry = { count, hash: hashOf(count), tally };
    documents.update(KEPT_TALLIES, ({ kept }) => ({
      kept: [entry, ...kept].slice(0, MOST_KEPT),
    }));
  }
  return count === refs.length ? tally : undefined;
}
