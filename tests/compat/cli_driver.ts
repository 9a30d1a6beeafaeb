// Runs a checkout's cli.ts once for each of several calls, all in this process.
import { holdWorld, STEP_MS } from "./world.ts";

const { cli, calls, start, isKilled } = JSON.parse(Deno.args[0]);
const world = holdWorld(start);
const { exit, stdin, stdout, stderr } = Deno;
const read = stdin.read.bind(stdin);

// Input comes a byte at a time, so that each line takes a while to type.
stdin.read = async (buffer) => {
  const count = await read(buffer.subarray(0, 1));
  if (count === null && isKilled) exit();
  if (count && buffer[0] === 10) world.wait(STEP_MS);
  return count;
};

for (const [at, args] of calls.entries()) {
  let status;
  Object.defineProperty(Deno, "args", { value: args, configurable: true });
  Deno.exit = (code) => void (status = code);
  await import(`${cli}?${at}`);
  const mark = new TextEncoder().encode(`\0${status}\0`);
  for (const stream of [stdout, stderr]) stream.writeSync(mark);
}
exit();
