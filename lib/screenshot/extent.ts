import { type Edge, EDGES } from "../engine/partial_position.ts";
import { hasSeam, type Plane } from "./edges.ts";
import { areaOfCells, type Lattice } from "./lattice.ts";
import { isDigit } from "./mark.ts";
import { type Box, distance, median, type Pixels } from "./pixels.ts";
import { type Tile, tileAt } from "./tile.ts";

/** A picture with a lattice laid over it. */
export class Tiling {
  readonly #tiles = new Map<string, Tile>();

  constructor(
    readonly picture: Pixels,
    readonly planes: readonly Plane[],
    readonly lattice: Lattice,
  ) {}

  /** The cells that the picture shows whole, or nearly. */
  get visible(): Box {
    const [[left, right], [top, bottom]] = this.lattice.map((ruling, axis) => [
      Math.ceil(-ruling.origin / ruling.pitch - 0.15),
      Math.floor(
        (this.planes[axis].length - ruling.origin) / ruling.pitch + 0.15,
      ),
    ]);
    return { left, top, width: right - left, height: bottom - top };
  }

  tile(cell: Box): Tile {
    const key = Object.values(cell).join();
    const tile = this.#tiles.get(key) ??
      tileAt(this.picture, areaOfCells(this.lattice, cell));
    this.#tiles.set(key, tile);
    return tile;
  }

  /** Whether seams part a cell from both its neighbours along an axis. */
  isParted(cell: Box, axis: number): boolean {
    const { left, top, width, height } = areaOfCells(this.lattice, cell);
    const [start, pitch, from, length] = axis === 0
      ? [left, width, top, height]
      : [top, height, left, width];
    return [start, start + pitch].every((at) =>
      hasSeam(
        this.planes[axis],
        at,
        pitch / 8,
        from + length / 5,
        from + length * 0.8,
      )
    );
  }
}

/** Returns each cell of a rectangle, in reading order. */
export function cellsIn({ left, top, width, height }: Box): Box[] {
  const cells: Box[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      cells.push({
        left: left + x,
        top: top + y,
        width: Math.min(1, width),
        height: Math.min(1, height),
      });
    }
  }
  return cells;
}

/** Returns the cells around the largest cluster of digits. */
export function digitCluster(tiling: Tiling): Box | undefined {
  const all = cellsIn(tiling.visible).filter((it) =>
    isDigit(tiling.tile(it).mark)
  );
  const heightOf = (cell: Box): number => tiling.tile(cell).mark!.box.height;
  const usual = median(all.map(heightOf));
  const left = new Set(
    all.filter((it) => Math.abs(heightOf(it) / usual - 1) < 0.2),
  );
  let largest: Box[] = [];
  for (const first of left) {
    const cluster = [first];
    left.delete(first);
    for (const cell of cluster) {
      for (const other of left) {
        if (
          Math.abs(other.left - cell.left) > 1 ||
          Math.abs(other.top - cell.top) > 1
        ) continue;
        left.delete(other);
        cluster.push(other);
      }
    }
    if (cluster.length > largest.length) largest = cluster;
  }
  return largest.length > 0 ? largest.reduce(union) : undefined;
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

/** The edges at which cells go on, or past which the picture shows too little. */
export function cutEdges(tiling: Tiling, board: Box): Edge[] {
  const whole = { ...tiling.picture, left: 0, top: 0 };
  return EDGES.filter((edge) => {
    const sliver = stripBeyond(board, edge, 0.1, 0.15);
    return !contains(whole, areaOfCells(tiling.lattice, sliver)) ||
      shareOfCells(tiling, board, sliver, edge) > 0.5;
  });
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
  let fitting = 0, telling = 0;
  for (const cell of cells) {
    if (tiling.isParted(cell, axis)) {
      fitting++;
      telling++;
      continue;
    }
    const tile = tiling.tile(cell);
    const alike = known.filter((it) =>
      distance(tiling.tile(it).face, tile.face) < 6
    );
    const parted = alike.filter((it) => tiling.isParted(it, axis));
    if (parted.length >= alike.length / 2) continue;
    fitting++;
    // A margin can have the colour of open cells, so that proves nothing.
    if (
      isDigit(tile.mark) || !alike.some((it) => isDigit(tiling.tile(it).mark))
    ) telling++;
  }
  return telling > 0 ? fitting / cells.length : 0;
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
