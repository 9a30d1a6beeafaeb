import { playGames } from "../../lib/terminal/autoplay.ts";
import { LEVELS } from "../../lib/engine/levels.ts";
import { analyze } from "../../lib/solver/analyze.ts";
import { scattered } from "../solver/brute_force.ts";
import { position } from "../support/boards.ts";
import { hasSharedData, sharedJson } from "../support/shared_data.ts";

const references = hasSharedData ? sharedJson("positions.json") : [];
const named = (prefix) =>
  references.filter(({ name }) => name.startsWith(prefix));

const expert = named("expert").map(({ mines, rows }) =>
  position(mines, ...rows)
);
let turn = 0;
Deno.bench("analyze, mid-game Expert", { ignore: !hasSharedData }, () => {
  analyze(expert[turn++ % expert.length]);
});

for (const { name, mines, rows } of named("hard")) {
  const shown = position(mines, ...rows);
  Deno.bench(`analyze, ${name}`, () => void analyze(shown));
}

for (const side of [100, 316, 1000]) {
  const spec = {
    width: side,
    height: side,
    mines: Math.round(side * side / 5),
  };
  const { position: shown } = scattered(spec, 0.03, "bench");
  const options = { n: 3, warmup: 1 };
  Deno.bench(`analyze, ${side}x${side} with scattered clues`, options, () => {
    analyze(shown);
  });
}

let from = 0;
Deno.bench("autoplay, 100 Expert games", () => {
  const rules = { mode: "random", firstClick: "safe", seed: "bench" };
  playGames({ ...LEVELS.expert, ...rules, from: from += 100, count: 100 });
});
