import type { Settings } from "../../controller/settings.ts";
import {
  channelsOf,
  INK,
  type Theme,
  themeFor,
} from "../../controller/themes.ts";
import type { Pen } from "./canvas.ts";
import { type Glyphs, glyphsFor } from "./glyphs.ts";
import type { Look } from "./look.ts";

/** A theme as one terminal can show it. */
export type ScreenStyle = Readonly<{
  look: Look;
  theme: Theme;
  glyphs: Glyphs;
  showsZeros: boolean;
  plain: Pen;
  strong: Pen;
  muted: Pen;
  accent: Pen;
  selected: Pen;
  /** Frames and axes. */
  rule: Pen;
  good: Pen;
  bad: Pen;
  button: Pen;
}>;

/** Mixes `share` of `tint` into `colour`. */
export function mix(colour: string, tint: string, share: number): string {
  const other = channelsOf(tint);
  return "#" +
    channelsOf(colour).map((channel, at) =>
      Math.round(channel + (other[at] - channel) * share).toString(16).padStart(
        2,
        "0",
      )
    ).join("");
}

/** Returns dark text on one of a theme's light grounds. */
export function badge(ground: string): Pen {
  return { text: INK, ground, isBold: true, isStriking: true };
}

/** Whether the terminal has too few colours to show one shade against another. */
export function lacksShades({ look }: ScreenStyle): boolean {
  return look.depth === "none" || look.depth === "16";
}

export function styleOf(
  { theme: name, zeros }: Settings,
  look: Look,
): ScreenStyle {
  const theme = themeFor(name, look.isDark);
  const plain = { text: theme.text, ground: theme.page };
  const readable = (light: string): string =>
    theme.isDark ? light : mix(light, INK, 0.45);
  return {
    look,
    theme,
    glyphs: glyphsFor(look.isAscii),
    showsZeros: zeros,
    plain,
    strong: { ...plain, isBold: true },
    muted: { ...plain, text: theme.muted },
    accent: { ...plain, text: theme.accent, isBold: true },
    selected: badge(theme.cursor),
    rule: { ...plain, text: theme.grid },
    good: { ...plain, text: readable(theme.safe) },
    bad: { ...plain, text: readable(theme.danger) },
    button: { ...plain, ground: mix(theme.page, theme.muted, 0.22) },
  };
}
