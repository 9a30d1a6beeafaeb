import { listed } from "../../base/wording.ts";
import { neighbours, type Size } from "../../engine/grid.ts";
import { COVERED } from "../../engine/position.ts";
import { fieldOf } from "../../solver/field.ts";
import { quote } from "../plain_text.ts";
import { checkEven, type SignRow } from "./cells.ts";
import { refuseAt } from "./lines.ts";
import { BLANK, habitOf, isNumber, mineRank, zeroRank } from "./signs.ts";

const NAMES = {
  "0": "an open zero",
  "H": "a covered cell",
  "F": "a flag",
  "*": "a mine",
  ".": "a safe cell",
};

/** What each sign stands for, by the sign in lower case. */
type Meanings = ReadonlyMap<string, keyof typeof NAMES>;

type SignGrid =
  & Size
  & Readonly<{
    rows: readonly SignRow[];
    /** Each cell's sign, in lower case. */
    cells: readonly string[];
    /** The different signs that are not numbers, the commonest first. */
    signs: readonly string[];
    /** It has empty rows or last columns, which may be no cells at all. */
    mayBePadded: boolean;
  }>;

const MINE_OR_SAFE = "could be a mine or a safe cell; use * and .";
const ZERO_OR_COVERED = "could be an open zero or a covered cell; write 0 or H";
const NO_READING = "could be a covered cell, a flag or a zero; write H, F or 0";
const NO_FIT = "fits no reading of the numbers; write H for a covered cell";

export function signGridOf(rows: SignRow[], mayBePadded: boolean): SignGrid {
  const cells = rows.flatMap((row) => row.signs.map((it) => it.toLowerCase()));
  const signs = [...Map.groupBy(cells, (sign) => sign).values()]
    .sort((a, b) => b.length - a.length)
    .flatMap(([sign]) => isNumber(sign) ? [] : sign);
  const width = rows[0].signs.length;
  return { width, height: rows.length, rows, cells, signs, mayBePadded };
}

/** Works out from a grid what each of its signs stands for. */
export function meaningsOf(grid: SignGrid): Meanings {
  const { cells, signs, rows } = grid;
  const numbers = [...new Set(cells)].filter(isNumber).sort().join("");
  if (signs.length === 0) {
    if (numbers === "01") return new Map([["0", "."], ["1", "*"]]);
    refuseAt(rows[0], "starts a grid with no covered cell and no mine");
  }
  const habits = signs.map(habitOf);
  const isUnplayed = !numbers && habits.join() === "covered" ||
    (signs.includes("h") || habits.includes("flag")) &&
      !habits.includes("mine");
  if (!/[1-8]/.test(numbers) && !isUnplayed) {
    return bareBoard(grid, [...numbers, ...signs]);
  }
  return filledBoard(grid) ?? position(grid);
}

/** Says what the signs were taken for, apart from those that are our own. */
export function describeMeanings(meanings: Meanings, grid: SignGrid): string {
  const foreign = [...meanings].filter(([sign, it]) =>
    sign !== it.toLowerCase()
  );
  const parts = [...Map.groupBy(foreign, ([, meaning]) => meaning)]
    .map(([meaning, signs]) => {
      const names = signs.map(([sign]) => firstWith(grid, sign).name);
      return `${listed(names, "or")} as ${NAMES[meaning]}`;
    });
  return parts.length > 0 ? `Read ${listed(parts)}.` : "";
}

/** Returns the first row with a sign, and the sign as a message names it. */
function firstWith(
  { rows, cells, width }: SignGrid,
  sign: string,
): { row: SignRow; name: string } {
  const cell = cells.indexOf(sign);
  const row = rows[Math.floor(cell / width)];
  const name = sign === BLANK ? "a blank" : quote(row.signs[cell % width]);
  return { row, name };
}

/** Where blanks make no sense, a row of another length is the likelier fault. */
function refuseSign(grid: SignGrid, sign: string, reason: string): never {
  const { row, name } = firstWith(grid, sign);
  if (grid.signs.includes(BLANK)) checkEven(grid.rows);
  refuseAt(row, `has ${name}, which ${reason}`);
}

/** A board without numbers has two signs. If habit is silent, mines are the fewer. */
function bareBoard(grid: SignGrid, signs: readonly string[]): Meanings {
  if (signs.length !== 2) {
    const stray = signs.findLast((sign) => !".*".includes(sign)) ?? signs[0];
    refuseSign(grid, stray, MINE_OR_SAFE);
  }
  const [safe, mine] = signs.toSorted((a, b) => mineRank(a) - mineRank(b));
  const isHalf =
    grid.cells.filter((sign) => sign === mine).length * 2 === grid.cells.length;
  const isDoubtful = isHalf && mineRank(mine) === mineRank(safe) ||
    habitOf(mine) === "empty" && !/\p{L}/u.test(mine);
  if (isDoubtful) refuseSign(grid, mine, MINE_OR_SAFE);
  return new Map([[mine, "*"], [safe, "."]]);
}

