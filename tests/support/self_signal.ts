// Preloaded into a command, it sends that command a signal at an exact step.
import { DatabaseSync } from "node:sqlite";

const { signal, step, nth } = JSON.parse(Deno.readTextFileSync("signal.json"));
let count = 0;

function before(owner, method, isStep) {
  const original = owner[method];
  owner[method] = function (subject, ...rest) {
    if (isStep(subject) && ++count === nth) Deno.kill(Deno.pid, signal);
    return original.call(this, subject, ...rest);
  };
}

if (step === "commit") {
  before(DatabaseSync.prototype, "prepare", (sql) => sql === "COMMIT");
} else before(Deno, "removeSync", (path) => path.endsWith(".json"));

// However quick the machine is, long work pauses often, and so hears a signal.
let now = 0;
performance.now = () => now += 10;
