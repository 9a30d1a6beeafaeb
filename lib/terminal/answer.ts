import { messageOf } from "../base/wording.ts";
import { type AutoplayBatch, playGames } from "./autoplay.ts";
import { type JobReply, type JobRequest, runJob } from "../controller/jobs.ts";

/** Does one of the controller's jobs, or plays a batch of autoplay. */
export function answer(request: JobRequest | AutoplayBatch): JobReply {
  if ("name" in request) return runJob(request);
  try {
    return { value: playGames(request) };
  } catch (error) {
    return { error: messageOf(error) };
  }
}
