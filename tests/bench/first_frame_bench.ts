import { exec, ROOT } from "../support/cli.ts";

const folder = Deno.makeTempDirSync();
addEventListener("unload", () => Deno.removeSync(folder, { recursive: true }));

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Times a command in a pseudo-terminal until it prints the key bar's last word. */
async function untilFirstFrame(command) {
  const since = performance.now();
  const child = new Deno.Command("script", {
    args: ["-qc", `exec ${command}`, "/dev/null"],
    env: { MINESWEEPER_HOME: `${folder}/first`, TERM: "xterm-256color" },
    stdin: "piped",
    stdout: "piped",
  }).spawn();
  let text = "";
  let ms;
  for await (const piece of child.stdout.pipeThrough(new TextDecoderStream())) {
    if (ms || !(text += piece).includes("quit")) continue;
    ms = performance.now() - since;
    // Each command has ended before the next is timed.
    await new Blob(["q"]).stream().pipeTo(child.stdin).catch(() => {});
  }
  await child.status;
  return ms;
}

if (Deno.build.os === "linux") {
  const deno = `'${Deno.execPath()}' run`;
  Deno.writeTextFileSync(`${folder}/empty.ts`, 'console.log("quit");');
  await exec([Deno.execPath(), "task", "install"], {
    cwd: ROOT,
    env: { DENO_INSTALL_ROOT: folder },
  });
  const commands = {
    "the terminal alone": "echo quit",
    "an empty deno run": `${deno} ${folder}/empty.ts`,
    "deno run -P cli.ts": `${deno} -P '${ROOT}cli.ts'`,
    "the installed command": `${folder}/bin/minesweeper`,
    "deno task play": `'${Deno.execPath()}' task -c '${ROOT}deno.json' play`,
  };
  const times = Object.values(commands).map(() => []);
  for (let round = 0; round < 21; round++) {
    for (const [at, command] of Object.values(commands).entries()) {
      times[at].push(await untilFirstFrame(command));
    }
  }
  const [overhead, ...medians] = times.map(median);
  Object.keys(commands).slice(1).forEach((name, at) => {
    const ms = medians[at] - overhead;
    console.log(
      `First frame, ${name}: ${ms.toFixed(0)} ms, ${
        (ms / (medians[0] - overhead)).toFixed(2)
      }x`,
    );
  });
}
