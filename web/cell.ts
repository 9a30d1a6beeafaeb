import type { CellView, Highlight } from "../lib/controller/cell_view.ts";
import type { Point } from "../lib/engine/grid.ts";
import { icon, type IconName } from "./icons.ts";
import { type Markup, render, tag } from "./markup.ts";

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

const TILE_ICONS: Partial<Record<CellView["tile"], IconName>> = {
  "flag": "flag",
  "wrong-flag": "flag",
  "mine": "mine",
  "exploded": "mine",
};

/** A mine in a hint is a flag to plant, so that it cannot pass for a loss. */
const HIGHLIGHT_ICONS: Partial<Record<Highlight, IconName>> = {
  safe: "tick",
  mine: "flag",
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

export function classesOf({ tile, isRevealed, highlight }: CellView): string {
  return [
    "cell",
    typeof tile === "number" ? `open n${tile}` : tile,
    isRevealed && "revealed",
    highlight && `lit lit-${highlight}`,
  ].filter(Boolean).join(" ");
}

function faceOf({ tile }: CellView, showsZeros: boolean): Markup {
  const name = TILE_ICONS[tile];
  if (name) return icon(name);
  if (tile === "question") return tag("b", {}, "?");
  const hasDigit = typeof tile === "number" && (tile > 0 || showsZeros);
  return hasDigit && tag("b", {}, `${tile}`);
}

function signOf({ tile, highlight, odds }: CellView): Markup {
  if (tile === "mine" || tile === "exploded") return;
  if (tile === "wrong-flag") return icon("cross");
  const name = highlight && HIGHLIGHT_ICONS[highlight];
  if (name) return name !== tile && icon(name);
  return odds !== undefined &&
    tag("small", { class: `risk-${odds}` }, `${odds}`);
}

/** The first part fills the cell, and the style sheet puts a second in a corner. */
export function contentOf(cell: CellView, showsZeros = false): Markup {
  return [faceOf(cell, showsZeros), signOf(cell)];
}

export function drawCell(
  node: HTMLElement,
  cell: CellView,
  { x, y }: Point,
  showsZeros: boolean,
): void {
  node.className = classesOf(cell);
  node.ariaLabel = `${describe(cell)}, row ${y + 1}, column ${x + 1}`;
  node.ariaColIndex = `${x + 1}`;
  render(node, contentOf(cell, showsZeros));
}
