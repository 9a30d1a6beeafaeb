import { isRefusal } from "../../base/refusal.ts";
import type { Work } from "../activities/activity.ts";
import type { JobRunner, Jobs } from "./jobs.ts";
import { messageOf } from "../../base/wording.ts";

/** Work that ends sooner than this would only make its label flicker. */
const QUIET_MS = 150;

const LABELS: Partial<Record<keyof Jobs, string>> = {
  dailyBoard: "Making the board",
  deal: "Making the board",
  makeDrill: "Making a drill",
  odds: "Working out the odds",
  review: "Reviewing",
};

type Hooks = Readonly<{
  now: () => number;
  /** Called after each task and each job's result. */
  onStep: () => void;
  /** Called when a job's result has been dealt with. */
  onReply: () => void;
  onError: (message: string) => void;
}>;

/** Runs tasks in order. While a job is out, later tasks wait for it. */
export class WorkQueue {
  #runner: JobRunner;
  #hooks: Hooks;
  #tasks: (() => void)[] = [];
  #job?: { label: string; since: number };
  #isDraining = false;

  constructor(runner: JobRunner, hooks: Hooks) {
    this.#runner = runner;
    this.#hooks = hooks;
  }

  get isBusy(): boolean {
    return this.#job !== undefined;
  }

  /** The label of a job that has become slow, or the time until it will be. */
  get progress(): Readonly<{ busy?: string; refreshMs?: number }> {
    if (!this.#job) return {};
    const refreshMs = this.#job.since + QUIET_MS - this.#hooks.now();
    return refreshMs > 0 ? { refreshMs } : { busy: this.#job.label };
  }

  add(task: () => void): void {
    this.#tasks.push(task);
    this.#drain();
  }

  work: Work = (name, args, then) => {
    const since = this.#hooks.now();
    this.#job = { label: LABELS[name] ?? "Thinking", since };
    this.#runner.start({ name, args }, ({ value, error }) => {
      this.#job = undefined;
      // Waiting moves were meant for a board that the failed job did not make.
      if (error !== undefined) return this.#fail(error);
      this.#tasks.unshift(() => then(value as Parameters<typeof then>[0]));
      this.#drain();
      this.#hooks.onReply();
    });
  };

  /** Drops the job under way and every task that waits for it. */
  cancel(): void {
    this.#runner.cancel();
    this.#job = undefined;
    this.#tasks = [];
  }

  #fail(message: string): void {
    this.#tasks = [];
    this.#hooks.onError(message);
    this.#hooks.onReply();
  }

  #drain(): void {
    if (this.#isDraining) return;
    this.#isDraining = true;
    try {
      while (!this.#job && this.#tasks.length > 0) this.#runNext();
    } finally {
      this.#isDraining = false;
    }
  }

  #runNext(): void {
    try {
      this.#tasks.shift()?.();
    } catch (error) {
      // A refusal is for the player; any other error is a fault of ours.
      if (!isRefusal(error)) throw error;
      this.#hooks.onError(messageOf(error));
    }
    this.#hooks.onStep();
  }
}
