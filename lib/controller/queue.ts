import { isRefusal } from "../base/refusal.ts";
import { type JobRequest, type JobRunner, JOBS, type Work } from "./jobs.ts";

/** Work that ends sooner than this would only make its label flicker. */
const QUIET_MS = 150;

type Task = () => void;

type Hooks = Readonly<{
  now: () => number;
  /** Called after each task. */
  onStep: () => void;
  /** Called when a job that was out has been dealt with. */
  onReply: () => void;
  onRefusal: (message: string) => void;
}>;

/** Runs tasks in order. While a job is out, later tasks wait for it. */
export class Queue {
  #runner: JobRunner;
  #hooks: Hooks;
  #tasks: Task[] = [];
  /** What the running task has asked for, which goes before the other tasks. */
  #followUps: Task[] = [];
  #job?: { label: string; since: number; onCancel?: () => void };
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

  /** Adds a task at the end or, from inside another task, right after that one. */
  add(task: Task): void {
    (this.#isDraining ? this.#followUps : this.#tasks).push(task);
    this.#drain();
  }

  work: Work = (name, args, then, onCancel) =>
    this.add(() =>
      this.#start({ name, args }, then as (result: unknown) => void, onCancel)
    );

  /** Drops the job under way and every task that waits for it. */
  cancel(): void {
    this.#runner.cancel();
    this.#job?.onCancel?.();
    this.#clear();
  }

  #clear(): void {
    this.#job = undefined;
    this.#tasks = [];
    this.#followUps = [];
  }

  #start(
    request: JobRequest,
    then: (result: unknown) => void,
    onCancel?: () => void,
  ): void {
    this.#job = {
      label: JOBS[request.name].label,
      since: this.#hooks.now(),
      onCancel,
    };
    this.#runner.start(request, ({ value, error }) => {
      this.#job = undefined;
      if (error === undefined) this.#tasks.unshift(() => then(value));
      else {
        // Waiting moves were meant for a board that the job did not make.
        this.#clear();
        this.#hooks.onRefusal(error);
      }
      if (this.#isDraining) return;
      this.#drain();
      this.#hooks.onReply();
    });
  }

  #drain(): void {
    if (this.#isDraining) return;
    this.#isDraining = true;
    try {
      while (!this.#job && this.#tasks.length > 0) this.#runNext();
    } catch (fault) {
      this.#clear();
      throw fault;
    } finally {
      this.#isDraining = false;
    }
  }

  #runNext(): void {
    try {
      this.#tasks.shift()?.();
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.#hooks.onRefusal(error.message);
    }
    this.#hooks.onStep();
    this.#tasks.unshift(...this.#followUps.splice(0));
  }
}
