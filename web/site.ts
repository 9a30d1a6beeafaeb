/// <reference lib="dom" />
import { workerRunner } from "../lib/controller/jobs.ts";
import { listedParts } from "./loading.ts";
import { startPage } from "./page.ts";

// The entry of the site, whose other parts are files beside it.
startPage(workerRunner(() => new Worker(listedParts().worker)));
