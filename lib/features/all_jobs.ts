// What a worker runs.
export * as play from "./play/jobs.ts";
export * as daily from "./daily/jobs.ts";
export * as replay from "./replay/jobs.ts";
export * as course from "./course/jobs.ts";
export * as editor from "./editor/jobs.ts";
export * as insights from "./insights/jobs.ts";
