import { type Phrase, phraseOf } from "../base/message.ts";
import { isRefusal } from "../base/refusal.ts";
import { common } from "./en.ts";
import {
  type JobReply,
  type JobRunner,
  NOT_LOADED,
  type Work,
} from "./jobs.ts";

/** Work that ends sooner than this would only make its label flicker. */
const QUIET_MS = 150;

type Task = () => void;

type Hooks = Readonly<{
  now: () => number;
  /** Called after each task. */
  onStep: () => void;
  /** Called when a job that was out has been dealt with. */
  onReply: () => void;
  /** `retry` is given if some code did not load, and goes on from there. */
  onRefusal: (reason: Phrase, retry?: () => void) => void;
}>;

/** Runs tasks in order. While a job is out, later tasks wait for it. */
export class Queue {
  #runner: JobRunner;
  #hooks: Hooks;
  #tasks: Task[] = [];
  /** What earlier tasks have asked for, which goes before the other tasks. */
  #owed: Task[] = [];
  /** What the running task has asked for, which goes before all. */
  #followUps: Task[] = [];
  #job?: { label: Phrase; since: number; onCancel?: () => void };
  #isDraining = false;

  constructor(runner: JobRunner, hooks: Hooks) {
    this.#runner = runner;
    this.#hooks = hooks;
  }

  get isBusy(): boolean {
    return this.#job !== undefined;
  }

  /** The label of a job that has become slow, or the time until it will be. */
  get progress(): Readonly<{ busy?: Phrase; refreshMs?: number }> {
    if (!this.#job) return {};
    const refreshMs = this.#job.since + QUIET_MS - this.#hooks.now();
    return refreshMs > 0 ? { refreshMs } : { busy: this.#job.label };
  }

  /** Adds a task at the end or, from inside another task, right after that one. */
  add(task: Task): void {
    (this.#isDraining ? this.#followUps : this.#tasks).push(task);
    this.#drain();
  }

  /** Runs a task as a part of the one in hand, or else in its turn. */
  run(task: Task): void {
    if (this.#isDraining) task();
    else this.add(task);
  }

  work: Work = ({ feature, name, label }, args, then, onCancel) =>
    this.add(() =>
      this.#start(
        { label, onCancel },
        (reply) => this.#runner.start({ feature, name, args }, reply),
        then,
      )
    );

  /** Holds later tasks back until `then` has had what is loading. */
  wait<T>(load: () => Promise<T>, then: (value: T) => void): void {
    const begin = (reply: (reply: JobReply) => void): void =>
      void load().then((value) => reply({ value }), () => reply(NOT_LOADED));
    this.add(() => this.#start({ label: common.loading }, begin, then));
  }

  /** Drops the job under way and every task that waits for it. */
  cancel(): void {
    this.#runner.cancel();
    this.#job?.onCancel?.();
    this.#clear();
  }

  #clear(): void {
    this.#job = undefined;
    this.#tasks = [];
    this.#owed = [];
    this.#followUps = [];
  }

  #start<T>(
    work: Readonly<{ label: Phrase; onCancel?: () => void }>,
    begin: (reply: (reply: JobReply) => void) => void,
    then: (result: T) => void,
  ): void {
    const job = this.#job = { ...work, since: this.#hooks.now() };
    begin(({ value, error, isMissing }) => {
      if (this.#job !== job) return;
      this.#job = undefined;
      if (error === undefined) this.#owed.unshift(() => then(value as T));
      else {
        const again = [() => this.#start(work, begin, then), ...this.#owed];
        const retry = (): void => again.forEach((task) => this.add(task));
        // Waiting moves were meant for a board that the job did not make.
        this.#clear();
        this.#hooks.onRefusal(error, isMissing ? retry : undefined);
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
      while (!this.#job) {
        const task = this.#owed.shift() ?? this.#tasks.shift();
        if (!task) break;
        this.#runOne(task);
      }
    } catch (fault) {
      this.#clear();
      throw fault;
    } finally {
      this.#isDraining = false;
    }
  }

  #runOne(task: Task): void {
    try {
      task();
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.#hooks.onRefusal(phraseOf(error));
    }
    this.#hooks.onStep();
    this.#owed.unshift(...this.#followUps.splice(0));
  }
}
