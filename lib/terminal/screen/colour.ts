import { channelsOf } from "../../controller/themes.ts";
import type { Depth } from "./look.ts";

const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];

const GREY_LEVELS = Array.from({ length: 24 }, (_, at) => 8 + 10 * at);

/** Black, the two greys and white among the 16 colours. */
const GREYS_16 = [
  { index: 0, below: 64 },
  { index: 8, below: 150 },
  { index: 7, below: 225 },
  { index: 15, below: Infinity },
];

function nearestLevel(levels: number[], value: number): number {
  return levels.findIndex((level, at) =>
    2 * value <= level + (levels[at + 1] ?? Infinity)
  );
}

/** Picks from the colour cube or the grey ramp, on which all terminals agree. */
function nearestOf256(rgb: number[]): number {
  const [red, green, blue] = rgb.map((it) => nearestLevel(CUBE_LEVELS, it));
  const grey = nearestLevel(GREY_LEVELS, (rgb[0] + rgb[1] + rgb[2]) / 3);
  const distanceTo = (other: number[]): number =>
    Math.hypot(...rgb.map((channel, at) => channel - other[at]));
  const isGrey = distanceTo(new Array(3).fill(GREY_LEVELS[grey])) <
    distanceTo([red, green, blue].map((step) => CUBE_LEVELS[step]));
  return isGrey ? 232 + grey : 16 + 36 * red + 6 * green + blue;
}

/** Goes by hue, since the nearest of so few colours is too often a grey. */
function nearestOf16(rgb: number[]): number {
  const most = Math.max(...rgb);
  const least = Math.min(...rgb);
  const light = (most + least) / 2;
  if (most - least < 42) {
    return GREYS_16.find(({ below }) => light < below)!.index;
  }
  const [red, green, blue] = rgb.map((channel) =>
    channel > least + (most - least) * 0.53 ? 1 : 0
  );
  return red + 2 * green + 4 * blue + (light > 125 ? 8 : 0);
}

/** How light each of the 16 colours usually is, from 0 to 1. */
const LIGHTNESS_16 = [
  ...[0, 0.13, 0.44, 0.57, 0.06, 0.17, 0.48, 0.78],
  ...[0.21, 0.21, 0.72, 0.93, 0.17, 0.28, 0.79, 1],
];
const LEAST_CONTRAST = 2.6;

/** With 16 colours, text can come out too like its ground: then it turns black or white. */
export function legibleIn16(text: string, ground: string): string {
  const [a, b] = [text, ground].map((colour) =>
    LIGHTNESS_16[nearestOf16(channelsOf(colour))] + 0.05
  );
  if (Math.max(a / b, b / a) >= LEAST_CONTRAST) return text;
  return b > 0.2 ? "#000" : "#fff";
}

/** Returns the SGR parameters that set a text or ground colour. */
export function colourCode(
  colour: string,
  layer: "text" | "ground",
  depth: Exclude<Depth, "none">,
): string {
  const base = layer === "text" ? 30 : 40;
  const rgb = channelsOf(colour);
  if (depth === "true") return `${base + 8};2;${rgb.join(";")}`;
  if (depth === "256") return `${base + 8};5;${nearestOf256(rgb)}`;
  const index = nearestOf16(rgb);
  return `${index < 8 ? base + index : base + 60 + index - 8}`;
}
