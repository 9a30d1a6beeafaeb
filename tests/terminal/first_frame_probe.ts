// Preloaded into the game, it stands in for a terminal. It prints the modules
// that were loaded when the first board was drawn, and that frame.
import { registerHooks } from "node:module";

const modules = [];
registerHooks({
  load(url, context, next) {
    modules.push(url);
    return next(url, context);
  },
});

Deno.stdin.isTerminal = Deno.stdout.isTerminal = () => true;
Deno.stdin.setRaw = () => {};
Deno.stdin.read = () => new Promise(() => {});
Deno.consoleSize = () => ({ columns: 80, rows: 24 });
Deno.stdout.writeSync = (bytes) => {
  const frame = new TextDecoder().decode(bytes);
  if (!frame.includes("Mines")) return bytes.length;
  console.log(JSON.stringify({ modules, frame }));
  Deno.exit();
};
