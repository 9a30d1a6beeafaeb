import { type Edge, EDGES } from "../engine/partial_position.ts";
import { type Box, cellsIn, contains, isLevel, stripBeyond } from "./box.ts";
import { areaOfCells } from "./lattice.ts";
import { isDigit } from "./mark.ts";
import { colourOf, distance, type Levels } from "./pixels.ts";
import { examineStrip } from "./strip.ts";
import type { Tiling } from "./tiling.ts";

/** What lies past an edge at which the cells are seen to stop. */
type Margin = Readonly<{ colour: Levels; mayBeZeros: boolean }>;

/**
 * Returns the edges that nothing shows to be walls. That the cells stop is too
 * little, since a toolbar hides a board that scrolls. It takes a frame, a margin
 * that turns a corner, or margins all round.
 */
export function unprovedEdges(tiling: Tiling, board: Box): Edge[] {
  const margins = EDGES.map((edge) => marginPast(tiling, board, edge));
  if (margins.every(Boolean)) return [];
  return EDGES.filter((edge, at) => {
    const margin = margins[at];
    if (!margin) return true;
    const turnsCorner = !margin.mayBeZeros && [1, 3].some((turn) => {
      const next = margins[(at + turn) % 4];
      return next && distance(next.colour, margin.colour) < 10;
    });
    return !turnsCorner && !hasFrame(tiling, board, edge);
  });
}

function marginPast(
  tiling: Tiling,
  board: Box,
  edge: Edge,
): Margin | undefined {
  const { lattice, scan: { picture } } = tiling;
  const sliver = stripBeyond(board, edge, 0.1, 0.15);
  if (!tiling.showsAcross(sliver)) return undefined;
  const { share, isTelling } = examineStrip(tiling, board, sliver, edge);
  const line = stripBeyond(board, edge, 0, 1);
  // To miss a cut would make cells safe that are not, so little is asked.
  const mayBeZeros = share > 0.3;
  const mayGoOn = mayBeZeros && (!contains(tiling.visible, line) ||
    share > 0.4 && isTelling ||
    cellsIn(line).filter((cell) => isDigit(tiling.tile(cell).mark)).length > 1);
  if (mayGoOn) return undefined;
  const colour = colourOf(picture, areaOfCells(lattice, sliver));
  return { colour, mayBeZeros };
}

/** Whether a line runs all along an edge, a little way outside it. */
function hasFrame(tiling: Tiling, board: Box, edge: Edge): boolean {
  const band = areaOfCells(tiling.lattice, stripBeyond(board, edge, 0.15, 0.6));
  const [start, depth, from, length] = isLevel(edge)
    ? [band.top, band.height, band.left, band.width]
    : [band.left, band.width, band.top, band.height];
  return tiling.scan.edges[Number(isLevel(edge))].some((it) =>
    it.at > start && it.at < start + depth &&
    Math.min(it.to, from + length) - Math.max(it.from, from) > 0.9 * length
  );
}
