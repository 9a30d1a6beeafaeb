import { channelsOf } from "../../controller/themes.ts";
import type { Depth } from "./look.ts";

const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];

const GREY_LEVELS = Array.from({ length: 24 }, (_, at) => 8 + 10 * at);

function nearestLevel(levels: number[], value: number): number {
  return levels.findIndex((level, at) =>
    2 * value <= level + (levels[at + 1] ?? Infinity)
  );
}

/** Picks from the colour cube or the grey ramp, on which all terminals agree. */
function nearestOf256(rgb: number[]): { index: number; isExact: boolean } {
  const steps = rgb.map((channel) => nearestLevel(CUBE_LEVELS, channel));
  const grey = nearestLevel(GREY_LEVELS, (rgb[0] + rgb[1] + rgb[2]) / 3);
  const cubeError = Math.hypot(
    ...rgb.map((it, at) => it - CUBE_LEVELS[steps[at]]),
  );
  const greyError = Math.hypot(...rgb.map((it) => it - GREY_LEVELS[grey]));
  return {
    index: greyError < cubeError
      ? 232 + grey
      : 16 + 36 * steps[0] + 6 * steps[1] + steps[2],
    isExact: Math.min(cubeError, greyError) === 0,
  };
}

/** Goes by hue, since the nearest of so few colours is too often a grey. */
function nearestOf16(rgb: number[]): number {
  const most = Math.max(...rgb);
  const least = Math.min(...rgb);
  const light = (most + least) / 2;
  if (most - least < 42) {
    return light < 64 ? 0 : light < 150 ? 8 : light < 225 ? 7 : 15;
  }
  const isStrong = (channel: number): boolean =>
    channel > least + (most - least) * 0.53;
  const hue = rgb.reduce((sum, it, at) => sum + (+isStrong(it) << at), 0);
  return hue + (light > 125 ? 8 : 0);
}

/** How light each of the 16 colours usually is, from 0 to 1. */
const LIGHTNESS_16 = [
  0,
  .13,
  .44,
  .57,
  .06,
  .17,
  .48,
  .78,
  .21,
  .21,
  .72,
  .93,
  .17,
  .28,
  .79,
  1,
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

const codes = new Map<string, string>();

/** Returns the SGR parameters that set a text or ground colour. */
export function colourCode(
  colour: string,
  layer: "text" | "ground",
  depth: Exclude<Depth, "none">,
): string {
  const key = colour + layer + depth;
  let code = codes.get(key);
  if (!code) {
    codes.set(key, code = encode(colour, layer === "text" ? 30 : 40, depth));
  }
  return code;
}

function encode(colour: string, base: number, depth: Depth): string {
  const rgb = channelsOf(colour);
  if (depth === "16") {
    const index = nearestOf16(rgb);
    return `${base + index % 8 + (index < 8 ? 0 : 60)}`;
  }
  const { index, isExact } = nearestOf256(rgb);
  // The short form says the same in fewer bytes.
  if (depth === "256" || isExact) return `${base + 8};5;${index}`;
  return `${base + 8};2;${rgb.join(";")}`;
}
