import { ensure } from "../../base/shape.ts";
import {
  type Cell,
  cellAt,
  isOnBoard,
  pointOf,
  type Size,
} from "../../engine/grid.ts";
import {
  type Edge,
  EDGES,
  type PartialPosition,
} from "../../engine/partial_position.ts";
import { COVERED } from "../../engine/position.ts";
import { positionIn } from "../../formats/contents.ts";
import { decodePosition, encodePosition } from "../../formats/position_link.ts";
import type { Document, Documents } from "../../storage/documents.ts";

/** The position that was edited last, so that a slip or a reload loses no work. */
const LAST_EDITED: Document<{ code?: string }> = {
  key: "editor",
  empty: {},
  check({ code }) {
    ensure(typeof code === "string");
    decodePosition(code);
    return { code };
  },
};

export function lastEdited(documents: Documents): PartialPosition | undefined {
  const { code } = documents.get(LAST_EDITED);
  return code ? positionIn(decodePosition(code)) : undefined;
}

export function keepEdited(
  documents: Documents,
  position: PartialPosition,
): void {
  documents.update(LAST_EDITED, () => ({ code: encodePosition(position) }));
}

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
