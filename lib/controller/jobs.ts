import { isRefusal } from "../base/refusal.ts";
import { gradeAnswer, makeDrill } from "../coach/drill.ts";
import { hintFor } from "../coach/hint.ts";
import { tallyGames } from "../coach/insights_tally.ts";
import { review } from "../coach/review.ts";
import { explainMove } from "../coach/verdict.ts";
import { checkDealable } from "../generator/board_settings.ts";
import { dailyBoard } from "../generator/daily.ts";
import { deal } from "../generator/deal.ts";
import { forgive } from "../generator/fair.ts";
import { readPicture } from "./parts/pictures.ts";
import { oddsFor } from "./parts/odds.ts";
import { study } from "../features/editor/jobs.ts";

/** The pure functions that can be slow, each with what is said while it runs. */
export const JOBS = {
  checkDealable: { run: checkDealable, label: "Trying the settings" },
  dailyBoard: { run: dailyBoard, label: "Making the board" },
  deal: { run: deal, label: "Making the board" },
  explainMove: { run: explainMove, label: "Thinking" },
  forgive: { run: forgive, label: "Thinking" },
  gradeAnswer: { run: gradeAnswer, label: "Thinking" },
  hintFor: { run: hintFor, label: "Thinking" },
  makeDrill: { run: makeDrill, label: "Making a drill" },
  odds: { run: oddsFor, label: "Working out the odds" },
  readPicture: { run: readPicture, label: "Reading the picture" },
  review: { run: review, label: "Reviewing" },
  study: { run: study, label: "Working out the odds" },
  tallyGames: { run: tallyGames, label: "Reviewing your games" },
} as const;

type Jobs = typeof JOBS;

/** Runs a job, and holds later commands back until `then` has had the result. */
export type Work = <Name extends keyof Jobs>(
  name: Name,
  args: Parameters<Jobs[Name]["run"]>,
  then: (result: ReturnType<Jobs[Name]["run"]>) => void,
  onCancel?: () => void,
) => void;

export type JobRequest = Readonly<{ name: keyof Jobs; args: unknown[] }>;

export type JobReply = Readonly<{ value?: unknown; error?: string }>;

/** Runs one job at a time. A cancelled job never replies. */
export type JobRunner = Readonly<{
  start: (request: JobRequest, reply: (reply: JobReply) => void) => void;
  cancel: () => void;
}>;

/** A refusal becomes the reply, since its class would not survive a message. */
export function runJob({ name, args }: JobRequest): JobReply {
  const run = JOBS[name].run as (...args: unknown[]) => unknown;
  try {
    return { value: run(...args) };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return { error: error.message };
  }
}

/** Runs each job at once, on the caller's thread. */
export const INLINE_RUNNER: JobRunner = {
  start: (request, reply) => reply(runJob(request)),
  cancel: () => {},
};

/**
 * Runs jobs on a worker that answers each message with `runJob`. The worker
 * starts with the first job, and cancelling ends it.
 */
export function workerRunner(spawn: () => Worker): JobRunner {
  let worker: Worker | undefined;
  const cancel = (): void => {
    if (!worker) return;
    worker.onmessage = worker.onerror = null;
    worker.terminate();
    worker = undefined;
  };
  const start: JobRunner["start"] = (request, reply) => {
    worker ??= spawn();
    worker.onmessage = ({ data }) => reply(data);
    worker.onerror = (event) => {
      event.preventDefault();
      cancel();
      reply({ error: `Cannot finish the work: ${event.message}` });
    };
    worker.postMessage(request);
  };
  return { start, cancel };
}
