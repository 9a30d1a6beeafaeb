/// <reference lib="dom" />
import { type JobRunner, workerRunner } from "../lib/controller/jobs.ts";
import { INLINE_RUNNER } from "../lib/features/run_job.ts";

/** Runs jobs on a worker made from `script`, or in the page if that is forbidden. */
export function pageRunner(script: string): JobRunner {
  let url: string | undefined;
  let isForbidden = false;
  const { start, cancel, prepare } = workerRunner(() => {
    url ??= URL.createObjectURL(
      new Blob([script], { type: "text/javascript" }),
    );
    const worker = new Worker(url);
    // A host's security policy refuses a worker only after it is made.
    worker.addEventListener("error", () => isForbidden = true);
    return worker;
  });
  return {
    cancel,
    prepare: (request) => isForbidden || prepare!(request),
    start: (request, reply) => {
      const inline = (): void => INLINE_RUNNER.start(request, reply);
      if (isForbidden) return inline();
      try {
        start(request, (answer) => isForbidden ? inline() : reply(answer));
      } catch {
        isForbidden = true;
        inline();
      }
    },
  };
}
