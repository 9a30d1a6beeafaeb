import { difficultyOf } from "../../lib/engine/difficulty.ts";
import { ziniOf } from "../../lib/engine/zini.ts";
import { readSource } from "../../lib/formats/source.ts";
import { writeSource } from "../../lib/formats/write.ts";
import { seededBoard } from "../formats/arbitraries.ts";
import { CLI } from "../support/cli.ts";
import {
  hasSharedData,
  sharedFile,
  sharedJson,
} from "../support/shared_data.ts";

const COUNT = 1000;

for (const side of [200, 1000]) {
  const layout = seededBoard({
    width: side,
    height: side,
    mines: side ** 2 / 5,
  });
  const group = `measures of ${side}x${side}`;
  Deno.bench("3BV", { group, baseline: true }, () => {
    difficultyOf(layout);
  });
  Deno.bench("ZiNi", { group }, () => {
    ziniOf(layout);
  });
}

/** The real Expert replays, each time a little slower, so that no two are the same. */
function writeReplays(folder) {
  const sources = sharedJson("replays/expected.json").files
    .filter(({ file }) => file.includes("expert"))
    .map(({ file }) =>
      readSource(Deno.readFileSync(sharedFile(`replays/${file}`)))
    );
  for (let at = 0; at < COUNT; at++) {
    const { recording } = sources[at % sources.length];
    const moves = recording.moves
      .map((move) => ({ ...move, ms: move.ms * (1 + at / COUNT) }));
    const source = { format: "json", recording: { ...recording, moves } };
    Deno.writeFileSync(`${folder}/${at}.evf`, writeSource(source, "evf"));
  }
}

function run(home, ...args) {
  const { success, stderr } = new Deno.Command(CLI[0], {
    args: [...CLI.slice(1), ...args],
    env: { MINESWEEPER_HOME: home },
  }).outputSync();
  if (!success) throw new Error(new TextDecoder().decode(stderr));
}

if (hasSharedData) {
  const folder = Deno.makeTempDirSync({ prefix: "minesweeper-" });
  addEventListener(
    "unload",
    () => Deno.removeSync(folder, { recursive: true }),
  );
  const home = `${folder}/.home`;
  writeReplays(folder);
  run(home, "import", folder);
  run(home, "insights");
  const options = { group: "insights on 1,000 Expert games", n: 3, warmup: 0 };
  Deno.bench("history --limit 1", { ...options, baseline: true }, () => {
    run(home, "history", "--limit", "1");
  });
  Deno.bench("the first time", options, () => {
    Deno.removeSync(`${home}/insights.json`);
    run(home, "insights");
  });
  Deno.bench("the second time", options, () => run(home, "insights"));
  // A new win adds one game to the tally, but the latest wins are all read again.
  Deno.bench("after a win", options, () => {
    const path = `${home}/insights.json`;
    const stored = JSON.parse(Deno.readTextFileSync(path));
    Deno.writeTextFileSync(path, JSON.stringify({ ...stored, found: [] }));
    run(home, "insights");
  });
}
