import { type AutoplayBatch, playGames } from "../controller/autoplay.ts";
import { type JobReply, type JobRequest, runJob } from "../controller/jobs.ts";
import { messageOf } from "../controller/wording.ts";
import { LOADED } from "./spawn.ts";

function answer(request: JobRequest | AutoplayBatch): JobReply {
  if ("name" in request) return runJob(request);
  try {
    return { value: playGames(request) };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

/** Answers the controller's jobs, and batches of autoplay. */
export function serve(): void {
  const scope = globalThis as unknown as Worker;
  scope.onmessage = ({ data }) => scope.postMessage(answer(data));
  scope.postMessage(LOADED);
}
