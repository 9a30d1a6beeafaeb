/// <reference lib="dom" />
import { runJob } from "../lib/features/run_job.ts";
import { startPage } from "./page.ts";

// The page makes its worker from this same script, so nothing is bundled twice.
if (globalThis.document) startPage(document.currentScript!.textContent);
else onmessage = ({ data }) => postMessage(runJob(data));
