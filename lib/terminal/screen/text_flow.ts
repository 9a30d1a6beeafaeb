import { columnsOf, type Pen, type Span, widthOf } from "./canvas.ts";

export type Line = readonly Span[];

/** Packs items that must not be split into lines, with `gap` between them. */
export function pack(items: readonly Line[], gap: Span, width: number): Line[] {
  const lines: Span[][] = [];
  let used = Infinity;
  for (const item of items) {
    const length = widthOf(item);
    used += gap[0].length + length;
    if (used <= width) lines[lines.length - 1].push(gap, ...item);
    else {
      lines.push([...item]);
      used = length;
    }
  }
  return lines;
}

/** Splits text into words, and any word wider than a line into pieces. */
export function wordsOf(text: string, pen: Pen, width: number): Line[] {
  return text.split(" ").flatMap((word) => {
    const columns = columnsOf(word);
    return Array.from(
      { length: Math.ceil(columns.length / width) },
      (
        _,
        at,
      ): Line => [[columns.slice(at * width, (at + 1) * width).join(""), pen]],
    );
  });
}

export function wrap(text: string, pen: Pen, width: number): Line[] {
  return pack(wordsOf(text, pen, width), [" ", pen], width);
}

export function textOf(line: Line): string {
  return line.map(([text]) => text).join("");
}
