// Runs the game for `deno task play`, which on its own would break two things:
// it changes folder, and it never stops, so Ctrl-Z would not reach the shell.
// It imports nothing from `node:`, which would delay the game by a third.
import { LAZILY, setUp } from "./setup.ts";

const WHOLE_JOB = 0;
const PASSED_ON = ["SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM"] as const;

function isStopped(pid: number): boolean {
  if (Deno.build.os === "linux") {
    return /\) T /.test(Deno.readTextFileSync(`/proc/${pid}/stat`));
  }
  const { stdout } = new Deno.Command("ps", {
    args: ["-o", "stat=", "-p", `${pid}`],
  }).outputSync();
  return new TextDecoder().decode(stdout).trim().startsWith("T");
}

function whileRunning(signal: Deno.Signal, react: () => void): void {
  Deno.addSignalListener(signal, () => {
    try {
      react();
    } catch {
      // The game has just ended.
    }
  });
}

await setUp();
const cli = new URL("../cli.ts", import.meta.url).href;
const allowed = Deno.env.get("MINESWEEPER_ALLOW_ALL") ? "--allow-all" : "-P";
const game = new Deno.Command(Deno.execPath(), {
  args: ["run", "--quiet", LAZILY, allowed, cli, ...Deno.args],
  cwd: Deno.env.get("INIT_CWD"),
}).spawn();
if (Deno.build.os !== "windows") {
  for (const signal of PASSED_ON) whileRunning(signal, () => game.kill(signal));
  whileRunning("SIGCHLD", () => {
    if (isStopped(game.pid)) Deno.kill(WHOLE_JOB, "SIGSTOP");
  });
}
Deno.exit((await game.status).code);
