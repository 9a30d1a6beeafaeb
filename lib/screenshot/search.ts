import { MAX_SIDE } from "../engine/grid.ts";
import { type Box, common, contains, overlaps, scaled, shrunk } from "./box.ts";
import { digitCluster, trimmed, wholeBoard } from "./extent.ts";
import { glyphLattices } from "./glyphs.ts";
import { likelyLattices } from "./lattice.ts";
import { blended, type Pixels } from "./pixels.ts";
import { type Attempt, readBoard } from "./read_board.ts";
import { type Scan, scanOf, Tiling } from "./tiling.ts";

const SMALLEST_SIDE = 3;
const GLYPH_LATTICES = 2;

/** A picture of more pixels is first read at half its size, which is far quicker. */
const LARGE = 1_900_000;
/** Halving may have lost the lines or the digits of a smaller cell. */
const SMALLEST_HALVED_CELL = 28;

/**
 * Reads a picture, and if need be a blended copy: a stippled tile looks marked
 * all over, until its dots are blended. `read` is told the copy's scale.
 */
export function readBestCopy(
  picture: Pixels,
  read: (scan: Scan, scale: number) => Attempt | undefined,
): Attempt | undefined {
  const asItIs = (): Attempt | undefined => read(scanOf(picture), 1);
  const asBlended = (step: number): Attempt | undefined => {
    const attempt = read(scanOf(blended(picture, step)), 1 / step);
    const area = attempt && scaled(attempt.read.area, step);
    return area && { ...attempt, read: { ...attempt.read, area } };
  };
  if (picture.width * picture.height < LARGE) return asItIs() ?? asBlended(1);
  const quick = asBlended(2);
  const isEnough = quick && isClean(quick) &&
    quick.read.area.width > 2 * SMALLEST_HALVED_CELL * quick.read.width;
  return isEnough ? quick : bestOf([asItIs(), quick]);
}

/** Finds the most believable board, leaving out any within `taken`. */
export function findBoard(scan: Scan, taken?: Box): Attempt | undefined {
  const found: Attempt[] = [];
  for (const attempt of attempts(taken ? outside(scan, taken) : scan, taken)) {
    if (!attempt || !isBelievable(attempt)) continue;
    if (taken && overlaps(shrunk(attempt.read.area, 0.1), taken)) continue;
    found.push(attempt);
    if (isClean(attempt)) break;
  }
  return bestOf(found);
}

/** Returns the attempt that read the most, or the first of those. */
export function bestOf(
  attempts: readonly (Attempt | undefined)[],
): Attempt | undefined {
  const scoreOf = ({ numbers, doubts }: Attempt): number =>
    numbers - doubts / 2;
  return attempts.filter((it) => it !== undefined)
    .sort((a, b) => scoreOf(b) - scoreOf(a))[0];
}

function isClean({ numbers, doubts }: Attempt): boolean {
  return numbers >= 8 && doubts <= numbers / 20;
}

function* attempts(scan: Scan, taken?: Box): Generator<Attempt | undefined> {
  const byGlyphs = glyphLattices(scan.glyphs).slice(0, GLYPH_LATTICES);
  for (const { lattice, cells } of byGlyphs) {
    yield readAround(new Tiling(scan, lattice), cells);
  }
  for (const lattice of likelyLattices(scan.edges, scan.picture)) {
    const tiling = new Tiling(scan, lattice);
    const digits = digitCluster(tiling, taken);
    if (digits) yield readAround(tiling, digits);
  }
}

function readAround(rough: Tiling, digits: Box): Attempt | undefined {
  // Toolbars pull the first lattice askew. Each fit finds more of the board.
  const better = rough.fittedTo(digits);
  const most = wholeBoard(better, common(digits, better.visible));
  const tiling = better.fittedTo(most);
  const cells = trimmed(
    tiling,
    wholeBoard(tiling, common(most, tiling.visible)),
  );
  const sides = [cells.width, cells.height];
  const fits = sides.every((side) => side >= SMALLEST_SIDE && side <= MAX_SIDE);
  return fits ? readBoard(tiling, cells) : undefined;
}

/** A Sudoku has a lattice and digits too, but they break the rules. */
function isBelievable({ read, numbers, doubts }: Attempt): boolean {
  // Among a few tiles of anything at all, one or two can pass for digits.
  const isEnough = numbers >= 3 || read.cells.length >= 36;
  return isEnough && doubts < (read.isLost ? 2 * numbers : numbers / 2) &&
    read.unsure.length < read.cells.length / 2;
}

function outside(scan: Scan, taken: Box): Scan {
  const isFree = (left: number, top: number): boolean =>
    !contains(shrunk(taken, -0.01), { left, top, width: 0, height: 0 });
  const [upright, level] = scan.edges;
  return {
    ...scan,
    glyphs: scan.glyphs.filter(({ x, y }) => isFree(x, y)),
    edges: [
      upright.filter(({ at, from, to }) => isFree(at, (from + to) / 2)),
      level.filter(({ at, from, to }) => isFree((from + to) / 2, at)),
    ],
  };
}
