import { type Edge, EDGES } from "../engine/partial_position.ts";
import { type Box, cellsIn, contains, isLevel, stripBeyond } from "./box.ts";
import { areaOfCells } from "./lattice.ts";
import { isDigit } from "./mark.ts";
import { colourOf, distance, type Levels } from "./pixels.ts";
import { examineStrip } from "./strip.ts";
import type { Tiling } from "./tiling.ts";

/** A white window differs little more from a pale page. */
const SAME_COLOUR = 8;

/** What lies past an edge at which the cells are seen to stop. */
type Margin = Readonly<{ mayBeZeros: boolean }>;

/**
 * Returns the edges that nothing shows to be walls. That the cells stop is too
 * little, since a toolbar or a window may hide the rest. It takes a frame, or a
 * margin that turns a corner.
 */
export function unprovedEdges(tiling: Tiling, board: Box): Edge[] {
  const margins = EDGES.map((edge) => marginPast(tiling, board, edge));
  /** The colour past an edge, at the end where it meets another. */
  const colourPast = (edge: Edge, end: Edge): Levels => {
    const sliver = sliverPast(stripBeyond(board, end, -1, 1), edge);
    return colourOf(tiling.scan.picture, areaOfCells(tiling.lattice, sliver));
  };
  /** By edge, whether its margin goes on round the corner that follows it. */
  const turns = EDGES.map((edge, at) => {
    const next = EDGES[(at + 1) % 4];
    return margins[at] && margins[(at + 1) % 4] &&
      distance(colourPast(edge, next), colourPast(next, edge)) < SAME_COLOUR;
  });
  if (turns.every(Boolean)) return [];
  return EDGES.filter((edge, at) => {
    const margin = margins[at];
    if (!margin) return true;
    const turnsCorner = !margin.mayBeZeros && (turns[at] || turns.at(at - 1));
    return !turnsCorner && !hasFrame(tiling, board, edge);
  });
}

function sliverPast(cells: Box, edge: Edge): Box {
  return stripBeyond(cells, edge, 0.1, 0.15);
}

function marginPast(
  tiling: Tiling,
  board: Box,
  edge: Edge,
): Margin | undefined {
  const sliver = sliverPast(board, edge);
  if (!tiling.showsAcross(sliver)) return undefined;
  const { share, isTelling } = examineStrip(tiling, board, sliver, edge);
  const line = stripBeyond(board, edge, 0, 1);
  // To miss a cut would make cells safe that are not, so little is asked.
  const mayBeZeros = share > 0.3;
  const mayGoOn = mayBeZeros && (!contains(tiling.visible, line) ||
    share > 0.4 && isTelling ||
    cellsIn(line).filter((cell) => isDigit(tiling.tile(cell).mark)).length > 1);
  return mayGoOn ? undefined : { mayBeZeros };
}

/**
 * Whether a line runs all along an edge, a little way outside it. One that runs
 * on past both corners may be the side of a bar or a window.
 */
function hasFrame(tiling: Tiling, board: Box, edge: Edge): boolean {
  const band = areaOfCells(tiling.lattice, stripBeyond(board, edge, 0.15, 0.6));
  const [start, depth, from, length] = isLevel(edge)
    ? [band.top, band.height, band.left, band.width]
    : [band.left, band.width, band.top, band.height];
  return tiling.scan.edges[Number(isLevel(edge))].some((it) =>
    it.at > start && it.at < start + depth &&
    Math.min(it.to, from + length) - Math.max(it.from, from) > 0.9 * length &&
    Math.min(from - it.from, it.to - from - length) < depth
  );
}
