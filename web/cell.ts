import type { CellView, Highlight } from "../lib/controller/view.ts";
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
function partsOf({ tile, highlight, odds }: CellView): Node[] {
  const text = tile === "question" ? "?" : Number.isInteger(tile) && `${tile}`;
  const face = text ? element("b", {}, text) : icon(tile);
  const sign = highlight === "mine" && face && !text && tile !== "flag"
    ? undefined
    : icon(highlight);
  const risk = odds !== undefined &&
    element("small", { className: `risk-${odds}` }, `${odds}`);
  return [face, sign ?? risk].filter((part) => !!part);
}

export function drawCell(
  node: HTMLElement,
  cell: CellView,
  place: string,
  showsZeros: boolean,
): void {
  const { tile, isRevealed, highlight, odds } = cell;
  node.className = (typeof tile === "number" ? `open n${tile}` : tile) +
    (isRevealed ? " revealed" : "") +
    (highlight ? ` lit lit-${highlight}` : "");
  node.ariaLabel = `${describe(cell)}, ${place}`;
  // Most cells of a huge flood are blank, and were blank before.
  const isBlank = (tile === "covered" || tile === 0 && !showsZeros) &&
    !highlight && odds === undefined;
  if (!isBlank) node.replaceChildren(...partsOf(cell));
  else if (node.firstChild) node.replaceChildren();
}
