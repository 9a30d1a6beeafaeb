import { COVERED, type Position } from "../engine/position.ts";
import type { DrillKind } from "./drill_kinds.ts";
import type { Note } from "./note.ts";

/** A kind's idea, and its smallest case: `*` is a proved mine, `+` a safe cell. */
type Pattern = Readonly<
  { idea: string; rows: readonly string[]; mines: number }
>;

const PATTERNS: Readonly<Record<DrillKind, Pattern>> = {
  "one-clue": {
    idea: "Once a clue has its mines, the rest is safe.",
    rows: ["1*1+", "111+"],
    mines: 1,
  },
  "1-1": {
    idea: "One mine serves both, so the rest is safe.",
    rows: ["..+", "11+"],
    mines: 1,
  },
  "1-2": {
    idea: "The cell that only the 2 touches is a mine.",
    rows: ["+..*.", "+122."],
    mines: 2,
  },
  "1-2-1": {
    idea: "The mines face the 1s.",
    rows: ["*+*", "121"],
    mines: 2,
  },
  "1-2-2-1": {
    idea: "The mines face the 2s.",
    rows: ["+**+", "1221"],
    mines: 2,
  },
  "two-clues": {
    idea: "Ask how many mines the shared cells hold.",
    rows: ["+..*", "+13*"],
    mines: 3,
  },
  "many-clues": {
    idea: "Suppose a mine, and see which clue breaks.",
    rows: ["...++.", "12.1+."],
    mines: 3,
  },
  "mine-count": {
    idea: "If a clue needs the last mine, the rest is safe.",
    rows: ["..++", "1.++"],
    mines: 1,
  },
};

/** Returns a small example of a kind, with a note of its idea and its result. */
export function exampleOf(kind: DrillKind): { position: Position; note: Note } {
  const { idea, rows, mines } = PATTERNS[kind];
  const signs = [...rows.join("")];
  const cellsWith = (sign: string): number[] =>
    [...signs.keys()].filter((cell) => signs[cell] === sign);
  const cells = Uint8Array.from(
    signs,
    (sign) => /\d/.test(sign) ? Number(sign) : COVERED,
  );
  return {
    position: { width: rows[0].length, height: rows.length, mines, cells },
    note: { text: idea, mines: cellsWith("*"), safe: cellsWith("+") },
  };
}
