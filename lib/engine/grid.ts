import { RangeRefusal } from "../base/refusal.ts";

/** A cell's index, `y * width + x`. */
export type Cell = number;

/** A cell's column and row, from 0 at the top left. */
export type Point = Readonly<{ x: number; y: number }>;

/** A board's size in cells. */
export type Size = Readonly<{ width: number; height: number }>;

/** A board's size and its total of mines. */
export type BoardSpec = Size & Readonly<{ mines: number }>;

export const MAX_SIDE = 1000;

/** Returns the cell in column `x` of row `y`. */
export function cellAt({ width }: Size, x: number, y: number): Cell {
  return y * width + x;
}

/** Returns a cell's column and row. */
export function pointOf({ width }: Size, cell: Cell): Point {
  return { x: cell % width, y: Math.floor(cell / width) };
}

export function centreOf(size: Size): Cell {
  return cellAt(size, size.width >> 1, size.height >> 1);
}

export function areaOf({ width, height }: Size): number {
  return width * height;
}

export function isOnBoard(size: Size, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < size.width && y < size.height;
}

/** Returns the cells around `cell` in reading order. */
export function neighbours(size: Size, cell: Cell): Cell[] {
  const { x, y } = pointOf(size, cell);
  const around: Cell[] = [];
  for (let row = y - 1; row <= y + 1; row++) {
    for (let column = x - 1; column <= x + 1; column++) {
      if ((row !== y || column !== x) && isOnBoard(size, column, row)) {
        around.push(cellAt(size, column, row));
      }
    }
  }
  return around;
}

export function checkCell(size: Size, cell: Cell): Cell {
  if (Number.isInteger(cell) && cell >= 0 && cell < areaOf(size)) return cell;
  throw new RangeRefusal(
    `Cannot use cell ${cell}: the cells are 0 to ${areaOf(size) - 1}`,
  );
}

/** Refuses an array, named `name`, that has not one entry for each cell. */
export function checkLength(
  size: Size,
  entries: ArrayLike<number> | undefined,
  name: string,
): void {
  if (entries?.length === areaOf(size)) return;
  throw new RangeRefusal(
    `Cannot use "${name}" of length ${entries?.length ?? 0}: ` +
      `a ${size.width}x${size.height} board has ${areaOf(size)} cells`,
  );
}

/** Call this before allocating anything of a size that came from outside. */
export function checkSize({ width, height }: Size, maxSide = MAX_SIDE): Size {
  const fits = (side: number): boolean =>
    Number.isInteger(side) && side >= 1 && side <= maxSide;
  if (fits(width) && fits(height) && width * height > 1) {
    return { width, height };
  }
  throw new RangeRefusal(
    `Cannot use a ${width}x${height} board: it needs 2 cells or more, ` +
      `and the limit is ${maxSide}x${maxSide}`,
  );
}

export function checkSpec(spec: BoardSpec, maxSide = MAX_SIDE): BoardSpec {
  const { width, height } = checkSize(spec, maxSide);
  const { mines } = spec;
  const most = width * height - 1;
  if (Number.isInteger(mines) && mines >= 1 && mines <= most) {
    return { width, height, mines };
  }
  throw new RangeRefusal(
    `Cannot put ${mines} mines on a ${width}x${height} board: use 1 to ${most}`,
  );
}
