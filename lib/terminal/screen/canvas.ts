import type { Size } from "../../engine/grid.ts";
import { plainText } from "../../formats/plain_text.ts";

/** How a character is drawn. `isStriking` shows only where there is no colour. */
export type Pen = Readonly<{
  text: string;
  ground: string;
  isBold?: boolean;
  isStriking?: boolean;
}>;

/** A run of text in one pen. */
export type Span = readonly [text: string, pen: Pen];

const WIDE =
  /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff00-\uff60\uffe0-\uffe6\u{20000}-\u{3fffd}\p{Emoji_Presentation}]/u;

/** Splits anyone's text into one entry per column: a wide glyph, then "". */
export function columnsOf(text: string): string[] {
  if (/^[ -~]*$/.test(text)) return text.split("");
  return [...plainText(text).normalize().replace(/[\p{M}\p{Cf}]/gu, "")]
    .flatMap((glyph) => WIDE.test(glyph) ? [glyph, ""] : [glyph]);
}

export function widthOf(spans: readonly Span[]): number {
  return spans.reduce((sum, [text]) => sum + columnsOf(text).length, 0);
}

/** One frame: a glyph and a pen for each place on the screen. */
export class Canvas {
  readonly size: Size;
  readonly glyphs: string[];
  readonly pens: Pen[];

  constructor(size: Size, pen: Pen) {
    this.size = size;
    this.glyphs = new Array(size.width * size.height).fill(" ");
    this.pens = new Array(size.width * size.height).fill(pen);
  }

  /** Draws one of our own one-column glyphs. */
  put(x: number, y: number, glyph: string, pen: Pen): void {
    const { width, height } = this.size;
    if (x < 0 || y < 0 || x >= width || y >= height) return;
    this.glyphs[y * width + x] = glyph;
    this.pens[y * width + x] = pen;
  }

  /** Draws a line of text, cut at the edge. */
  write(x: number, y: number, spans: readonly Span[]): void {
    for (const [text, pen] of spans) {
      for (const glyph of columnsOf(text)) this.put(x++, y, glyph, pen);
    }
  }
}
