import type { CellView, Highlight } from "../lib/controller/cell_view.ts";
import type { Point } from "../lib/engine/grid.ts";
import { element } from "./dom.ts";
import { icon } from "./drawing.ts";

const TILE_NAMES: Partial<Record<CellView["tile"], string>> = {
  0: "empty",
  "flag": "flagged",
  "question": "question mark",
  "exploded": "exploded mine",
  "wrong-flag": "wrong flag",
};

const HIGHLIGHT_NAMES: Record<Highlight, string> = {
  clue: "clue",
  marked: "marked",
  safe: "safe",
  mine: "must be a mine",
};

export function isSameCell(one: CellView, other?: CellView): boolean {
  return one.tile === other?.tile && one.isRevealed === other.isRevealed &&
    one.highlight === other.highlight && one.odds === other.odds;
}

/** Returns a cell's state in words, for a screen reader. */
function describe({ tile, isRevealed, highlight, odds }: CellView): string {
  return (TILE_NAMES[tile] ?? tile) +
    (isRevealed ? ", not opened" : "") +
    (highlight ? `, ${HIGHLIGHT_NAMES[highlight]}` : "") +
    (odds === undefined ? "" : `, ${odds}% risk`);
}

/** The first part fills the cell, and the style sheet puts a second in a corner. */
function partsOf(
  { tile, highlight, odds }: CellView,
  showsZeros: boolean,
): Node[] {
  const hasDigit = typeof tile === "number" && (tile > 0 || showsZeros);
  const text = tile === "question" ? "?" : hasDigit && `${tile}`;
  const face = text ? element("b", {}, text) : icon(tile);
  const showsMine = tile === "mine" || tile === "exploded";
  const sign = showsMine ? undefined : icon(highlight);
  const risk = odds !== undefined &&
    element("small", { className: `risk-${odds}` }, `${odds}`);
  return [face, sign ?? risk].filter((part) => !!part);
}

export function drawCell(
  node: HTMLElement,
  cell: CellView,
  { x, y }: Point,
  showsZeros: boolean,
): void {
  const { tile, isRevealed, highlight } = cell;
  node.className = (typeof tile === "number" ? `open n${tile}` : tile) +
    (isRevealed ? " revealed" : "") +
    (highlight ? ` lit lit-${highlight}` : "");
  node.ariaLabel = `${describe(cell)}, row ${y + 1}, column ${x + 1}`;
  node.ariaColIndex = `${x + 1}`;
  node.replaceChildren(...partsOf(cell, showsZeros));
}
