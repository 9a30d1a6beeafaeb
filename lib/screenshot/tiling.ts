import { hasSeam, type Plane } from "./edges.ts";
import { areaOfCells, type Lattice } from "./lattice.ts";
import type { Box, Pixels } from "./pixels.ts";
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

  /** How many of its two neighbours along an axis a seam parts a cell from. */
  seams(cell: Box, axis: number): number {
    const { left, top, width, height } = areaOfCells(this.lattice, cell);
    const [start, pitch, from, length] = axis === 0
      ? [left, width, top, height]
      : [top, height, left, width];
    return [start, start + pitch].filter((at) =>
      hasSeam(
        this.planes[axis],
        at,
        pitch / 8,
        from + length / 4,
        from + length * 0.75,
      )
    ).length;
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
