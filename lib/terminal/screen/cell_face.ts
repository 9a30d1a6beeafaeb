import type { CellView, Highlight } from "../../controller/cell_view.ts";
import { INK, inkOn } from "../../controller/themes.ts";
import type { Pen, Span } from "./canvas.ts";
import { badge, mix, type Style } from "./style.ts";

/** Brackets carry what colour does, for those who have none. */
const BRACKETS: Readonly<Record<Highlight, string>> = {
  clue: "()",
  marked: "<>",
  safe: "<>",
  mine: "!!",
};

/** What the rest of the board means for a cell's looks. */
export type Place = Readonly<{
  hasCursor?: boolean;
  /** It is on a dark square of the chequer. */
  isShaded?: boolean;
  usualOdds?: number;
}>;

function glyphOf({ tile, highlight }: CellView, style: Style): string {
  const { glyphs } = style;
  if (tile === "covered" || tile === "question") {
    if (highlight === "safe") return glyphs.safe;
    if (highlight === "mine") return glyphs.mine;
    return tile === "covered" ? glyphs.covered : "?";
  }
  if (tile === "wrong-flag") return glyphs.wrongFlag;
  if (typeof tile === "string") return glyphs[tile];
  return tile > 0 || style.showsZeros ? `${tile}` : glyphs.empty;
}

function restingPen(
  cell: CellView,
  { isShaded, usualOdds }: Place,
  style: Style,
): Pen {
  const { theme, look: { depth } } = style;
  const { tile, isRevealed, odds } = cell;
  const isFine = depth === "true";
  const isOpen = typeof tile === "number" || tile === "mine";
  let ground = isOpen ? theme.open : theme.covered;
  if (isRevealed && isFine) ground = mix(ground, theme.covered, 0.3);
  // Two-digit odds would run together without a chequer.
  if (isShaded && (isOpen ? isFine : odds !== undefined)) {
    ground = mix(ground, inkOn(ground), isOpen ? 0.045 : 0.14);
  }
  if (odds !== undefined && tile !== "flag") {
    const isQuiet = odds === usualOdds && depth !== "16";
    const text = mix(inkOn(ground), ground, isQuiet ? 0.45 : 0);
    return { text, ground, isBold: !isQuiet };
  }
  switch (tile) {
    case "covered":
      return { text: tileColour(style), ground };
    case "question":
      return { text: inkOn(ground), ground, isBold: true };
    case "flag":
    case "mine":
      return { text: theme[tile], ground, isBold: true };
    case 0:
      return { text: style.showsZeros ? theme.muted : theme.grid, ground };
    default:
      return {
        text: theme.numbers[Number(tile) - 1],
        ground,
        isBold: !isRevealed,
      };
  }
}

/** The colour of a covered cell's square: darker than its ground. */
function tileColour({ theme, look }: Style): string {
  return look.depth === "16" ? INK : mix(theme.covered, INK, 0.42);
}

function penOf(cell: CellView, place: Place, style: Style): Pen {
  const { theme } = style;
  const { tile, highlight, odds } = cell;
  if (tile === "exploded") return badge(theme.danger);
  if (place.hasCursor) {
    // Keeping the square's colour saves two colour changes on most moves.
    const isBare = tile === "covered" && !highlight && odds === undefined;
    const text = isBare ? tileColour(style) : INK;
    return {
      text,
      ground: theme.cursor,
      isBold: !isBare && tile !== 0,
      isStriking: true,
    };
  }
  if (tile === "wrong-flag") return badge(theme.danger);
  if (highlight) {
    return badge(highlight === "mine" ? theme.danger : theme[highlight]);
  }
  if (odds === 0) {
    // Quieter than the safe cell that a hint points at.
    const ground = mix(
      theme.safe,
      theme.covered,
      style.look.depth === "16" ? 0 : 0.5,
    );
    return { text: inkOn(ground), ground };
  }
  return restingPen(cell, place, style);
}

function oddsText(
  cell: CellView,
  width: number,
  { glyphs }: Style,
): string | undefined {
  const { tile, odds } = cell;
  if (odds === undefined) return;
  const isFlag = tile === "flag";
  if (isFlag && (odds === 100 || odds > 0 && width < 3)) return;
  if (odds === 0) return `${isFlag ? glyphs.flag : " "}${glyphs.safe} `;
  if (odds === 100) return ` ${glyphs.mine} `;
  const digits = `${odds}`.padStart(2, "0");
  return width < 3 ? digits : (isFlag ? glyphs.flag : " ") + digits;
}

/** Returns a cell as `width` (2 or 3) one-column glyphs. */
export function faceOf(
  cell: CellView,
  place: Place,
  width: number,
  style: Style,
): Span {
  const highlight = cell.tile === "exploded" ? undefined : cell.highlight;
  const isSettled = highlight === "safe" || highlight === "mine";
  const text = !isSettled && oddsText(cell, width, style) ||
    ` ${glyphOf(cell, style)} `;
  const [opening, closing] = highlight
    ? BRACKETS[highlight]
    : place.hasCursor
    ? "[]"
    : "  ";
  const left = text[0] !== " "
    ? text[0]
    : place.hasCursor
    ? width < 3 ? ">" : "["
    : opening;
  const right = text[2] === " " ? closing : text[2];
  return [left + text[1] + (width < 3 ? "" : right), penOf(cell, place, style)];
}

/** Returns a cell as it would look on a roomy board. */
export function sampleFace(cell: Partial<CellView>, style: Style): Span {
  return faceOf({ tile: "covered", isRevealed: false, ...cell }, {}, 3, style);
}
