// Cliffy reads the global `process` though it then uses `Deno`. Reading it loads
// Deno's Node layer, which takes nearly as long as starting Deno itself.
Reflect.deleteProperty(globalThis, "process");