/** Whether `holds` is true of each number, with how many `counted` signs it touches. */
function everyNumber(
  grid: SignGrid,
  zero: string | undefined,
  holds: (number: number, count: number) => boolean,
  counted = grid.signs.filter((sign) => sign !== zero),
): boolean {
  const isCounted = (cell: number): boolean =>
    counted.includes(grid.cells[cell]);
  return grid.cells.every((sign, cell) =>
    sign !== zero && !isNumber(sign) ||
    holds(Number(sign) || 0, neighbours(grid, cell).filter(isCounted).length)
  );
}

/** Whether the numbers, one at a time, lead to no conflict. */
function isPlausible(grid: SignGrid, zero?: string): boolean {
  const cells = Uint8Array.from(
    grid.cells,
    (sign) => sign === zero ? 0 : isNumber(sign) ? Number(sign) : COVERED,
  );
  return !fieldOf({ ...grid, mines: 0, cells }).broken;
}

/** The signs that could be an open zero, the likeliest first. */
function possibleZeros({ cells, signs }: SignGrid): string[] {
  if (cells.includes("0")) return [];
  // Beside H, a letter is one of JSMinesweeper's, which mean something else.
  const isForeign = (sign: string): boolean =>
    signs.includes("h") && /\p{L}/u.test(sign);
  return signs.filter((sign) => zeroRank(sign) > 0 && !isForeign(sign))
    .sort((a, b) => zeroRank(b) - zeroRank(a));
}

/** In a board with its numbers filled in, each number counts the mines exactly. */
function filledBoard(grid: SignGrid): Meanings | undefined {
  for (const zero of [undefined, ...possibleZeros(grid)]) {
    const mines = grid.signs.filter((sign) => sign !== zero);
    const mayBeMine = (sign: string): boolean =>
      habitOf(sign) === "mine" || mines.length === 1 && "x×#@b".includes(sign);
    const isBoard = mines.length > 0 && mines.every(mayBeMine) &&
      everyNumber(grid, zero, (number, count) => number === count);
    if (!isBoard) continue;
    return new Map(grid.signs.map((it) => [it, it === zero ? "." : "*"]));
  }
}

function position(grid: SignGrid): Meanings {
  const zero = zeroOf(grid);
  // Padding is taken for covered cells only if no other sign could be.
  const unflagged = unflaggedBeside(grid, zero).filter((sign, _, { length }) =>
    sign !== BLANK || !grid.mayBePadded || length === 1
  );
  const covered = unflagged.find((sign) => habitOf(sign) === "covered") ??
    unflagged.find((sign) => habitOf(sign) !== "mine") ?? unflagged.at(0);
  // Only the rules can vouch for a sign that is seldom a covered cell.
  if (covered && !isUsualCover(covered) && !isPlausible(grid, zero)) {
    refuseSign(grid, covered, NO_FIT);
  }
  const meaningOf = (sign: string): keyof typeof NAMES => {
    const habit = habitOf(sign);
    if (sign === zero) return "0";
    if (habit === "flag") return "F";
    if (sign === covered || habit === "covered" || ".?❓".includes(sign)) {
      return "H";
    }
    if (habit === "mine" && sign !== "9") return "*";
    const mayBeFlag =
      (habit ? habit === "unopened" : !/[\p{L}\d]/u.test(sign)) &&
      everyNumber(grid, zero, (number, count) => count <= number, [sign]);
    return mayBeFlag ? "F" : refuseSign(grid, sign, NO_READING);
  };
  return new Map(grid.signs.map((sign) => [sign, meaningOf(sign)]));
}

function unflaggedBeside({ signs }: SignGrid, zero?: string): string[] {
  return signs.filter((sign) => sign !== zero && habitOf(sign) !== "flag");
}

function isUsualCover(sign: string): boolean {
  return sign === "." || ["covered", "unopened"].includes(habitOf(sign)!);
}

/** A zero opens its neighbours, so its sign is never beside a covered cell. */
function zeroOf(grid: SignGrid): string | undefined {
  // With nothing else to be covered, a full stop is a covered cell.
  const zeros = possibleZeros(grid).filter((zero) =>
    unflaggedBeside(grid, zero).length > 0 || zero === BLANK || zero === "·"
  );
  const clear = zeros.filter((zero) =>
    everyNumber(grid, zero, (number, count) => number > 0 || count === 0)
  );
  const [best, second] = clear.filter((zero) => isPlausible(grid, zero));
  if (second && zeroRank(best) === zeroRank(second)) {
    refuseSign(grid, best, ZERO_OR_COVERED);
  }
  const dot = zeros.find((sign) => habitOf(sign) === "empty");
  if (best || !dot) return best;
  const others = unflaggedBeside(grid, dot);
  // A mistyped number makes no covered cells of the zeros.
  if (clear.includes(dot) && others.some(isUsualCover)) return dot;
  const hasRival = others.some((it) => habitOf(it) === "covered" && it !== "h");
  return hasRival ? refuseSign(grid, dot, ZERO_OR_COVERED) : undefined;
}
