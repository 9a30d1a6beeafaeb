import { type Cell, neighbours } from "../engine/grid.ts";
import { COVERED, FLAGGED, isOpen } from "../engine/position.ts";
import { type Board, nearestOf, regionsOf, roomAround } from "./board.ts";
import type { MarkGroup } from "./groups.ts";
import { median } from "./pixels.ts";

/** How far a tile looks from a covered cell and from an open one. */
export type Distances = Readonly<{ toCovered: number; toOpen: number }>;

/**
 * Learns from the rules how covered and open cells look in this picture, and
 * compares each tile with both. The unit is the usual distance between them.
 * Returns nothing if they look the same.
 */
export function coverDistances(
  board: Board,
  groups: readonly MarkGroup[],
): Distances[] | undefined {
  const { tiles } = board;
  const all = [...tiles.keys()];
  const seeming = new Map(
    groups.flatMap(({ cells, seems = COVERED }) =>
      cells.map((cell) => [cell, seems])
    ),
  );
  const digits = all.filter((cell) => isOpen(seeming.get(cell) ?? COVERED));
  const flags = all.filter((cell) => seeming.get(cell) === FLAGGED);
  // A zero opens its neighbours, so blanks that touch are all zeros or all covered.
  const regions = regionsOf(board, all.filter((cell) => !seeming.has(cell)));
  const needed = regions.filter((it) => cannotBeZeros(board, seeming, it));

  const toDigit = nearestOf(tiles, digits);
  const blanks = regions.flat();
  // A small part of a board may prove nothing. Then the odd tiles are covered.
  const oddest = blanks.map(toDigit).reduce((a, b) => Math.max(a, b), 0);
  const odd = blanks.filter((cell) => toDigit(cell) > oddest * 0.7);
  const proved = [needed.flat(), flags].find(({ length }) => length > 0) ?? odd;
  // Yet a zero borders a covered cell where a flag once stopped an opening.
  const usual = median(proved.map(toDigit));
  const isUnlikeDigits = (cell: Cell): boolean => toDigit(cell) > usual / 3;
  const toProved = nearestOf(tiles, proved.filter(isUnlikeDigits));
  const unit = median(digits.map(toProved));
  if (!(unit > 2 && unit < Infinity)) return undefined;

  const covered = [...proved];
  const open = [...digits];
  for (const region of regions.filter(({ length }) => length > 2)) {
    const isCovered = median(region.map(toProved)) < unit / 2;
    for (const cell of region) (isCovered ? covered : open).push(cell);
  }
  const toCovered = nearestOf(tiles, covered.filter(isUnlikeDigits));
  const toOpen = nearestOf(
    tiles,
    open.filter((it) => toCovered(it) > unit / 3),
  );
  return all.map((cell) => ({
    toCovered: toCovered(cell) / unit,
    toOpen: toOpen(cell) / unit,
  }));
}

/** Whether flags touch some blank cells, or numbers need them for their mines. */
function cannotBeZeros(
  board: Board,
  seeming: ReadonlyMap<Cell, number>,
  region: readonly Cell[],
): boolean {
  const inside = new Set(region);
  const around = [...new Set(region.flatMap((it) => neighbours(board, it)))]
    .filter((cell) => !inside.has(cell));
  const wouldBeOpen = (cell: Cell): boolean =>
    inside.has(cell) || isOpen(seeming.get(cell) ?? COVERED);
  const objecting = around.filter((cell) => {
    const shown = seeming.get(cell)!;
    return shown === FLAGGED ||
      isOpen(shown) && shown > roomAround(board, cell, wouldBeOpen);
  });
  // One misread mark must not turn a large opening into covered cells.
  return objecting.length > around.length / 8;
}
