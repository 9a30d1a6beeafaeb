import { areaOf, type BoardSpec, type Cell } from "../engine/grid.ts";
import { cluesOf, type Layout } from "../engine/layout.ts";
import { coveredPosition } from "../engine/position.ts";
import { type Random } from "../engine/random.ts";
import { analyze } from "../solver/analyze.ts";
import { Deducer } from "./deducer.ts";
import { type FirstClick, randomBoard, sparedCells } from "./random_board.ts";
import { repair } from "./repair.ts";

export const LOGICS = ["basic", "pairs", "deep"] as const;

/** The hardest step a board needs: one clue, two, or more or the mine count. */
export type Logic = (typeof LOGICS)[number];

export function noGuessBoard(
  spec: BoardSpec,
  start: Cell,
  firstClick: FirstClick,
  logic: Logic | undefined,
  random: Random,
): Layout | undefined {
  const game = new Deducer(spec);
  const area = areaOf(spec);
  const opening = sparedCells(spec, start, "opening");
  const tries = Math.ceil(1e6 / area);
  if (spec.mines ** 3 / area ** 2 < 8) {
    for (let left = tries; left > 0; left--) {
      const layout = randomBoard(spec, opening, random);
      const needs = grade(game, layout, start, logic ?? "pairs");
      if (needs && needs === (logic ?? needs)) return layout;
    }
  }
  for (let left = tries + 20; left > 0; left--) {
    game.begin(randomBoard(spec, opening, random), start);
    if (!repair(game, logic !== "basic", random)) continue;
    const layout = game.layout();
    if (!logic || grade(game, layout, start, logic) === logic) return layout;
  }
}

/** Returns the hardest step that a board needs, if it is within `limit`. */
function grade(
  game: Deducer,
  layout: Layout,
  start: Cell,
  limit: Logic,
): Logic | undefined {
  game.begin(layout, start);
  if (game.run(false)) return "basic";
  if (limit === "basic") return;
  if (game.run(true)) return "pairs";
  if (limit === "pairs") return;
  const position = coveredPosition(layout);
  const clues = cluesOf(layout);
  let shown = 0;
  do {
    for (; shown < game.opened; shown++) {
      const cell = game.cellOf(game.order[shown]);
      position.cells[cell] = clues[cell];
    }
    const { safe } = analyze(position);
    if (safe.length === 0) return;
    for (const cell of safe) game.decide(game.spotOf(cell));
  } while (!game.run(true));
  return "deep";
}
