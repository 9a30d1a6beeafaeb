import type { Edge } from "../engine/partial_position.ts";
import { type Box, cellsIn, isLevel, stripBeyond } from "./box.ts";
import { CLEAR, isDigit } from "./mark.ts";
import { distance } from "./pixels.ts";
import { likeness } from "./shape.ts";
import type { CellPatch } from "./tile.ts";
import type { Tiling } from "./tiling.ts";

type Evidence = Readonly<{
  /** How much of the strip could be cells. */
  share: number;
  /** How much of it looks just like cells of the board, and like no margin. */
  twins: number;
  /** False if it could as well be a margin in the colour of open cells. */
  isTelling: boolean;
}>;

/**
 * Weighs whether a strip beside the board is more of it. Cells have seams
 * between them, or else the colour of the board's own cells that have none.
 */
export function examineStrip(
  tiling: Tiling,
  board: Box,
  strip: Box,
  edge: Edge,
): Evidence {
  const axis = isLevel(edge) ? 0 : 1;
  const cells = cellsIn(strip);
  const isWhole = Math.min(strip.width, strip.height) === 1;
  const rim = cellsIn(stripBeyond(board, edge, -1, 1));
  let seamless: CellPatch[] | undefined;
  let seamed: CellPatch[] | undefined;
  const tilesWhere = (hasSeams: boolean): CellPatch[] =>
    cellsIn(board)
      .filter((cell) =>
        hasSeams === (tiling.seams(cell, 0) + tiling.seams(cell, 1) === 4)
      )
      .map((cell) => tiling.tile(cell));
  let fitting = 0, clashing = 0, telling = 0, twins = 0;
  for (const [index, cell] of cells.entries()) {
    const seams = tiling.seams(cell, axis);
    if (seams === 2) {
      fitting++;
      telling++;
      const { look } = tiling.tile(cell);
      const isTwin = (it: CellPatch): boolean => distance(it.look, look) < 4;
      if ((seamed ??= tilesWhere(true)).some(isTwin)) twins++;
      continue;
    }
    const tile = tiling.tile(cell);
    if (seams === 0 && clash(tile, tiling.tile(rim[index]))) clashing++;
    const isAlike = ({ face }: CellPatch): boolean =>
      distance(face, tile.face) < 6;
    const without = (seamless ??= tilesWhere(false)).filter(isAlike);
    const withSeams = (seamed ??= tilesWhere(true)).filter(isAlike);
    const alike = [...without, ...withSeams];
    const isOpenColour = alike.some(({ mark }) => isDigit(mark));
    const isCoverColour = alike.length > 0 && !isOpenColour;
    const lacksSeams = without.length > withSeams.length / 5;
    if (!lacksSeams && !(isCoverColour && seams > 0)) continue;
    // A button may have the colour of covered cells, but it has a word on it.
    const isWord = isCoverColour && isWhole && tile.mark &&
      tile.mark.contrast > CLEAR &&
      !alike.some(({ mark }) =>
        mark && likeness(mark.shape, tile.mark!.shape) > 0.7
      );
    if (isWord) continue;
    fitting++;
    if (!isCoverColour && !isDigit(tile.mark)) continue;
    telling++;
    if (lacksSeams) twins++;
  }
  const isMargin = clashing > cells.length / 8 &&
    isOneColour(cells.map((cell) => tiling.tile(cell)));
  return {
    share: isMargin ? 0 : fitting / cells.length,
    twins: isMargin ? 0 : twins / cells.length,
    isTelling: telling >= Math.min(2, cells.length),
  };
}

function isOneColour(tiles: readonly CellPatch[]): boolean {
  const { face } = tiles[tiles.length >> 1];
  const alike = tiles.filter((tile) => distance(tile.face, face) < 15);
  return alike.length > 0.8 * tiles.length;
}

/** Zeros and covered cells don't touch, so blanks side by side should match. */
function clash(a: CellPatch, b: CellPatch): boolean {
  return !a.mark && !b.mark && distance(a.face, b.face) > 15;
}
