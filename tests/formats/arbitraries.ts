import * as fc from "fast-check";
import { seededRandom } from "../../lib/engine/random.ts";
import { randomBoard } from "../../lib/generator/random_board.ts";

export const seededBoard = (spec, seed = "formats") =>
  randomBoard(spec, [], seededRandom(seed));

/** Layouts of every density, up to `side` cells a side. */
export const layouts = (side) =>
  fc.tuple(
    fc.integer({ min: 2, max: side }),
    fc.integer({ min: 1, max: side }),
    fc.nat(),
  ).map(([width, height, seed]) => {
    const mines = 1 + seed % (width * height - 1);
    return seededBoard({ width, height, mines }, `${seed}`);
  });

/** Return its promise from the test, or a failure goes unnoticed. */
export const check = (property, numRuns = 200) =>
  fc.assert(property, { seed: 5, numRuns });
