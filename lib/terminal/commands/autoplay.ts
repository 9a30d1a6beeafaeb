import {
  type AutoplayBatch,
  confidenceInterval,
} from "../../controller/jobs/autoplay.ts";
import type { JobReply } from "../../controller/jobs/jobs.ts";
import { areaOf } from "../../engine/grid.ts";
import { dealOptions } from "../../generator/board_settings.ts";
import { randomSeed } from "../../generator/seeds.ts";
import { type Call, countOf, UsageError } from "../options.ts";
import { print, printJson, showProgress } from "../output.ts";
import { boardSettings, seedOf, startOf } from "../settings_options.ts";
import { spawnWorker } from "../worker.ts";

const MOST_GAMES = 1e9;
const MOST_THREADS = 256;
/** About a tenth of a second's play, so that threads end together. */
const BATCH_CELLS = 25_000;

function playOn(worker: Worker, batch: AutoplayBatch): Promise<number> {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<JobReply>) =>
      data.error
        ? reject(new Error(data.error))
        : resolve(data.value as number);
    worker.postMessage(batch);
  });
}

export async function run(call: Call): Promise<void> {
  const order = dealOptions(boardSettings(call));
  const start = startOf(call, order);
  const seed = seedOf(call) ?? randomSeed();
  const threads = countOf(call, "threads", MOST_THREADS) ??
    navigator.hardwareConcurrency;
  const games = countOf(call, "games", MOST_GAMES);
  if (!games) {
    throw new UsageError(
      "Cannot autoplay without --games N, like --games 1000",
    );
  }
  const size = Math.ceil(
    Math.min(BATCH_CELLS / areaOf(order), games / threads),
  );
  const since = performance.now();
  let claimed = 0;
  let played = 0;
  let wins = 0;
  const playBatches = async (): Promise<void> => {
    const worker = spawnWorker(call.entry);
    while (claimed < games) {
      const from = claimed;
      const count = Math.min(size, games - from);
      claimed += count;
      const won = await playOn(worker, { ...order, start, seed, from, count });
      wins += won;
      showProgress(played += count, games, "games");
    }
    worker.terminate();
  };
  await Promise.all(
    Array.from({ length: Math.min(threads, games) }, playBatches),
  );
  const seconds = Math.round(performance.now() - since) / 1000;
  const interval = confidenceInterval(wins, games);
  if (call.flags.has("json")) {
    return printJson({ games, wins, seconds, interval, seed });
  }
  const [rate, low, high] = [wins / games, ...interval].map((share) =>
    `${(share * 100).toFixed(2)}%`
  );
  print(
    `Won ${wins} of ${games} games: ${rate} (95% confidence interval ${low} to ${high})`,
    `${seconds}s, ${Math.round(games / seconds)} games/s`,
  );
}
