// Every `deno task play` waits for this, so it leaves out `node:fs`, which is slow to load.
import config from "../deno.json" with { type: "json" };

/** Without this flag, Deno first reads every module that an `import()` names. */
export const LAZILY = "--unstable-lazy-dynamic-imports";

const LINKED = `${import.meta.dirname}/../.offline`;
const STAND_INS = `${import.meta.dirname}/../.ci/offline`;
/** Silence for this long means that JSR is out of reach, and not just slow. */
const PATIENCE_MS = 4500;

async function canGetPackages(): Promise<boolean> {
  const packages = Object.values(config.imports)
    .filter((specifier) => specifier.startsWith("jsr:"));
  const child = new Deno.Command(Deno.execPath(), {
    args: ["cache", "--no-config", "--no-lock", ...packages],
    stdin: "null",
    stderr: "piped",
  }).spawn();
  const giveUp = (): void => child.kill("SIGKILL");
  let timer = setTimeout(giveUp, PATIENCE_MS);
  for await (const _progress of child.stderr) {
    clearTimeout(timer);
    timer = setTimeout(giveUp, PATIENCE_MS);
  }
  clearTimeout(timer);
  return (await child.status).success;
}

/** Returns the paths inside a folder, at any depth. */
function filesIn(folder: string): string[] {
  return [...Deno.readDirSync(folder)].flatMap(({ name, isDirectory }) =>
    isDirectory
      ? filesIn(`${folder}/${name}`).map((file) => `${name}/${file}`)
      : name
  );
}

/** An earlier copy may lack an export. Real packages have other files, and stay. */
function copyStandIns(linked: readonly string[]): void {
  const ours = filesIn(STAND_INS);
  if (linked.some((file) => !ours.includes(file))) return;
  for (const file of ours) {
    const text = Deno.readTextFileSync(`${STAND_INS}/${file}`);
    const copy = `${LINKED}/${file}`;
    if (linked.includes(file) && Deno.readTextFileSync(copy) === text) continue;
    Deno.mkdirSync(copy.replace(/[^/]+$/, ""), { recursive: true });
    Deno.writeTextFileSync(copy, text);
  }
}

/** Makes sure that the four JSR packages, or stand-ins for them, will load. */
export async function setUp(): Promise<void> {
  try {
    return copyStandIns(filesIn(LINKED));
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
  }
  if (await canGetPackages()) return;
  copyStandIns([]);
  console.error(
    "JSR is out of reach, so .offline/ now holds stand-ins for its packages: delete that folder to undo this",
  );
}

if (import.meta.main) await setUp();
