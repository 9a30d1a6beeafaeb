import type { Cell } from "../engine/grid.ts";
import type { Layout } from "../engine/layout.ts";
import { type Random, randomBelow } from "../engine/random.ts";
import type { Deducer } from "./deducer.ts";

/** Each move is checked by a whole game, so large boards are left as they are. */
const LARGEST_AREA = 2500;
const STEPS = 1e5;
const STEPS_PER_PICK = 5;
/** A move is worth checking if it parts this many touching pairs of mines. */
const LEAST_GAIN = 3;

/**
 * Returns the layout in `game` with mines moved out of the clumps that repair
 * leaves, until they touch no more often than chance or the steps run out.
 */
export function thin(
  game: Deducer,
  opening: readonly Cell[],
  passes: (layout: Layout) => boolean,
  random: Random,
): Layout {
  const layout = game.layout();
  const { width, mines, mined } = layout;
  const area = mined.length;
  if (area > LARGEST_AREA) return layout;
  // Rows wrap round here, which is near enough for a matter of looks.
  const touching = (cell: Cell): number =>
    (mined[cell - 1] ?? 0) + (mined[cell + 1] ?? 0) +
    (mined[cell - width] ?? 0) + (mined[cell + width] ?? 0);
  let excess = mined.reduce(
    (pairs, mine, cell) => pairs + mine * touching(cell) / 2,
    -2 * mines ** 2 / area,
  );
  game.retry(STEPS, () => {
    if (excess <= 0) return true;
    game.steps += STEPS_PER_PICK;
    const from = randomBelow(random, area);
    const to = randomBelow(random, area);
    const gain = mined[from] > mined[to] ? touching(from) - touching(to) : 0;
    if (gain < LEAST_GAIN || opening.includes(to)) return false;
    [mined[from], mined[to]] = [0, 1];
    if (passes(layout)) excess -= gain;
    else [mined[from], mined[to]] = [1, 0];
    return false;
  });
  return layout;
}
