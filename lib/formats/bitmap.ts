import { areaOf, type Cell, checkSize, type Size } from "../engine/grid.ts";
import { type Layout, layoutOf } from "../engine/layout.ts";

/** Builds a checked layout from a test of each cell. */
export function layoutWhere(
  size: Size,
  isMine: (cell: Cell) => unknown,
): Layout {
  const area = areaOf(checkSize(size));
  const mines: Cell[] = [];
  for (let cell = 0; cell < area; cell++) if (isMine(cell)) mines.push(cell);
  return layoutOf(size, mines);
}

/** Reads one bit a cell from `bits`-bit digits, highest bit first. */
export function readBitmap(
  size: Size,
  digits: ArrayLike<number>,
  bits = 8,
): Layout {
  return layoutWhere(
    size,
    (cell) => digits[cell / bits | 0] >> bits - 1 - cell % bits & 1,
  );
}

export function writeBitmap({ mined }: Layout): Uint8Array {
  const bytes = new Uint8Array(Math.ceil(mined.length / 8));
  mined.forEach((mine, cell) => bytes[cell >> 3] |= mine << 7 - cell % 8);
  return bytes;
}
