import type { Box } from "./box.ts";
import { hasSeam, type Plane } from "./edges.ts";
import { areaOfCells, type Edges, type Lattice, refit } from "./lattice.ts";
import type { Pixels } from "./pixels.ts";
import { type CellPatch, tileAt } from "./tile.ts";

/** A picture, and what is worked out from it once for every lattice. */
type Scan = Readonly<
  { picture: Pixels; planes: readonly Plane[]; edges: Edges }
>;

/** A picture with a lattice laid over it. */
export class Tiling {
  readonly #tiles = new Map<string, CellPatch>();

  constructor(
    readonly scan: Scan,
    readonly lattice: Lattice,
  ) {}

  /** The cells that the picture shows whole, or nearly. */
  get visible(): Box {
    const [[left, right], [top, bottom]] = this.lattice.map((ruling, axis) => [
      Math.ceil(-ruling.origin / ruling.pitch - 0.15),
      Math.floor(
        (this.scan.planes[axis].length - ruling.origin) / ruling.pitch + 0.15,
      ),
    ]);
    return { left, top, width: right - left, height: bottom - top };
  }

  /** Fits the lattice again, to the edges in and around some cells alone. */
  fittedTo(cells: Box): Tiling {
    return new Tiling(this.scan, refit(this.scan.edges, this.lattice, cells));
  }

  tile(cell: Box): CellPatch {
    const key = `${cell.left} ${cell.top}`;
    const tile = this.#tiles.get(key) ??
      tileAt(this.scan.picture, areaOfCells(this.lattice, cell));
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
        this.scan.planes[axis],
        at,
        pitch / 8,
        from + length / 4,
        from + length * 0.75,
      )
    ).length;
  }
}
