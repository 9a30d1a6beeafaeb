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
export type Style = Readonly<{
  look: Look;
  theme: Theme;
  glyphs: Glyphs;
  showsZeros: boolean;
  plain: Pen;
  strong: Pen;
  muted: Pen;
  accent: Pen;
  selected: Pen;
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

export function styleOf({ theme: name, zeros }: Settings, look: Look): Style {
  const theme = themeFor(name, look.isDark);
  const plain = { text: theme.text, ground: theme.page };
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
  };
}
