/** A worker's first message, which says that its modules have loaded. */
export const LOADED = "loaded";

export function spawnWorker(entry: string, onLoaded?: () => void): Worker {
  const worker = new Worker(entry, { type: "module" });
  worker.addEventListener("message", (event) => {
    event.stopImmediatePropagation();
    onLoaded?.();
  }, { once: true });
  return worker;
}
