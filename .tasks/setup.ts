import { cpSync, existsSync, readdirSync } from "node:fs";
import config from "../deno.json" with { type: "json" };

const LINKED = new URL("../.offline", import.meta.url);
const STAND_INS = new URL("../.ci/offline", import.meta.url);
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

/** An earlier copy may lack an export. Real packages have other files, and stay. */
function refreshStandIns(): void {
  const filesIn = (folder: URL): string[] =>
    readdirSync(folder, { recursive: true, encoding: "utf8" });
  const ours = filesIn(STAND_INS);
  if (filesIn(LINKED).every((file) => ours.includes(file))) {
    cpSync(STAND_INS, LINKED, { recursive: true });
  }
}

/** Makes sure that the four JSR packages, or stand-ins for them, will load. */
export async function setUp(): Promise<void> {
  if (existsSync(LINKED)) return refreshStandIns();
  if (await canGetPackages()) return;
  cpSync(STAND_INS, LINKED, { recursive: true });
  console.error(
    "JSR is out of reach, so .offline/ now holds stand-ins for its packages: delete that folder to undo this",
  );
}

if (import.meta.main) await setUp();
