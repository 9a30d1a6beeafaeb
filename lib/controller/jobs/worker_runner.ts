import type { JobRunner } from "./jobs.ts";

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
