import type { Figure } from "../../base/wording.ts";
import { columnsOf, type Pen, type Span, widthOf } from "./canvas.ts";
import type { ScreenStyle } from "./style.ts";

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

/** Packs into as few lines as `pack` does, but of about the same length. */
export function packEvenly(
  items: readonly Line[],
  gap: Span,
  width: number,
): Line[] {
  const lines = pack(items, gap, width);
  if (lines.length < 2) return lines;
  for (
    let room = Math.floor(widthOf(lines.flat()) / lines.length);
    room < width;
    room++
  ) {
    const even = pack(items, gap, room);
    if (even.length === lines.length) return even;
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

/** Puts lines beside `lead`, with the later ones indented to match. */
export function beside(lead: Line, lines: readonly Line[], pen: Pen): Line[] {
  const indent: Span = [" ".repeat(widthOf(lead)), pen];
  return lines.map((line, at) => at ? [indent, ...line] : [...lead, ...line]);
}

/** Fills a line with spaces up to `width` columns. */
export function padded(line: Line, width: number, pen: Pen): Line {
  return [...line, [" ".repeat(Math.max(0, width - widthOf(line))), pen]];
}

/** Cuts text to `width` columns, and marks the cut. */
export function shortened(text: string, width: number, mark: string): string {
  const columns = columnsOf(text);
  if (columns.length <= width) return text;
  let end = Math.max(0, width - 1);
  while (columns[end] === "") end--;
  return columns.slice(0, end).join("") + mark;
}

export function widest(lines: readonly Line[]): number {
  return lines.reduce((most, line) => Math.max(most, widthOf(line)), 0);
}

export function textOf(line: Line): string {
  return line.map(([text]) => text).join("");
}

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
