import {
  type JobCode,
  type JobReply,
  type JobRequest,
  type JobRunner,
  replyTo,
} from "../controller/jobs.ts";
import * as ALL_JOBS from "./all_jobs.ts";
import type { ByFeature } from "./list.ts";

/** This type refuses a name that is no feature's. */
const JOBS: Pick<ByFeature<JobCode[string]>, keyof typeof ALL_JOBS> = ALL_JOBS;

export function runJob(request: JobRequest): JobReply {
  return replyTo(JOBS, request);
}

/** Runs each job at once, on the caller's thread. */
export const INLINE_RUNNER: JobRunner = {
  start: (request, reply) => reply(runJob(request)),
  cancel: () => {},
};
