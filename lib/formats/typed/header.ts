import type { Size } from "../../engine/grid.ts";

/** What the lines around a grid say about it. */
export type Header = Readonly<{
  size?: Size;
  /** Whether the size has a line to itself, and so is the grid's own. */
  isSizeAlone: boolean;
  mines?: number;
  /** What the counter shows: the total less the flags. */
  minesLeft?: number;
}>;

const SIZE =
  /(\d+) ?(?:[x×]|by) ?(\d+)(?: ?[x×/,:] ?(\d+)\b(?! *mines? (left|rem)))?/i;
const LEFT =
  /(\d+) +(?:mines? +|bombs? +)?(?:left|remain)|(?:(?:mines|bombs) +(?:left|remaining)|counter)\W*(\d+)/i;
const TOTAL =
  /(?:mines|bombs|total) *[:=] *(\d+)|(\d+) *(?:mines?|bombs?)\b|(?:mines|bombs) +(\d+)/i;

/** Whether a line is a size and nothing else, as in `9x9`, `9x9x10` or `9x9/10`. */
export function isSizeLine(text: string): boolean {
  return text.replace(SIZE, "").replace(/[\s,;|]/g, "") === "" &&
    SIZE.test(text);
}

export function headerIn(text: string): Header {
  const size = SIZE.exec(text);
  const numberIn = (match: string[] | null): number | undefined =>
    match ? Number(match.slice(1).find(Boolean)) : undefined;
  const minesLeft = numberIn(LEFT.exec(text));
  const total = numberIn(TOTAL.exec(text.replace(LEFT, "")));
  return {
    ...size && { size: { width: Number(size[1]), height: Number(size[2]) } },
    isSizeAlone: text.split("\n").some(isSizeLine),
    mines: total ?? (size?.[3] ? Number(size[3]) : undefined),
    minesLeft,
  };
}
