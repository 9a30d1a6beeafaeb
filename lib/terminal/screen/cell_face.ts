import type { CellView, Highlight } from "../../controller/cell_view.ts";
import { inkOn } from "../../controller/themes.ts";
import type { Pen, Span } from "./canvas.ts";
import { badge, lacksShades, mix, type ScreenStyle } from "./style.ts";
import type { Line } from "./text_flow.ts";

/** Brackets carry what colour does, for those who have none. */
const BRACKETS: Readonly<Record<Highlight, string>> = {
  clue: "()",
  marked: "<>",
  safe: "<>",
  mine: "!!",
};

/** Cyan is the quietest of 16 colours that shows on blue. */
const SQUARE_IN_16 = "#088";

const FATAL: Pen = { ...badge("#d70000"), text: "#fff" };

/** What the rest of the board means for a cell's looks. */
export type CellContext = Readonly<{
  hasCursor?: boolean;
  /** It is on a dark square of the chequer. */
  isShaded?: boolean;
  /** It is a number that the player is done with. */
  isDim?: boolean;
}>;

function glyphOf(
  { tile, highlight, isBeyond, pencil }: CellView,
  style: ScreenStyle,
): string {
  const { glyphs } = style;
  if (tile === "covered" || tile === "question") {
    if (highlight === "safe") return glyphs.safe;
    if (highlight === "mine") return glyphs.mine;
    if (isBeyond) return glyphs.beyond;
    if (pencil) return pencil === "mine" ? glyphs.notedMine : glyphs.notedSafe;
    return tile === "covered" ? glyphs.covered : "?";
  }
  if (tile === "wrong-flag") return glyphs.wrongFlag;
  if (typeof tile === "string") return glyphs[tile];
  return tile > 0 || style.showsZeros ? `${tile}` : glyphs.empty;
}

/** Returns a pen whose ground goes from green to red with the chance of a mine. */
function oddsPen(
  odds: number,
  { isShaded }: CellContext,
  style: ScreenStyle,
): Pen {
  const { theme } = style;
  if (lacksShades(style)) {
    const ground = odds === 0 ? theme.safe : theme.covered;
    return { text: inkOn(ground), ground, isBold: true };
  }
  // These are all quieter than the cells that a hint points at.
  const tint = odds === 0 ? theme.safe : theme.danger;
  const share = odds === 0 ? 0.45 : 0.45 * odds / 100;
  let ground = mix(mix(theme.covered, theme.page, 0.3), tint, share);
  // Two-digit odds would run together without a chequer.
  if (isShaded && odds % 100) ground = mix(ground, inkOn(ground), 0.16);
  return { text: inkOn(ground), ground, isBold: true };
}

export function looksCovered({ tile, isBeyond }: CellView): boolean {
  return typeof tile !== "number" && tile !== "mine" && tile !== "exploded" &&
    !isBeyond;
}

function restingPen(
  cell: CellView,
  { isShaded, isDim }: CellContext,
  style: ScreenStyle,
): Pen {
  const { theme, look: { depth } } = style;
  const { tile, isRevealed, isBeyond } = cell;
  if (isBeyond) return style.muted;
  const isOpen = !looksCovered(cell);
  let ground = isOpen ? theme.open : theme.covered;
  if (depth === "true" && isShaded && isOpen) {
    ground = mix(ground, inkOn(ground), 0.035);
  }
  if (cell.pencil) return { text: inkOn(ground), ground };
  switch (tile) {
    case "covered": {
      // Among 256 colours, a fainter square would round to another hue.
      const share = depth === "true" ? 0.2 : 0.3;
      const text = depth === "16"
        ? SQUARE_IN_16
        : mix(ground, inkOn(ground), share);
      return { text, ground };
    }
    case "question":
      return { text: inkOn(ground), ground, isBold: true };
    case "flag":
    case "mine":
      return { text: theme[tile], ground, isBold: true };
    case 0:
      return { text: style.showsZeros ? theme.muted : theme.grid, ground };
    default: {
      const text = theme.numbers[Number(tile) - 1];
      if (isDim && lacksShades(style)) return { text: theme.grid, ground };
      if (!isRevealed && !isDim) return { text, ground, isBold: true };
      // The mines, and what the player opened, stand out from the rest.
      return {
        text: lacksShades(style) ? text : mix(text, ground, 0.55),
        ground,
      };
    }
  }
}

