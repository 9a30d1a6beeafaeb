import type { Gauge } from "../../controller/view.ts";
import type { Point } from "../../engine/grid.ts";
import type { Span } from "./canvas.ts";
import { type Geometry, scrolls } from "./geometry.ts";
import type { ScreenStyle } from "./style.ts";
import type { Line } from "./text_flow.ts";

/** The columns on each side of a gauge's middle. */
const GAUGE_ARM = 6;

/** Returns a bar that fills from its middle: to the right when ahead. */
export function gaugeLine({ text, lead }: Gauge, style: ScreenStyle): Line {
  const { glyphs, rule } = style;
  const pen = lead < 0 ? style.bad : style.good;
  const filled = Math.min(GAUGE_ARM, Math.ceil(Math.abs(lead) * GAUGE_ARM));
  const arm = (length: number): Span[] => [
    [glyphs.thumbAcross.repeat(length), pen],
    [glyphs.empty.repeat(GAUGE_ARM - length), rule],
  ];
  return [
    ...arm(lead < 0 ? filled : 0).reverse(),
    [glyphs.down, style.plain],
    ...arm(lead > 0 ? filled : 0),
    [` ${text}`, lead === 0 ? style.plain : pen],
  ];
}

/** Says which part of a scrolling board is in view, in as many words as fit. */
export function rangeLine(
  geometry: Geometry,
  scroll: Point,
  style: ScreenStyle,
): Line {
  if (!scrolls(geometry)) return [];
  const { board, visible, width } = geometry;
  const columns = `${scroll.x + 1}-${scroll.x + visible.width}`;
  const rows = `${scroll.y + 1}-${scroll.y + visible.height}`;
  const whole =
    `columns ${columns} of ${board.width}, rows ${rows} of ${board.height}`;
  return [[
    whole.length + 2 <= width ? whole : `${columns}, ${rows}`,
    style.muted,
  ]];
}

/** Gives the odds that the board leaves out. */
export function usualOddsLine(odds: number, style: ScreenStyle): Line {
  return [
    [`each ${style.glyphs.covered} is `, style.muted],
    [`${odds}%`, style.strong],
  ];
}
