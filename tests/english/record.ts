// Holds what the player reads, through mod.ts and cli.ts alone.
//
//   deno task english          records again, after a deliberate change of wording
//   deno task english FOLDER   writes every line there instead, to compare two
//                              checkouts when only a hash differs
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { exec } from "../support/cli.ts";

const here = (name) => fileURLToPath(new URL(name, import.meta.url));

export const PARTS = ["coach", "screens", "terminal"];
export const RECORDED = here("recorded");

/** A process of its own lets a part have a fixed time zone and language. */
export async function englishOf(part, form = "brief") {
  const { code, out, err } = await exec(
    [Deno.execPath(), "run", "-A", "--quiet", here("print.ts"), part, form],
    { env: { TZ: "UTC", LC_ALL: "C.UTF-8" } },
  );
  if (code !== 0) throw new Error(`Cannot play the part "${part}": ${err}`);
  return out;
}

if (import.meta.main) {
  const [folder = RECORDED] = Deno.args;
  Deno.mkdirSync(folder, { recursive: true });
  await Promise.all(PARTS.map(async (part) => {
    const text = await englishOf(part, Deno.args.length ? "whole" : "brief");
    Deno.writeTextFileSync(join(folder, `${part}.txt`), text);
  }));
}
