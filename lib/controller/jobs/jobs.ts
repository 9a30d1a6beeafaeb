import { gradeAnswer, makeDrill } from "../../coach/drill.ts";
import { hintFor } from "../../coach/hint.ts";
import { review } from "../../coach/review.ts";
import { explainMove } from "../../coach/verdict.ts";
import type { Position } from "../../engine/position.ts";
import { dailyBoard } from "../../generator/daily.ts";
import { deal } from "../../generator/deal.ts";
import { forgive } from "../../generator/fair.ts";
import { analyze } from "../../solver/analyze.ts";
import { inPercent, type Odds } from "./odds.ts";
import { messageOf } from "../../base/wording.ts";

/** The calls that can be slow, and so may be sent to a worker. */
export type Jobs = {
  dailyBoard: typeof dailyBoard;
  deal: typeof deal;
  explainMove: typeof explainMove;
  forgive: typeof forgive;
  gradeAnswer: typeof gradeAnswer;
  hintFor: typeof hintFor;
  makeDrill: typeof makeDrill;
  odds: (position: Position) => Odds;
  review: typeof review;
};

const JOBS: Jobs = {
  dailyBoard,
  deal,
  explainMove,
  forgive,
  gradeAnswer,
  hintFor,
  makeDrill,
  odds: (position) => inPercent(analyze(position)),
  review,
};

export type JobRequest = Readonly<{ name: keyof Jobs; args: unknown[] }>;

export type JobReply = Readonly<{ value?: unknown; error?: string }>;

/** Runs one job at a time. A cancelled job never replies. */
export type JobRunner = Readonly<{
  start: (request: JobRequest, reply: (reply: JobReply) => void) => void;
  cancel: () => void;
}>;

export function runJob({ name, args }: JobRequest): JobReply {
  try {
    return { value: (JOBS[name] as (...args: unknown[]) => unknown)(...args) };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

/** Runs each job at once, on the caller's thread. */
export const INLINE_RUNNER: JobRunner = {
  start: (request, reply) => reply(runJob(request)),
  cancel: () => {},
};
