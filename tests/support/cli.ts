import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const CLI = [Deno.execPath(), "run", "--quiet", "-P", `${ROOT}cli.ts`];

/** Runs a program to its end, with no terminal. */
export async function exec(
  [program, ...args],
  { input = "", ...options } = {},
) {
  const child = new Deno.Command(program, {
    args,
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
    ...options,
  }).spawn();
  const writing = new Blob([input]).stream().pipeTo(child.stdin).catch(
    () => {},
  );
  const { code, stdout, stderr } = await child.output();
  await writing;
  const [out, err] = [stdout, stderr].map((it) => new TextDecoder().decode(it));
  return { code, out, err };
}

/** Runs a test in a new folder, which is also the game's data folder. */
export function inFolder(body) {
  return async () => {
    const folder = Deno.makeTempDirSync({ prefix: "minesweeper-" });
    const run = (args, input) =>
      exec([...CLI, ...Array.isArray(args) ? args : args.split(" ")], {
        input,
        cwd: folder,
        env: { MINESWEEPER_HOME: `${folder}/home` },
      });
    const json = async (args, input) => {
      const { code, out, err } = await run(`${args} --json`, input);
      if (code !== 0) throw new Error(err);
      return out.split("\n").filter(Boolean).map((line) => JSON.parse(line));
    };
    const write = (name, text) =>
      Deno.writeTextFileSync(`${folder}/${name}`, text);
    try {
      await body({ folder, run, json, write });
    } finally {
      Deno.removeSync(folder, { recursive: true });
    }
  };
}
