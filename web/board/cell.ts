import type {
  CellView,
  Highlight,
  Tile,
} from "../../lib/controller/cell_view.ts";
import { cellLabel } from "../../lib/controller/descriptions.ts";
import type { Point } from "../../lib/engine/grid.ts";
import { classes } from "../dom.ts";
import { icon, type IconName } from "../icons.ts";
import { type Markup, render, tag } from "../markup.ts";

/** A cell, and what the page decides about its look. */
export type CellLook =
  & CellView
  & Readonly<{ showsZero?: boolean; showsOdds?: boolean; isDim?: boolean }>;

const TILE_ICONS: Partial<Record<Tile, IconName>> = {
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

export function isSameLook(one: CellLook, other?: CellLook): boolean {
  return one.tile === other?.tile && one.isRevealed === other.isRevealed &&
    one.highlight === other.highlight && one.odds === other.odds &&
    one.isUnsure === other.isUnsure && one.isBeyond === other.isBeyond &&
    one.pencil === other.pencil && one.isDim === other.isDim &&
    one.showsZero === other.showsZero && one.showsOdds === other.showsOdds;
}

export function classesOf(cell: CellLook): string {
  const { tile, highlight, odds } = cell;
  return classes(
    "cell",
    typeof tile === "number" ? `open n${tile}` : tile,
    cell.isRevealed && "revealed",
    cell.isDim && !highlight && "dim",
    cell.pencil && "noted",
    cell.isUnsure && "unsure",
    cell.isBeyond && "beyond",
    highlight ? `lit lit-${highlight}` : cell.showsOdds && `risk-${odds} heat`,
  );
}

function faceOf({ tile, showsZero, pencil, highlight }: CellLook): Markup {
  if (pencil && !highlight) return icon(pencil === "mine" ? "cross" : "ring");
  const name = TILE_ICONS[tile];
  if (name) return icon(name);
  if (tile === "question") return tag("b", {}, "?");
  const hasDigit = typeof tile === "number" && (tile > 0 || showsZero);
  return hasDigit && tag("b", {}, `${tile}`);
}

function signOf({ tile, highlight, odds, showsOdds }: CellLook): Markup {
  if (tile === "mine" || tile === "exploded") return;
  if (tile === "wrong-flag") return icon("cross");
  const name = highlight && HIGHLIGHT_ICONS[highlight];
  if (name) return name !== tile && icon(name);
  // Three digits would be too small to read.
  if (odds === 100) return showsOdds && tile !== "flag" && icon("flag");
  return showsOdds && tag("small", {}, `${odds}`);
}

/** The first part fills the cell, and the style sheet puts a second in a corner. */
export function contentOf(cell: CellLook): Markup {
  return [faceOf(cell), signOf(cell)];
}

export function drawCell(node: HTMLElement, cell: CellLook, at: Point): void {
  node.className = classesOf(cell);
  node.ariaLabel = cellLabel(cell, at);
  node.ariaColIndex = `${at.x + 1}`;
  node.style.setProperty("--risk", cell.odds ? `${cell.odds}%` : null);
  render(node, contentOf(cell));
}
