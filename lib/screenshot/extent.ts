import { type Edge, EDGES } from "../engine/partial_position.ts";
import { regionsOf } from "./board.ts";
import {
  type Box,
  cellsIn,
  contains,
  stripBeyond,
  union,
  withoutOuterLine,
} from "./box.ts";
import { areaOfCells } from "./lattice.ts";
import { isDigit } from "./mark.ts";
import { median } from "./pixels.ts";
import { examineStrip } from "./strip.ts";
import type { Tiling } from "./tiling.ts";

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
  let board = part;
  for (const edge of EDGES) {
    // Lines of zeros may look like a margin. They count once more lies past them.
    for (let reach = board;;) {
      const strip = stripBeyond(reach, edge, 0, 1);
      if (!contains(tiling.visible, strip)) break;
      const { share, isTelling } = examineStrip(tiling, reach, strip, edge);
      if (share <= 0.7) break;
      reach = union(reach, strip);
      if (isTelling) board = reach;
    }
  }
  return board;
}

/** Drops an outer line that came in by a counter's digit beside the board. */
export function trimmed(tiling: Tiling, board: Box): Box {
  return EDGES.reduce((whole, edge) => {
    const rest = withoutOuterLine(whole, edge);
    if (Math.min(rest.width, rest.height) < 4) return whole;
    const strip = stripBeyond(rest, edge, 0, 1);
    return examineStrip(tiling, rest, strip, edge).share < 0.3 ? rest : whole;
  }, board);
}

/** Says at which edges cells go on, and past which too little is in sight. */
export function looseEdges(
  tiling: Tiling,
  board: Box,
): Readonly<{ goingOn: Edge[]; unseen: Edge[] }> {
  const whole = { ...tiling.scan.picture, left: 0, top: 0 };
  const goingOn: Edge[] = [];
  const unseen: Edge[] = [];
  for (const edge of EDGES) {
    const sliver = stripBeyond(board, edge, 0.1, 0.15);
    // The sliver's ends may stick out of the picture at the other edges.
    const [, inner] = cellsIn(sliver);
    if (!contains(whole, areaOfCells(tiling.lattice, inner))) {
      unseen.push(edge);
      continue;
    }
    const { share, isTelling } = examineStrip(tiling, board, sliver, edge);
    const isNearEnd = !contains(tiling.visible, stripBeyond(board, edge, 0, 1));
    // To miss a cut would make cells safe that are not, so little is asked.
    if (isNearEnd ? share > 0.3 : share > 0.4 && isTelling) goingOn.push(edge);
  }
  return { goingOn, unseen };
}
