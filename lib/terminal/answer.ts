import { messageOf } from "../base/wording.ts";
import type { JobReply, JobRequest } from "../controller/jobs.ts";
import { runJob } from "../features/run_job.ts";
import { type AutoplayBatch, playGames } from "./autoplay.ts";

/** Does one of the controller's jobs, or plays a batch of autoplay. */
export function answer(request: JobRequest | AutoplayBatch): JobReply {
  if ("name" in request) return runJob(request);
  try {
    return { value: playGames(request) };
  } catch (error) {
    return { error: messageOf(error) };
  }
}
