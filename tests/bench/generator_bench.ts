import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { dealPuzzle } from "../../lib/coach/ladder.ts";
import { deal, dealWithStart } from "../../lib/generator/deal.ts";
import { LOGICS } from "../../lib/generator/modes.ts";

const ROOT = new URL("../../", import.meta.url);

const peer = [...(Deno.env.get("PATH") ?? "").split(delimiter), "/usr/games"]
  .map((folder) => join(folder, "sgt-mines"))
  .find(existsSync);

function run(program, args, stdout = "null") {
  const result = new Deno.Command(program, { args, cwd: ROOT, stdout })
    .outputSync();
  if (!result.success) throw new Error(new TextDecoder().decode(result.stderr));
  return result;
}

// Whole commands, start-up and printing included. The peer takes seconds a run.
for (
  const [size, mines, count] of [
    ["30x16", 99, 3000],
    ["30x16", 170, 200],
    ["100x100", 2000, 60],
  ]
) {
  const group = `${count} no-guess boards, ${size} with ${mines} mines`;
  const options = { group, n: 2, warmup: 0 };
  const command = `run -P cli.ts generate --mode no-guess --size ${size} ` +
    `--mines ${mines} --count ${count} --seed bench`;
  Deno.bench("minesweeper generate", { ...options, baseline: true }, () => {
    run(Deno.execPath(), command.split(" "));
  });
  Deno.bench("sgt-mines --generate", { ...options, ignore: !peer }, () => {
    run(peer, ["--generate", `${count}`, `${size}n${mines}`]);
  });
}

const requestFor = (width, height, mines) => ({
  width,
  height,
  mines,
  mode: "no-guess",
  firstClick: "opening",
  start: Math.floor(height / 2) * width + Math.floor(width / 2),
});

function benchDeal(name, group, request) {
  let boards = 0;
  Deno.bench(name, { group }, () => {
    deal({ ...request, seed: `bench ${boards++}` });
  });
}

/** How far one board raises the resident memory of a fresh process, compiling included. */
function megabytesFor(request) {
  const script = `
    import { deal } from "./lib/generator/deal.ts";
    const request = ${JSON.stringify({ ...request, seed: "bench" })};
    const before = Deno.memoryUsage().rss;
    deal(request);
    console.log((Deno.memoryUsage().rss - before) / 1e6);`;
  const { stdout } = run(Deno.execPath(), ["eval", script], "piped");
  return Math.round(parseFloat(new TextDecoder().decode(stdout)));
}

for (const side of [100, 200, 500, 1000]) {
  const request = requestFor(side, side, side ** 2 / 5);
  const name = `${side}x${side}, memory +${megabytesFor(request)} MB`;
  benchDeal(name, "one no-guess board, 20% mines", request);
}

for (const logic of LOGICS) {
  const request = { ...requestFor(30, 16, 99), logic };
  benchDeal(logic, "one Expert board by logic", request);
}

// Deno reports no median, so it goes in the group's name, as CPU time.
for (
  const [name, width, height, mines, hardSteps] of [
    ["puzzle", 8, 8, 20, 4],
    ["evil", 30, 20, 130, 10],
  ]
) {
  const request = { ...requestFor(width, height, mines), hardSteps };
  const times = Array.from({ length: 100 }, (_, i) => {
    const before = process.cpuUsage();
    dealWithStart({ ...request, seed: `bench ${i}` });
    const { user, system } = process.cpuUsage(before);
    return Math.round((user + system) / 1000);
  }).sort((a, b) => a - b);
  const group = `${name}, of 100: median ${times[50]} ms, slowest ${
    times[99]
  } ms`;
  benchDeal("no hard steps", group, { ...request, hardSteps: 0 });
  benchDeal(`${hardSteps} hard steps`, group, request);
}

for (const rating of [500, 1000, 1500, 1900]) {
  let boards = 0;
  Deno.bench(`rated ${rating}`, { group: "one puzzle of the ladder" }, () => {
    dealPuzzle(rating, `bench ${boards++}`);
  });
}
