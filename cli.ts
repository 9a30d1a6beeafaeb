// Workers start from this file too, so a bundle or a binary needs no second one.
if ("WorkerGlobalScope" in globalThis) {
  (await import("./lib/terminal/worker.ts")).serve();
} else {
  const { main } = await import("./lib/terminal/main.ts");
  Deno.exit(await main(Deno.args, import.meta.url));
}
