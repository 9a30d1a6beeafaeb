/// <reference lib="dom" />
import { runJob } from "../lib/features/run_job.ts";

// The entry of the site's worker.
onmessage = ({ data }) => postMessage(runJob(data));
