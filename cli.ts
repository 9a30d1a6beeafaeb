import { main } from "./lib/terminal/main.ts";
import { serve } from "./lib/terminal/worker.ts";

// Workers start from this file too, so a bundle or a binary needs no second one.
if ("WorkerGlobalScope" in globalThis) serve();
else Deno.exit(await main(Deno.args, import.meta.url));
