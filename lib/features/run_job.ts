import * as ALL_JOBS from "./all_jobs.ts";
import {
  type JobReply,
  type JobRequest,
  type JobRunner,
  replyTo,
} from "../controller/jobs.ts";

export function runJob(request: JobRequest): JobReply {
  return replyTo(ALL_JOBS, request);
}

/** Runs each job at once, on the caller's thread. */
export const INLINE_RUNNER: JobRunner = {
  start: (request, reply) => reply(runJob(request)),
  cancel: () => {},
};
