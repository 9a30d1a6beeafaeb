import { describeAround, describeRow } from "../../controller/descriptions.ts";
import type { View } from "../../controller/view.ts";
import { pointOf } from "../../engine/grid.ts";
import {
  boardLines,
  describeColumn,
  numberLines,
  oddsLines,
} from "./board_lines.ts";
import { BY_NAME, parseCell, parseColumn, parseRow } from "./cell_names.ts";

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
