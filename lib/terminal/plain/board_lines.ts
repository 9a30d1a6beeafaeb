import { capitalised, counted, listed } from "../../base/wording.ts";
import {
  type BoardView,
  cellsWhere,
  isUndecided,
  isUnfinished,
  type Tile,
} from "../../controller/cell_view.ts";
import {
  describeAround,
  describeCell,
  describeLine,
  describeRow,
} from "../../controller/descriptions.ts";
import type { View } from "../../controller/view.ts";
import { type Cell, cellAt, neighbours, pointOf } from "../../engine/grid.ts";
import {
  BY_NAME,
  cellName,
  columnName,
  parseCell,
  parseColumn,
  parseRow,
} from "./cell_names.ts";

const SIGNS: Partial<Record<Tile, string>> = {
  0: ".",
  "covered": "#",
  "flag": "F",
  "question": "?",
  "mine": "*",
  "exploded": "@",
  "wrong-flag": "X",
};

/** A longer list of cells is hard to keep in mind. */
const MOST_NAMED = 8;

function signOf(tile: Tile): string {
  return SIGNS[tile] ?? `${tile}`;
}

function namesOf(
  board: BoardView,
  cells: readonly Cell[],
  most = MOST_NAMED,
): string {
  const names = cells.slice(0, most).map((it) => cellName(board, it));
  const rest = cells.length - names.length;
  return listed(rest > 0 ? [...names, `${rest} more`] : names);
}

/** Draws the board in ASCII, under its columns' letters. */
export function boardLines(board: BoardView): string[] {
  const { width, height } = board;
  const heads = Array.from({ length: width }, (_, x) => columnName(x));
  const lineOf = (name: string, textAt: (x: number) => string): string =>
    [
      name.padStart(`${height}`.length),
      ...heads.map((head, x) => textAt(x).padStart(head.length)),
    ].join(" ");
  const rows = Array.from(
    { length: height },
    (_, y) =>
      lineOf(`${y + 1}`, (x) => signOf(board.at(cellAt(board, x, y)).tile)),
  );
  return [lineOf("", columnName), ...rows];
}

function describeColumn(board: BoardView, x: number): string {
  const points = Array.from({ length: board.height }, (_, y) => ({ x, y }));
  return `Column ${columnName(x)}. ${describeLine(board, points, BY_NAME)}`;
}

/** Lists the unfinished numbers, each with its flags and what is left around it. */
function numberLines(board: BoardView): string[] {
  const numbers = cellsWhere(board, (cell) => isUnfinished(board, cell));
  const lines = numbers.map((cell) => {
    const around = neighbours(board, cell);
    const flags = around.filter((it) => board.at(it).tile === "flag").length;
    const covered = around.filter((it) => isUndecided(board.at(it)));
    const flagged = flags > 0 ? `${counted(flags, "flag")}; ` : "";
    return `${board.at(cell).tile} at ${cellName(board, cell)}: ` +
      `${flagged}covered ${namesOf(board, covered)}.`;
  });
  return lines.length > 0 ? lines : ["No number is unfinished."];
}

/** Lists the cells by their risk, and gives the commonest figure once. */
export function oddsLines(board: BoardView, mostNamed?: number): string[] {
  const { usualOdds } = board;
  if (usualOdds === undefined) return [];
  const cells = cellsWhere(board, (it) => board.at(it).odds !== undefined);
  const groups = Map.groupBy(cells, (it) => board.at(it).odds!);
  return [...groups].sort(([a], [b]) => a - b).map(([odds, cells]) => {
    const names = namesOf(board, cells, mostNamed);
    if (odds === 0) return `Safe: ${names}.`;
    if (odds === 100) return `Mines: ${names}.`;
    if (odds !== usualOdds || cells.length <= MOST_NAMED) {
      return `${odds}%: ${names}.`;
    }
    const which = groups.size > 1 ? "the other" : "all";
    return `${odds}%: ${which} ${counted(cells.length, "cell")}.`;
  });
}

/** Says what some cells have just become, if they are few enough to name. */
export function describeChanges(
  board: BoardView,
  cells: readonly Cell[],
  needsCount: boolean,
): string {
  if (cells.length > 2 * MOST_NAMED) {
    const count = needsCount ? `${cells.length} cells changed. ` : "";
    return `${count}Type numbers or board to see what is there.`;
  }
  const groups = Map.groupBy(
    cells,
    (it) => describeCell({ tile: board.at(it).tile, isRevealed: false }),
  );
  const parts = [...groups].map(([state, cells]) =>
    `${state} at ${listed(cells.map((it) => cellName(board, it)))}`
  );
  return parts.length > 0 ? `${capitalised(parts.join("; "))}.` : "";
}

/** Answers for the place that `word` names, or else for the cursor's. */
type Question = (view: View, word?: string) => string[];

/** What can be asked about the board. Asking changes nothing. */
export const QUESTIONS: ReadonlyMap<string, Question> = new Map(
  Object.entries<Question>({
    around({ board, cursor }, name) {
      const cell = name ? parseCell(board, name) : cursor;
      return [describeAround(board, cell, BY_NAME)];
    },
    row({ board, cursor }, name) {
      const y = name ? parseRow(board, name) : pointOf(board, cursor).y;
      return [describeRow(board, y, BY_NAME)];
    },
    column({ board, cursor }, name) {
      const x = name ? parseColumn(board, name) : pointOf(board, cursor).x;
      return [describeColumn(board, x)];
    },
    numbers: ({ board }) => numberLines(board),
    risks({ board }) {
      const lines = oddsLines(board, Infinity);
      return lines.length > 0 ? lines : ["Type odds first."];
    },
    board: ({ board }) => boardLines(board),
  }),
);
