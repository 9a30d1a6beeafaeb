import { listed } from "../../base/wording.ts";
import { neighbours, type Size } from "../../engine/grid.ts";
import { COVERED } from "../../engine/position.ts";
import { fieldOf } from "../../solver/field.ts";
import { quote } from "../plain_text.ts";
import type { SignRow } from "./cells.ts";
import { refuseAt } from "./lines.ts";
import { BLANK, habitOf, isNumber, mineRank, zeroRank } from "./signs.ts";

const NAMES = {
  "0": "an open zero",
  "H": "a covered cell",
  "F": "a flag",
  "*": "a mine",
  ".": "a safe cell",
};

type Meaning = keyof typeof NAMES;

/** What each sign stands for, by the sign in lower case. */
export type Meanings = ReadonlyMap<string, Meaning>;

type SignGrid =
  & Size
  & Readonly<{
    rows: readonly SignRow[];
    /** Each cell's sign, in lower case. */
    cells: readonly string[];
    /** The different signs that are not numbers, the commonest first. */
    signs: readonly string[];
  }>;

const MINE_OR_SAFE = "could be a mine or a safe cell; use * and .";
const ZERO_OR_COVERED = "could be an open zero or a covered cell; write 0 or H";
const NO_READING = "could be a covered cell, a flag or a zero; write H, F or 0";
const NO_FIT = "fits no reading of the numbers; write H for a covered cell";

/** Works out from a grid what each of its signs stands for. */
export function meaningsOf(rows: readonly SignRow[]): Meanings {
  const cells = rows.flatMap(({ signs }) =>
    signs.map((sign) => sign.toLowerCase())
  );
  const counts = new Map<string, number>();
  for (const sign of cells) counts.set(sign, (counts.get(sign) ?? 0) + 1);
  const all = [...counts.keys()].sort((a, b) =>
    counts.get(b)! - counts.get(a)!
  );
  if (all.length === 2 && counts.has("0") && counts.has("1")) {
    return new Map([["0", "."], ["1", "*"]]);
  }
  const signs = all.filter((sign) => !isNumber(sign));
  if (signs.length === 0) {
    refuseAt(rows[0], "starts a grid with no covered cell and no mine");
  }
  const grid = {
    width: rows[0].signs.length,
    height: rows.length,
    rows,
    cells,
    signs,
  };
  const hasClues = all.some((sign) => isNumber(sign) && sign !== "0");
  const habits = signs.map(habitOf);
  const isUnplayed = all.length === 1 && habits[0] === "covered" ||
    (counts.has("h") || habits.includes("flag")) && !habits.includes("mine");
  if (!hasClues && !isUnplayed) return bareBoard(grid, all);
  return filledBoard(grid) ?? position(grid);
}

/** Says what the signs were taken for, apart from those that are our own. */
export function describeMeanings(
  meanings: Meanings,
  rows: readonly SignRow[],
): string[] {
  const foreign = [...meanings.keys()]
    .filter((sign) => sign !== meanings.get(sign)!.toLowerCase());
  const parts = [...Map.groupBy(foreign, (sign) => meanings.get(sign)!)]
    .map(([meaning, signs]) => {
      const names = signs.map((sign) => firstWith(rows, sign).name);
      return `${listed(names, "or")} as ${NAMES[meaning]}`;
    });
  return parts.length > 0 ? [`Read ${listed(parts)}.`] : [];
}

/** Returns the first row with a sign, and the sign as a message names it. */
function firstWith(
  rows: readonly SignRow[],
  sign: string,
): { row: SignRow; name: string } {
  const isIt = (written: string): boolean => written.toLowerCase() === sign;
  const row = rows.find(({ signs }) => signs.some(isIt))!;
  return {
    row,
    name: sign === BLANK ? "a blank" : quote(row.signs.find(isIt)!),
  };
}

function refuseSign({ rows }: SignGrid, sign: string, reason: string): never {
  const { row, name } = firstWith(rows, sign);
  refuseAt(row, `has ${name}, which ${reason}`);
}

/** A board without numbers has two signs. If habit is silent, mines are the fewer. */
function bareBoard(grid: SignGrid, signs: readonly string[]): Meanings {
  const [common, rare] = signs;
  if (signs.length !== 2) {
    const stray = signs.findLast((sign) => !".*".includes(sign)) ?? common;
    refuseSign(grid, stray, MINE_OR_SAFE);
  }
  const [safe, mine] = mineRank(common) > mineRank(rare)
    ? [rare, common]
    : signs;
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
  const { cells } = grid;
  return cells.every((sign, cell) => {
    if (sign !== zero && !isNumber(sign)) return true;
    const around = neighbours(grid, cell).filter((next) =>
      counted.includes(cells[next])
    );
    return holds(sign === zero ? 0 : Number(sign), around.length);
  });
}

/** Whether the numbers, one at a time, lead to no conflict. */
function isPlausible(grid: SignGrid, zero?: string): boolean {
  const { width, height } = grid;
  const cells = Uint8Array.from(
    grid.cells,
    (sign) => sign === zero ? 0 : isNumber(sign) ? Number(sign) : COVERED,
  );
  return !fieldOf({ width, height, mines: 0, cells }).broken;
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
    if (isBoard) {
      return new Map(
        grid.signs.map((sign) => [sign, sign === zero ? "." : "*"]),
      );
    }
  }
}

function position(grid: SignGrid): Meanings {
  const zero = zeroOf(grid);
  const unflagged = grid.signs.filter((sign) =>
    sign !== zero && habitOf(sign) !== "flag"
  );
  const covered = unflagged.find((sign) => habitOf(sign) === "covered") ??
    unflagged.find((sign) => habitOf(sign) !== "mine") ?? unflagged.at(0);
  // Only the rules can vouch for a sign that is seldom a covered cell.
  if (covered && !isUsualCover(covered) && !isPlausible(grid, zero)) {
    refuseSign(grid, covered, NO_FIT);
  }
  const meaningOf = (sign: string): Meaning => {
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

function isUsualCover(sign: string): boolean {
  return sign === "." || habitOf(sign) === "covered" ||
    habitOf(sign) === "unopened";
}

/** A zero opens its neighbours, so its sign is never beside a covered cell. */
function zeroOf(grid: SignGrid): string | undefined {
  const others = (zero: string): string[] =>
    grid.signs.filter((sign) => sign !== zero && habitOf(sign) !== "flag");
  // With nothing else to be covered, a full stop is a covered cell.
  const zeros = possibleZeros(grid).filter((zero) =>
    others(zero).length > 0 || zero === BLANK || zero === "·"
  );
  const clear = zeros.filter((zero) =>
    everyNumber(grid, zero, (number, count) => number > 0 || count === 0)
  );
  const [best, second] = clear.filter((zero) => isPlausible(grid, zero));
  if (second && zeroRank(best) === zeroRank(second)) {
    refuseSign(grid, best, ZERO_OR_COVERED);
  }
  if (best) return best;
  const dot = zeros.find((sign) => habitOf(sign) === "empty");
  if (!dot) return undefined;
  // A mistyped number makes no covered cells of the zeros.
  if (clear.includes(dot) && others(dot).some(isUsualCover)) return dot;
  const hasRival = others(dot).some((sign) =>
    habitOf(sign) === "covered" && sign !== "h"
  );
  return hasRival ? refuseSign(grid, dot, ZERO_OR_COVERED) : undefined;
}
