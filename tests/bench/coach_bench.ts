import { makeDrill } from "../../lib/coach/drill.ts";
import { DRILL_KINDS } from "../../lib/coach/drill_kinds.ts";
import { hintFor } from "../../lib/coach/hint.ts";
import { review } from "../../lib/coach/review.ts";
import { Game, STANDARD_RULES } from "../../lib/engine/game.ts";
import { playOut } from "../../lib/engine/recording.ts";
import { readSource } from "../../lib/formats/source.ts";
import { deal } from "../../lib/generator/deal.ts";
import { hasSharedData, sharedFile } from "../support/shared_data.ts";

const REPLAYS = { Expert: "avf-expert-1.avf", "60x36": "evf-custom-1.evf" };

for (const [name, file] of hasSharedData ? Object.entries(REPLAYS) : []) {
  const bytes = Deno.readFileSync(sharedFile(`replays/${file}`));
  const { recording } = readSource(bytes, file);
  const group = `${name} replay`;
  Deno.bench("play the moves", { group, baseline: true }, () => {
    playOut(recording);
  });
  Deno.bench(`review ${name}`, { group }, () => {
    review(recording);
  });
  const moves = recording.moves.slice(0, recording.moves.length / 2);
  const { position } = playOut({ ...recording, moves });
  Deno.bench(`hint halfway through ${name}`, () => {
    hintFor(position, moves.at(-1).cell);
  });
}

/** Opens every safe cell in reading order, so about one move in 25 is a guess. */
function cellBesideCell(side) {
  const layout = deal({
    width: side,
    height: side,
    mines: Math.round(side * side * 99 / 480),
    mode: "random",
    firstClick: "opening",
    seed: "a",
    start: 0,
  });
  const game = new Game(layout);
  const moves = [...layout.mined.keys()]
    .map((cell) => ({ kind: "open", cell, ms: cell }))
    .filter((move) => !layout.mined[move.cell] && game.play(move));
  return { layout, rules: STANDARD_RULES, moves };
}

for (const side of [100, 316]) {
  const recording = cellBesideCell(side);
  const options = {
    group: "review of ten times the board",
    baseline: side === 100,
  };
  Deno.bench(`review ${side}x${side}`, options, () => {
    review(recording);
  });
}

for (const kind of DRILL_KINDS) {
  let seed = 0;
  Deno.bench(`make a ${kind} drill`, { group: "drills" }, () => {
    makeDrill(kind, `${seed++}`);
  });
}
