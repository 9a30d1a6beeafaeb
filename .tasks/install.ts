// Installs a bundle, because a command from `deno install` would need the clone.
import { readdirSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { basename, delimiter, dirname, join, resolve } from "node:path";
import config from "../deno.json" with { type: "json" };
import { LAZILY } from "./setup.ts";
import { windowsLauncher } from "./windows_launcher.ts";

const wanted = resolve(
  Deno.env.get("INIT_CWD") ?? ".",
  Deno.env.get("DENO_INSTALL_ROOT") || join(homedir(), ".deno"),
);
const bin = basename(wanted) === "bin" ? wanted : join(wanted, "bin");
const builds = join(dirname(bin), "lib", "minesweeper");
const folder = join(builds, `version-${Date.now()}`);
const bundle = join(folder, "cli.js");
const allowed = Object.entries(config.permissions.default)
  .map(([kind, list]) => `--allow-${kind}${list === true ? "" : `=${list}`}`)
  .join(" ");
/** Without --quiet, Deno's progress bar erases the board as a worker starts. */
const RUN = `run --quiet --no-config --no-lock ${LAZILY}`;

const quoted = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

/** A player who came by `npx` has no `deno` on the PATH, but has this one. */
const SHELL_SCRIPT = `#!/bin/sh
deno=${quoted(Deno.execPath())}
[ -x "$deno" ] || deno=deno
allowed=${quoted(allowed)}
[ -z "$MINESWEEPER_ALLOW_ALL" ] || allowed=--allow-all
exec "$deno" ${RUN} $allowed ${quoted(bundle)} "$@"
`;

// The bundle is split, so that the first frame reads only its own part.
const { success } = await new Deno.Command(Deno.execPath(), {
  args: ["bundle", "--quiet", "--code-splitting", "--outdir", folder, "cli.ts"],
}).spawn().status;
if (!success) Deno.exit(1);
// The build before stays, as a game that is running still loads its parts.
// The first releases installed one file.
const earlier = readdirSync(builds).sort().filter((name) =>
  /^(cli\.js|version-\d+)$/.test(name) && name !== basename(folder)
);
for (const old of earlier.slice(0, -1)) {
  rmSync(join(builds, old), { recursive: true });
}

await Deno.mkdir(bin, { recursive: true });
const command = join(bin, "minesweeper");
await Deno.writeTextFile(command, SHELL_SCRIPT, { mode: 0o755 });
if (Deno.build.os === "windows") {
  await Deno.writeTextFile(
    `${command}.cmd`,
    windowsLauncher(bin, Deno.execPath(), RUN, allowed, bundle),
  );
}
console.log(`Installed ${command}`);
if (!Deno.env.get("PATH")?.split(delimiter).includes(bin)) {
  console.log(`Add ${bin} to your PATH to run it as minesweeper`);
}
