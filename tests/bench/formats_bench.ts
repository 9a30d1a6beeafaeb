import { fileURLToPath } from "node:url";
import { factsOf } from "../../lib/formats/facts.ts";
import { decodeGameId, encodeGameId } from "../../lib/formats/game_id.ts";
import { readSource } from "../../lib/formats/source.ts";
import { seededBoard } from "../formats/arbitraries.ts";
import {
  hasSharedData,
  sharedFile,
  sharedJson,
} from "../support/shared_data.ts";

const COUNT = 1000;
const CLI = fileURLToPath(new URL("../../cli.ts", import.meta.url));
const OPTIONS = { ignore: !hasSharedData, n: 3, warmup: 0 };

/** The real Expert replays, over and over. */
function expertPaths() {
  const paths = sharedJson("replays/expected.json").files
    .filter(({ file }) => file.includes("expert"))
    .map(({ file }) => fileURLToPath(sharedFile(`replays/${file}`)));
  return Array.from({ length: COUNT }, (_, i) => paths[i % paths.length]);
}

Deno.bench("readSource and factsOf, 1,000 Expert replays", OPTIONS, () => {
  for (const path of expertPaths()) {
    factsOf(readSource(Deno.readFileSync(path), path));
  }
});

Deno.bench("info --json, 1,000 Expert replays", OPTIONS, () => {
  const { stdout, stderr } = new Deno.Command(Deno.execPath(), {
    args: ["run", "-P", CLI, "info", "--json", ...expertPaths()],
  }).outputSync();
  const lines = new TextDecoder().decode(stdout).trim().split("\n");
  if (lines.length !== COUNT) throw new Error(new TextDecoder().decode(stderr));
});

const HUGE = seededBoard({ width: 1000, height: 1000, mines: 200_000 });
const HUGE_ID = encodeGameId(HUGE);

Deno.bench("encodeGameId, 1000x1000 with 200,000 mines", () => {
  encodeGameId(HUGE);
});

Deno.bench("decodeGameId, 1000x1000 with 200,000 mines", () => {
  decodeGameId(HUGE_ID);
});
