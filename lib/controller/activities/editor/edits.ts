import {
  type Cell,
  cellAt,
  isOnBoard,
  pointOf,
  type Size,
} from "../../../engine/grid.ts";
import {
  type Edge,
  EDGES,
  type PartialPosition,
} from "../../../engine/partial_position.ts";
import { COVERED } from "../../../engine/position.ts";

/** Sets a cell. The player has looked at it, so it is no longer unsure. */
export function withCell(
  position: PartialPosition,
  cell: Cell,
  shown: number,
): PartialPosition {
  return {
    ...position,
    cells: position.cells.with(cell, shown),
    unsure: position.unsure?.filter((other) => other !== cell),
  };
}

export function withEdgeToggled(
  position: PartialPosition,
  edge: Edge,
): PartialPosition {
  const { cut: before = [], mines, cells } = position;
  const cut = EDGES.filter((other) =>
    before.includes(other) !== (other === edge)
  );
  // A total that only a larger board could hold goes with the last cut edge.
  const fits = cut.length > 0 || (mines ?? 0) < cells.length;
  return { ...position, cut, mines: fits ? mines : null };
}

/** Adds covered cells, or takes cells away, at the right and the bottom. */
export function withSize(
  position: PartialPosition,
  size: Size,
): PartialPosition {
  const { cells } = blankPosition(size);
  const moved = (cell: Cell): Cell[] => {
    const { x, y } = pointOf(position, cell);
    return isOnBoard(size, x, y) ? [cellAt(size, x, y)] : [];
  };
  position.cells.forEach((shown, cell) => {
    for (const to of moved(cell)) cells[to] = shown;
  });
  return {
    ...position,
    ...size,
    cells,
    unsure: position.unsure?.flatMap(moved),
  };
}

export function blankPosition({ width, height }: Size): PartialPosition {
  return {
    width,
    height,
    mines: null,
    cells: new Uint8Array(width * height).fill(COVERED),
  };
}
