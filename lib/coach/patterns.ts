import { COVERED, type Position } from "../engine/position.ts";
import type { DrillKind } from "./drill_kinds.ts";
import { KIND_IDEAS } from "./en/course.ts";
import type { NoteDraft } from "./note.ts";

/** A kind's smallest case: `*` is a proved mine, `+` a safe cell. */
type Pattern = Readonly<{ rows: readonly string[]; mines: number }>;

const PATTERNS: Readonly<Record<DrillKind, Pattern>> = {
  "one-clue": { rows: ["1*1+", "111+"], mines: 1 },
  "1-1": { rows: ["..+", "11+"], mines: 1 },
  "1-2": { rows: ["+..*.", "+122."], mines: 2 },
  "1-2-1": { rows: ["*+*", "121"], mines: 2 },
  "1-2-2-1": { rows: ["+**+", "1221"], mines: 2 },
  "two-clues": { rows: ["+..*", "+13*"], mines: 3 },
  "many-clues": { rows: ["...++.", "12.1+."], mines: 3 },
  "mine-count": { rows: ["..++", "1.++"], mines: 1 },
};

/** Returns a small example of a kind, with a note of its idea and its result. */
export function exampleOf(
  kind: DrillKind,
): { position: Position; note: NoteDraft } {
  const { rows, mines } = PATTERNS[kind];
  const signs = [...rows.join("")];
  const cellsWith = (sign: string): number[] =>
    [...signs.keys()].filter((cell) => signs[cell] === sign);
  const cells = Uint8Array.from(
    signs,
    (sign) => /\d/.test(sign) ? Number(sign) : COVERED,
  );
  return {
    position: { width: rows[0].length, height: rows.length, mines, cells },
    note: {
      text: KIND_IDEAS[kind],
      mines: cellsWith("*"),
      safe: cellsWith("+"),
    },
  };
}
