import type { Figure } from "../../base/wording.ts";
import type { ScreenStyle } from "./style.ts";
import { type Line, pack, packEvenly, wordsOf } from "./text_flow.ts";

/** Sets figures side by side, each after its label. */
export function figureLines(
  figures: readonly Figure[],
  width: number,
  { muted, strong, plain }: ScreenStyle,
  details: readonly Figure[] = [],
): Line[] {
  const items = [...figures, ...details].flatMap(([label, value], at) => {
    const words = [
      ...wordsOf(label, muted, width),
      ...wordsOf(value, at < figures.length ? strong : plain, width),
    ];
    return pack(words, [" ", muted], width);
  });
  return packEvenly(items, ["  ", muted], width);
}