function penOf(cell: CellView, place: CellContext, style: ScreenStyle): Pen {
  const { theme } = style;
  const { tile, highlight, odds, isUnsure } = cell;
  if (tile === "exploded") return FATAL;
  if (place.hasCursor) return style.selected;
  if (tile === "wrong-flag") return badge(theme.danger);
  // Red is kept for what went wrong, so a mine that is found is in reverse.
  if (highlight === "mine") return { ...badge(theme.text), text: theme.page };
  if (highlight) return badge(theme[highlight]);
  if (isUnsure) return badge(theme.clue);
  if (odds === undefined || tile === "flag" && odds > 0) {
    return restingPen(cell, place, style);
  }
  return oddsPen(odds, place, style);
}

/** Returns odds in three columns, with spaces where brackets may go. */
function oddsText(
  { tile, odds, highlight }: CellView,
  width: number,
  { glyphs }: ScreenStyle,
): string | undefined {
  if (odds === undefined || highlight === "safe" || highlight === "mine") {
    return;
  }
  const flag = tile === "flag" ? glyphs.flag : undefined;
  if (odds === 0) return `${flag ?? " "}${glyphs.safe} `;
  if (odds === 100) return ` ${flag ?? glyphs.mine} `;
  const digits = `${odds}`.padStart(2, "0");
  if (width >= 3) return (flag ?? " ") + digits;
  // With no space before them, only their shape tells odds from a clue.
  const raised = [...digits].map((digit) => glyphs.raised[Number(digit)]);
  return flag ? undefined : `${raised.join("")} `;
}

/** Returns the two columns around a cell's glyph. A narrow cell has only the first. */
function bracketsOf(
  cell: CellView,
  { hasCursor }: CellContext,
  width: number,
): string {
  const rest = cell.isUnsure ? "??" : "  ";
  const own = cell.highlight ? BRACKETS[cell.highlight] : rest;
  if (!hasCursor) return own;
  const isMarked = own[1] !== " " && cell.tile !== "exploded";
  return (width < 3 ? ">" : "[") + (isMarked ? own[1] : "]");
}

/** Returns a cell as `width` (2 or 3) one-column glyphs. */
export function faceOf(
  cell: CellView,
  place: CellContext,
  width: number,
  style: ScreenStyle,
): Span {
  const [left, middle, right] = oddsText(cell, width, style) ??
    ` ${glyphOf(cell, style)} `;
  const [opening, closing] = bracketsOf(cell, place, width);
  const text = left.replace(" ", opening) + middle +
    right.replace(" ", closing);
  return [text.slice(0, width), penOf(cell, place, style)];
}

function faint({ text, ground }: Pen): Pen {
  return { text: mix(text, ground, 0.6), ground };
}

/**
 * Returns a face with a span for each column. Beside colour, brackets are faint,
 * and on a highlighted cell they alone take the cursor's colour.
 */
export function faceLine(
  cell: CellView,
  place: CellContext,
  width: number,
  style: ScreenStyle,
): Line {
  const [text, pen] = faceOf(cell, place, width, style);
  if (lacksShades(style)) return [...text].map((glyph) => [glyph, pen]);
  const rim = faint(place.hasCursor ? style.selected : pen);
  const inner = cell.highlight ? penOf(cell, {}, style) : pen;
  return [...text].map((glyph) => {
    if ("[]()<>!".includes(glyph)) return [glyph, rim];
    const isLitSquare = glyph === style.glyphs.covered && inner.isStriking;
    return [glyph, isLitSquare ? faint(inner) : inner];
  });
}

/** Returns a cell as it would look on a roomy board. */
export function sampleFace(cell: Partial<CellView>, style: ScreenStyle): Line {
  return faceLine(
    { tile: "covered", isRevealed: false, ...cell },
    {},
    3,
    style,
  );
}
