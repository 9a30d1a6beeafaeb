// A line of a transcript is a step, a tab, and the fields that the step changed.
import { SCRIPTS, stepsOf } from "./controller_scripts.ts";
import { cellsOf, playerOf } from "./player.ts";
import { holdWorld } from "./world.ts";

/** Returns each cell of the board on show, with its chance of a mine. */
export function lookAt({ board, minesLeft }, { analyze, COVERED }) {
  const tiles = cellsOf(board).map(({ tile }) => tile);
  let risks = [];
  try {
    risks = analyze({
      width: board.width,
      height: board.height,
      mines: minesLeft + tiles.filter((it) => it === "flag").length,
      cells: tiles.map((it) => typeof it === "number" ? it : COVERED),
    }).mineProbability;
  } catch {
    // A lost game or an edited position may fit no layout.
  }
  return tiles.map((tile, cell) => ({ cell, tile, risk: risks[cell] ?? 1 }));
}

export async function recordController(library, folder) {
  Deno.mkdirSync(new URL("controller/", folder));
  for (const name of Object.keys(SCRIPTS)) {
    using world = holdWorld();
    const player = playerOf(library, world);
    const look = () => lookAt(player.controller.view, library);
    let [text, last] = ["", {}];
    for (const step of stepsOf(name, look)) {
      const fields = await player.take(step);
      const changed = Object.entries(fields).filter(([name, value]) =>
        JSON.stringify(value) !== JSON.stringify(last[name])
      );
      text += `${step}\t${JSON.stringify(Object.fromEntries(changed))}\n`;
      last = fields;
    }
    Deno.writeTextFileSync(new URL(`controller/${name}.txt`, folder), text);
  }
}

/** Yields each step of a transcript, with all the fields after it. */
export function* readTranscript(file) {
  let fields = {};
  for (const line of Deno.readTextFileSync(file).trimEnd().split("\n")) {
    const [step, changed] = line.split("\t");
    yield [step, fields = { ...fields, ...JSON.parse(changed) }];
  }
}
