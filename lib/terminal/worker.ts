/** Starts a worker that will `serve`, and says when its modules have loaded. */
export function spawnWorker(entry: string, onLoaded?: () => void): Worker {
  const worker = new Worker(entry, { type: "module" });
  worker.addEventListener("message", (event) => {
    event.stopImmediatePropagation();
    onLoaded?.();
  }, { once: true });
  return worker;
}

/** Answers requests. It listens before it loads, or the first could be missed. */
export function serve(): void {
  const scope = globalThis as unknown as Worker;
  const loading = import("./answer.ts").then(({ answer }) => {
    scope.postMessage("loaded");
    return answer;
  });
  scope.onmessage = async ({ data }) =>
    scope.postMessage((await loading)(data));
}
