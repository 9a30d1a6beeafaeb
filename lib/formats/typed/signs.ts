import { listed } from "../../base/wording.ts";
import { neighbours, type Size } from "../../engine/grid.ts";
import { quote } from "../plain_text.ts";
import { BLANK, type Row } from "./cells.ts";
import { refuseAt } from "./lines.ts";

/** What each sign stands for: `0`, `H`, `F` or `*`, or `.` for a board's safe cell. */
export type Meanings = ReadonlyMap<string, string>;

/** The signs that people use, by what they usually mean. */
const COVERED = /^[hue#■█▓▒▇▆◼◾@🟦🟩🟫]/u;
const FLAG = /^([fp!⚑⚐🚩🏴⛳▶►]|11)/u;
const MINE = /^([*m✱✹💣💥●9]|-1)/u;
const EMPTY = /^[ .·•_ob-]/u;
/** These can be a covered cell, a flag or a mine, but never an open cell. */
const CLOSED = /^([x×✗❌?❓]|10)/u;

const NAMES: Readonly<Record<string, string>> = {
  "0": "an open zero",
  "H": "a covered cell",
  "F": "a flag",
  "*": "a mine",
  ".": "a safe cell",
};

/** A grid's signs in lower case, and the distinct ones that are not numbers. */
type Grid =
  & Size
  & Readonly<{
    rows: readonly Row[];
    cells: readonly string[];
    /** The commonest first. */
    signs: readonly string[];
  }>;

export function isKnownSign(sign: string): boolean {
  const lower = sign.toLowerCase();
  return isNumber(sign) ||
    [COVERED, FLAG, MINE, EMPTY, CLOSED].some((kind) => kind.test(lower));
}

function isNumber(sign: string): boolean {
  return /^[0-8]$/.test(sign);
}

/** Works out from a grid what each of its signs stands for. */
export function meaningsOf(rows: readonly Row[]): Meanings {
  const cells = rows.flatMap(({ signs }) =>
    signs.map((sign) => sign.toLowerCase())
  );
  const counts = new Map<string, number>();
  for (const sign of cells) counts.set(sign, (counts.get(sign) ?? 0) + 1);
  const all = [...counts.keys()].sort((a, b) =>
    counts.get(b)! - counts.get(a)!
  );
  const signs = all.filter((sign) => !isNumber(sign));
  const grid = {
    width: rows[0].signs.length,
    height: rows.length,
    rows,
    cells,
    signs,
  };
  const hasClues = all.some((sign) => /^[1-8]$/.test(sign));
  if (all.length === 2 && counts.has("0") && counts.has("1")) {
    return new Map([["0", "."], ["1", "*"]]);
  }
  if (signs.length === 0) {
    refuseAt(rows[0], "starts a grid with no covered cell and no mine");
  }
  const isPosition = all.some((sign) => sign === "h" || FLAG.test(sign)) &&
    !all.some((sign) => MINE.test(sign));
  const isCovered = all.length === 1 && COVERED.test(all[0]);
  if (!hasClues && !isPosition && !isCovered) return twoSigns(grid, all);
  return filledBoard(grid) ?? position(grid);
}

/** Says what the signs were taken for, apart from those that are our own. */
export function describeMeanings(
  meanings: Meanings,
  rows: readonly Row[],
): string[] {
  const parts = [...meanings].filter(([sign, meaning]) =>
    sign !== meaning.toLowerCase()
  )
    .map(([sign, meaning]) =>
      `${nameOf(firstWith(rows, sign)[1])} as ${NAMES[meaning]}`
    );
  return parts.length > 0 ? [`Read ${listed(parts)}.`] : [];
}

function nameOf(sign: string): string {
  return sign === BLANK ? "a blank" : quote(sign);
}

/** Returns the first row with a sign, and the sign as it is written there. */
function firstWith(rows: readonly Row[], sign: string): [Row, string] {
  const isIt = (written: string): boolean => written.toLowerCase() === sign;
  const row = rows.find(({ signs }) => signs.some(isIt))!;
  return [row, row.signs.find(isIt)!];
}

function refuseSign({ rows }: Grid, sign: string, reason: string): never {
  const [row, written] = firstWith(rows, sign);
  refuseAt(row, `has ${nameOf(written)}, which ${reason}`);
}

/** A board without numbers has one sign for a mine and one for a safe cell. */
function twoSigns(grid: Grid, signs: readonly string[]): Meanings {
  if (signs.length !== 2) {
    refuseSign(
      grid,
      signs.at(-1)!,
      "could be a mine or a safe cell; use * and .",
    );
  }
  const likeMine = (sign: string): number =>
    MINE.test(sign)
      ? 2
      : CLOSED.test(sign)
      ? 1
      : EMPTY.test(sign) || sign === "0"
      ? -1
      : 0;
  const [common, rare] = signs;
  const isHalf =
    grid.cells.filter((sign) => sign === rare).length * 2 === grid.cells.length;
  if (isHalf && likeMine(common) === likeMine(rare)) {
    refuseSign(grid, rare, "could be a mine or a safe cell; use * and .");
  }
  const [safe, mine] = likeMine(common) > likeMine(rare)
    ? [rare, common]
    : signs;
  if (mine === BLANK) {
    refuseSign(grid, mine, "is no sign for a mine; use * and .");
  }
  return new Map([[mine, "*"], [safe, "."]]);
}

/** Whether `holds` is true of each number, with the count of `counted` around it. */
function everyNumber(
  grid: Grid,
  zero: string | undefined,
  counted: (sign: string) => boolean,
  holds: (number: number, count: number) => boolean,
): boolean {
  const { cells } = grid;
  const counts = new Set(
    grid.signs.filter((sign) => sign !== zero && counted(sign)),
  );
  return cells.every((sign, cell) =>
    sign !== zero && !isNumber(sign) || holds(
      sign === zero ? 0 : Number(sign),
      neighbours(grid, cell).filter((next) => counts.has(cells[next])).length,
    )
  );
}

/** How likely a sign is to be an open zero: 0 if it never is. */
function zeroRank(sign: string): number {
  if (sign === BLANK) return 4;
  if (/^[.·]/.test(sign)) return 3;
  if (EMPTY.test(sign)) return 2;
  return isKnownSign(sign) ? 0 : 1;
}

/** The signs that could be an open zero, the likeliest first. */
function possibleZeros({ cells, signs }: Grid): string[] {
  if (cells.includes("0")) return [];
  // Beside H, a letter is one of JSMinesweeper's, which mean something else.
  const isForeign = (sign: string): boolean =>
    signs.includes("h") && /\p{L}/u.test(sign);
  return signs.filter((sign) => zeroRank(sign) > 0 && !isForeign(sign))
    .sort((a, b) => zeroRank(b) - zeroRank(a));
}

/** In a board with its numbers filled in, each number counts the mines exactly. */
function filledBoard(grid: Grid): Meanings | undefined {
  for (const zero of [undefined, ...possibleZeros(grid)]) {
    const mines = grid.signs.filter((sign) => sign !== zero);
    const isBoard = mines.length > 0 &&
      mines.every((sign) =>
        MINE.test(sign) || mines.length === 1 && /^[x#@×]/.test(sign)
      ) &&
      everyNumber(grid, zero, () => true, (number, count) => number === count);
    if (!isBoard) continue;
    return new Map(grid.signs.map((sign) => [sign, sign === zero ? "." : "*"]));
  }
}

function position(grid: Grid): Meanings {
  const zero = zeroOf(grid);
  const closed = grid.signs.filter((sign) => sign !== zero);
  const unflagged = closed.filter((sign) => !FLAG.test(sign));
  const covered = unflagged.find((sign) => COVERED.test(sign)) ??
    unflagged.find((sign) => !MINE.test(sign)) ?? unflagged[0];
  const meaningOf = (sign: string): string => {
    if (sign === zero) return "0";
    if (FLAG.test(sign)) return "F";
    if (sign === covered || COVERED.test(sign) || /^[.?❓]/u.test(sign)) {
      return "H";
    }
    if (MINE.test(sign) && sign !== "9") return "*";
    const mayBeFlag = !EMPTY.test(sign) &&
      (CLOSED.test(sign) || !/[\p{L}\d]/u.test(sign)) &&
      everyNumber(
        grid,
        zero,
        (next) => next === sign,
        (number, count) => count <= number,
      );
    return mayBeFlag ? "F" : refuseSign(
      grid,
      sign,
      "could be a covered cell, a flag or a zero; write H, F or 0",
    );
  };
  // Only the rules can vouch for a sign that is seldom used so.
  const isUsual = !covered || COVERED.test(covered) || CLOSED.test(covered) ||
    covered === ".";
  if (!isUsual && !hasRoom(grid, zero)) {
    refuseSign(
      grid,
      covered,
      "fits no reading of the numbers; write H for a covered cell",
    );
  }
  return new Map(grid.signs.map((sign) => [sign, meaningOf(sign)]));
}

function hasRoom(grid: Grid, zero?: string): boolean {
  return everyNumber(
    grid,
    zero,
    () => true,
    (number, count) => number <= count,
  );
}

/** A zero opens its neighbours, so its sign is never beside a covered cell. */
function zeroOf(grid: Grid): string | undefined {
  const others = (zero: string): string[] =>
    grid.signs.filter((sign) => sign !== zero && !FLAG.test(sign));
  const isClear = (zero: string): boolean =>
    everyNumber(
      grid,
      zero,
      () => true,
      (number, count) => number > 0 || count === 0,
    );
  const refuse = (sign: string): never =>
    refuseSign(
      grid,
      sign,
      "could be an open zero or a covered cell; write 0 or H",
    );
  // With nothing else to be covered, a full stop is a covered cell.
  const zeros = possibleZeros(grid).filter((zero) =>
    others(zero).length > 0 || /[ ·]/.test(zero)
  );
  const [best, second] = zeros.filter((zero) =>
    isClear(zero) && hasRoom(grid, zero)
  );
  if (second && zeroRank(best) === zeroRank(second)) refuse(best);
  if (best) return best;
  // Beside a sure sign for covered cells, a dot may be a zero among mistyped numbers.
  const zero = zeros.find((sign) => EMPTY.test(sign));
  const hasRival = zero &&
    others(zero).some((sign) => COVERED.test(sign) && sign !== "h");
  if (!hasRival) return undefined;
  return isClear(zero) ? zero : refuse(zero);
}
