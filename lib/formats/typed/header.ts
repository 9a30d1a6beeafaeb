import type { Size } from "../../engine/grid.ts";

/** What the lines around a grid say about it. */
export type GridHeader = Readonly<{
  size?: Size;
  /** Whether the size has a line to itself, and so is the grid's own. */
  isSizeAlone: boolean;
  mines?: number;
  /** What the counter shows: the total less the flags. */
  minesLeft?: number;
}>;

const SIZE =
  /(\d{1,4}) ?(?:[x×]|by) ?(\d{1,4})(?:(?: ?[x×/,:] ?| )(\d{1,6})\b(?! *mines? (?:left|rem)))?/i;
/** This game's own counter reads "Mines 8". */
const LEFT =
  /(\d{1,6}) (?:mines? |bombs? )?(?:left|remain)|(?:left|remaining|counter) ?[:=] ?(\d{1,6})|^ *mines +(\d{1,6})/im;
const TOTAL =
  /(?:mines|bombs|total) ?[:= ] ?(\d{1,6})|(\d{1,6}) ?(?:mines?|bombs?)\b/i;
/** In a longer line with no size, "2 mines" is likely part of some reasoning. */
const MAX_TOTAL_LINE = 30;

/** Whether a line is a size and nothing else, as in `9x9`, `9x9x10` or `9x9/10`. */
export function isSizeLine(text: string): boolean {
  return SIZE.test(text) && !/[^\s,;|]/.test(text.replace(SIZE, ""));
}

export function headerIn(lines: readonly string[]): GridHeader {
  const text = lines.filter((line) =>
    line.trim().length <= MAX_TOTAL_LINE || SIZE.test(line)
  ).join("\n");
  const numberIn = (match: string[] | null): number | undefined =>
    match ? Number(match.slice(1).find(Boolean)) : undefined;
  const [, width, height, mines] = SIZE.exec(text) ?? [];
  return {
    size: width ? { width: Number(width), height: Number(height) } : undefined,
    isSizeAlone: lines.some(isSizeLine),
    mines: numberIn(TOTAL.exec(text.replace(LEFT, ""))) ??
      (mines ? Number(mines) : undefined),
    minesLeft: numberIn(LEFT.exec(text)),
  };
}
