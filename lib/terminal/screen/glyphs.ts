/** None of these is an emoji, so each takes one column in every terminal. */
const UNICODE = {
  covered: "■",
  empty: "·",
  flag: "⚑",
  mine: "✱",
  exploded: "✹",
  wrongFlag: "✗",
  safe: "✓",
  notedMine: "⚐",
  notedSafe: "○",
  across: "─",
  down: "│",
  cross: "┼",
  corners: "╭╮╰╯",
  tees: "┬┴├┤",
  thumbAcross: "━",
  thumbDown: "┃",
  pointer: "›",
  bars: "▁▂▃▄▅▆▇█",
  arrows: "←→↑↓",
  steps: "‹›",
  point: "•",
  ellipsis: "…",
  beyond: "□",
  raised: "⁰¹²³⁴⁵⁶⁷⁸⁹",
};

export type Glyphs = Readonly<typeof UNICODE>;

const ASCII: Glyphs = {
  covered: "#",
  empty: ".",
  flag: "F",
  mine: "*",
  exploded: "@",
  wrongFlag: "X",
  safe: "+",
  notedMine: "f",
  notedSafe: "o",
  across: "-",
  down: "|",
  cross: "+",
  corners: "++++",
  tees: "++++",
  thumbAcross: "=",
  thumbDown: "#",
  pointer: ">",
  bars: "_.,:=+*#",
  arrows: "<>^v",
  steps: "<>",
  point: "o",
  ellipsis: "~",
  beyond: ":",
  raised: "0123456789",
};

export function glyphsFor(isAscii: boolean): Glyphs {
  return isAscii ? ASCII : UNICODE;
}

/** Returns the bar for a value from 0 to 1. */
export function barFor({ bars }: Glyphs, value: number): string {
  return bars[Math.round(Math.min(value, 1) * (bars.length - 1))];
}
