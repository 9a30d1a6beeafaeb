import type { Figure } from "../../base/wording.ts";
import type { Pen } from "./canvas.ts";
import type { Style } from "./style.ts";
import { type Line, pack, packEvenly, wordsOf } from "./text_flow.ts";

/** Sets figures side by side, each after its label. */
export function figureLines(
  figures: readonly Figure[],
  width: number,
  { muted, strong }: Style,
  pen: Pen = strong,
): Line[] {
  const items = figures.flatMap(([label, value]) => {
    const words = [
      ...wordsOf(label, muted, width),
      ...wordsOf(value, pen, width),
    ];
    return pack(words, [" ", muted], width);
  });
  return packEvenly(items, ["  ", muted], width);
}
