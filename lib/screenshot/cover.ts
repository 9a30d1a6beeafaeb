import { type Cell, neighbours } from "../engine/grid.ts";
import { COVERED, FLAGGED, isOpen } from "../engine/position.ts";
import { type Board, nearestOf, regionsOf, roomAround } from "./board.ts";
import type { MarkGroup } from "./groups.ts";
import { distance, median } from "./pixels.ts";

/** How far a tile looks from a covered cell and from an open one. */
export type Distances = Readonly<{ toCovered: number; toOpen: number }>;

/** Tiles that differ less look the same. */
const FAINTEST = 2;

/**
 * Learns from the rules how covered and open cells look in this picture, and
 * compares each tile with both. The unit is the usual distance between them.
 * If they look the same, every tile is halfway.
 */
export function coverDistances(
  board: Board,
  groups: readonly MarkGroup[],
): Distances[] {
  const { tiles } = board;
  const all = [...tiles.keys()];
  const seeming = new Map(
    groups.flatMap(({ cells, kin, seems = kin > 2 ? FLAGGED : COVERED }) =>
      // A lone flag may be a misreading, so nothing is learnt from it.
      cells.map((
        cell,
      ) => [cell, seems === FLAGGED && kin < 2 ? COVERED : seems])
    ),
  );
  const digits = all.filter((cell) => isOpen(seeming.get(cell) ?? COVERED));
  const flags = groups.filter(({ cells, seems }) =>
    seems === FLAGGED || seeming.get(cells[0]) === FLAGGED
  ).flatMap(({ cells }) => cells);
  // A zero opens its neighbours, so blanks that touch are all zeros or all covered.
  const regions = regionsOf(
    board,
    all.filter((cell) => !seeming.has(cell)),
    (a, b) => distance(tiles[a].face, tiles[b].face) < 30,
  );
  const needed = regions.filter((it) => cannotBeZeros(board, seeming, it));

  const toDigit = nearestOf(tiles, digits);
  const blanks = regions.flat();
  // A small part of a board may prove nothing. Then the odd tiles are covered.
  const oddest = blanks.map(toDigit).reduce((a, b) => Math.max(a, b), 0);
  const odd = blanks.filter((cell) => toDigit(cell) > oddest * 0.7);
  const proved = [needed.flat(), flags]
    .find((cells) => median(cells.map(toDigit)) > FAINTEST) ?? odd;
  // Yet a zero borders a covered cell where a flag once stopped an opening.
  const usual = median(proved.map(toDigit));
  const isUnlikeDigits = (cell: Cell): boolean => toDigit(cell) > usual / 3;
  const toProved = nearestOf(tiles, proved.filter(isUnlikeDigits));
  // Where numbers are on tinted tiles, zeros may look much more like covered cells.
  const toProvedFace = nearestOf(tiles, proved, "face");
  const unit = Math.min(
    median(digits.map(toProved)),
    ...regions
      .filter((it) => it.length > 3 && !needed.includes(it))
      .filter((it) => median(it.map(toProvedFace)) > 3 * FAINTEST)
      .map((it) => median(it.map(toProved))),
  );
  if (!(unit > FAINTEST && unit < Infinity)) {
    return all.map(() => ({ toCovered: 0.5, toOpen: 0.5 }));
  }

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
    const shown = seeming.get(cell) ?? COVERED;
    return shown === FLAGGED ||
      isOpen(shown) && shown > roomAround(board, cell, wouldBeOpen);
  });
  // One misread mark must not turn a large opening into covered cells.
  return objecting.length > around.length / 8;
}
