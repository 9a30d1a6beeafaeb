/// <reference lib="dom" />
import { runJob } from "../lib/features/run_job.ts";
import { startPage } from "./page.ts";
import { pageRunner } from "./runner.ts";

// The entry of the page as one file. It makes its worker from this same script.
if (globalThis.document) {
  startPage(pageRunner(document.currentScript!.textContent));
} else onmessage = ({ data }) => postMessage(runJob(data));
