import {
  type Edge,
  EDGES,
  suggestedTotal,
} from "../engine/partial_position.ts";
import { regionsOf } from "./board.ts";
import { areaOfCells } from "./lattice.ts";
import { isDigit } from "./mark.ts";
import { type Box, distance, median } from "./pixels.ts";
import { cellsIn, type Tiling } from "./tiling.ts";

/** Returns the cells around the largest cluster of digits of one size. */
export function digitCluster(tiling: Tiling): Box | undefined {
  const cells = cellsIn(tiling.visible);
  const marks = cells.map((cell) => tiling.tile(cell).mark);
  const digits = [...marks.keys()].filter((at) => isDigit(marks[at]));
  const usual = median(digits.map((at) => marks[at]!.height));
  const [largest] = regionsOf(
    tiling.visible,
    digits.filter((at) => Math.abs(marks[at]!.height / usual - 1) < 0.2),
  ).sort((a, b) => b.length - a.length);
  return largest?.map((at) => cells[at]).reduce(union);
}

/** Adds rows and columns to a part of the board for as long as they belong. */
export function wholeBoard(tiling: Tiling, part: Box): Box {
  for (const edge of EDGES) {
    const strip = stripBeyond(part, edge, 0, 1);
    if (
      contains(tiling.visible, strip) &&
      shareOfCells(tiling, part, strip, edge) > 0.7
    ) {
      return wholeBoard(tiling, union(part, strip));
    }
  }
  return part;
}

/** Returns the edges past which the board may go on. */
export function cutEdges(tiling: Tiling, board: Box): Edge[] {
  const whole = { ...tiling.picture, left: 0, top: 0 };
  const sliverAt = (edge: Edge): Box => stripBeyond(board, edge, 0.1, 0.15);
  const unseen = EDGES.filter((edge) =>
    !contains(whole, areaOfCells(tiling.lattice, sliverAt(edge)))
  );
  const goingOn = EDGES.filter((edge) =>
    !unseen.includes(edge) &&
    shareOfCells(tiling, board, sliverAt(edge), edge) > 0.5
  );
  // A board of a level's size that fills the picture was cropped to its frame.
  const isLevel = suggestedTotal({
    ...board,
    cells: new Uint8Array(),
    mines: null,
  });
  if (isLevel && goingOn.length === 0) return [];
  return EDGES.filter((edge) => [...unseen, ...goingOn].includes(edge));
}

/**
 * How much of a strip beside the board looks like more cells. They have seams
 * between them, or else the colour of the board's own cells that have none.
 */
function shareOfCells(
  tiling: Tiling,
  board: Box,
  strip: Box,
  edge: Edge,
): number {
  const axis = edge === "top" || edge === "bottom" ? 0 : 1;
  const cells = cellsIn(strip);
  const known = cellsIn(board);
  const rim = cellsIn(stripBeyond(board, edge, -1, 1));
  let fitting = 0, telling = 0, clashing = 0;
  for (const [index, cell] of cells.entries()) {
    const seams = tiling.seams(cell, axis);
    if (seams === 2) {
      fitting++;
      telling++;
      continue;
    }
    const tile = tiling.tile(cell);
    // Zeros and covered cells don't touch, so blanks side by side match.
    const inner = tiling.tile(rim[index]);
    if (
      seams === 0 && !tile.mark && !inner.mark &&
      distance(inner.face, tile.face) > 15
    ) {
      clashing++;
    }
    const alike = known.filter((it) =>
      distance(tiling.tile(it).face, tile.face) < 6
    );
    const parted = alike.filter((it) => tiling.seams(it, axis) === 2);
    if (parted.length >= alike.length / 2) continue;
    fitting++;
    // A margin can have the colour of open cells, so that proves nothing.
    if (
      isDigit(tile.mark) || !alike.some((it) => isDigit(tiling.tile(it).mark))
    ) telling++;
  }
  return telling > 0 && clashing <= cells.length / 8
    ? fitting / cells.length
    : 0;
}

function stripBeyond(box: Box, edge: Edge, gap: number, depth: number): Box {
  switch (edge) {
    case "top":
      return { ...box, top: box.top - gap - depth, height: depth };
    case "right":
      return { ...box, left: box.left + box.width + gap, width: depth };
    case "bottom":
      return { ...box, top: box.top + box.height + gap, height: depth };
    case "left":
      return { ...box, left: box.left - gap - depth, width: depth };
  }
}

function union(a: Box, b: Box): Box {
  const [left, top] = [Math.min(a.left, b.left), Math.min(a.top, b.top)];
  return {
    left,
    top,
    width: Math.max(a.left + a.width, b.left + b.width) - left,
    height: Math.max(a.top + a.height, b.top + b.height) - top,
  };
}

function contains(outer: Box, inner: Box): boolean {
  return inner.left >= outer.left && inner.top >= outer.top &&
    inner.left + inner.width <= outer.left + outer.width &&
    inner.top + inner.height <= outer.top + outer.height;
}
