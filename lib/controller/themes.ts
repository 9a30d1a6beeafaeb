/** The name of a colour theme. */
export type ThemeName = "light" | "dark" | "colour-blind" | "paper" | "meadow";

/** A theme's colours, each as `#rrggbb`. */
export type Theme = Readonly<{
  isDark: boolean;
  page: string;
  text: string;
  muted: string;
  accent: string;
  grid: string;
  covered: string;
  open: string;
  cursor: string;
  flag: string;
  mine: string;
  /** The ground of the fatal mine, of a wrong flag, and of a mine in a hint. */
  danger: string;
  /** The grounds of the other cells that a hint points at. */
  safe: string;
  clue: string;
  marked: string;
  /** The numbers 1 to 8, on `open`. */
  numbers: readonly string[];
}>;

/** Text on `cursor`, `danger`, `safe`, `clue` and `marked`, which are all light. */
export const INK = "#000000";

const LIGHT: Theme = {
  isDark: false,
  page: "#f6f7f9",
  text: "#1b2230",
  muted: "#566074",
  accent: "#1d56c4",
  grid: "#8e9bb3",
  covered: "#aec3ea",
  open: "#ffffff",
  cursor: "#ffd700",
  flag: "#b3101f",
  mine: "#1b2230",
  danger: "#ff7a70",
  safe: "#7be0a0",
  clue: "#ffc98a",
  marked: "#d9b8ff",
  numbers: [
    "#1450d2",
    "#147232",
    "#c81e1e",
    "#5b21b6",
    "#8a3c0c",
    "#0b6b78",
    "#1b2230",
    "#5c6370",
  ],
};

export const THEMES: Readonly<Record<ThemeName, Theme>> = {
  "light": LIGHT,
  "dark": {
    ...LIGHT,
    isDark: true,
    page: "#12151c",
    text: "#e6e9f0",
    muted: "#9aa4b8",
    accent: "#86b4ff",
    grid: "#323a4b",
    covered: "#4a5670",
    open: "#1c212c",
    flag: "#ff9d94",
    mine: "#f2f4f8",
    numbers: [
      "#7db3ff",
      "#6fd68a",
      "#ff857d",
      "#c9a2ff",
      "#ffb65c",
      "#5cd6d6",
      "#f2f4f8",
      "#a9b1c0",
    ],
  },
  // Blue against orange, and light against dark, survive every kind of colour blindness.
  "colour-blind": {
    ...LIGHT,
    covered: "#b4b9c2",
    grid: "#868c98",
    cursor: "#f0e442",
    flag: "#00306b",
    danger: "#f08a3c",
    safe: "#7cc8f5",
    clue: "#ffe2b0",
    marked: "#e3b5d2",
    numbers: [
      "#0066cc",
      "#b34f00",
      "#000000",
      "#9c2f78",
      "#00695a",
      "#5a3200",
      "#002a66",
      "#666666",
    ],
  },
  "paper": {
    ...LIGHT,
    page: "#fbfaf5",
    text: "#222222",
    muted: "#5c5c5c",
    accent: "#006470",
    grid: "#8a9494",
    covered: "#d0d0d0",
    open: "#a5f3f7",
    cursor: "#ffff00",
    numbers: [
      "#0b43c2",
      "#0d6429",
      "#b01414",
      "#5b21b6",
      "#80380b",
      "#075965",
      "#1b2230",
      "#505662",
    ],
  },
  "meadow": {
    ...LIGHT,
    page: "#f3f9ea",
    text: "#1d2b16",
    muted: "#4d6142",
    accent: "#27661c",
    grid: "#6aa357",
    covered: "#2f7535",
    open: "#dff5c8",
    flag: "#ffb3da",
    numbers: [
      "#1249c4",
      "#11662c",
      "#b81818",
      "#5b21b6",
      "#8a3c0c",
      "#09606c",
      "#1b2230",
      "#545a66",
    ],
  },
};

export const THEME_NAMES = Object.keys(THEMES) as readonly ThemeName[];

/** `auto` follows the system's light or dark setting. */
export function themeFor(name: ThemeName | "auto", isDark: boolean): Theme {
  return THEMES[name !== "auto" ? name : isDark ? "dark" : "light"];
}

export function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
}

/** Returns black or white, whichever reads better on `ground`. */
export function inkOn(ground: string): string {
  const [red, green, blue] = channelsOf(ground);
  return red * 0.3 + green * 0.59 + blue * 0.11 > 128 ? INK : "#ffffff";
}
