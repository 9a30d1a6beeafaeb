/** The name of a colour theme. */
export type ThemeName =
  | "light"
  | "dark"
  | "colour-blind"
  | "paper"
  | "meadow"
  | "classic";

/** A theme's colours, each as `#rgb` or `#rrggbb`. */
export type Theme = Readonly<{
  isDark: boolean;
  /** The page draws raised tiles, as the first Minesweepers did. */
  hasBevels?: boolean;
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
export const INK = "#000";

const LIGHT: Theme = {
  isDark: false,
  page: "#fff",
  text: "#223",
  muted: "#567",
  accent: "#25c",
  grid: "#89b",
  covered: "#ace",
  open: "#fff",
  // One of the 256 colours, so a cursor move takes fewer bytes.
  cursor: "#ffd700",
  flag: "#a11",
  mine: "#223",
  danger: "#f77",
  safe: "#7d9",
  clue: "#fc8",
  marked: "#ebf",
  numbers: ["#14c", "#162", "#b11", "#52b", "#831", "#066", "#223", "#556"],
};

export const THEMES: Readonly<Record<ThemeName, Theme>> = {
  "light": LIGHT,
  "dark": {
    ...LIGHT,
    isDark: true,
    page: "#111",
    text: "#eee",
    muted: "#9ab",
    accent: "#8bf",
    grid: "#345",
    covered: "#457",
    open: "#223",
    flag: "#faa",
    mine: "#eee",
    numbers: ["#8bf", "#7d9", "#f88", "#caf", "#fb6", "#5dd", "#eee", "#9ab"],
  },
  // Blue against orange, and light against dark, survive every kind of colour blindness.
  "colour-blind": {
    ...LIGHT,
    covered: "#bbb",
    grid: "#888",
    flag: "#036",
    danger: "#f84",
    safe: "#7cf",
    clue: "#feb",
    marked: "#eae",
    numbers: ["#06c", "#b50", "#000", "#937", "#066", "#530", "#036", "#666"],
  },
  "paper": {
    ...LIGHT,
    accent: "#066",
    grid: "#888",
    covered: "#ccc",
    open: "#aee",
    cursor: "#ff0",
  },
  "meadow": {
    ...LIGHT,
    page: "#efe",
    muted: "#464",
    accent: "#162",
    grid: "#6a5",
    covered: "#272",
    open: "#dfd",
    flag: "#fcd",
  },
  "classic": {
    ...LIGHT,
    hasBevels: true,
    page: "#ddd",
    text: "#000",
    muted: "#444",
    accent: "#008",
    grid: "#999",
    covered: "#bbb",
    open: "#e2e2e2",
    flag: "#c00",
    mine: "#000",
    numbers: ["#00e", "#060", "#b00", "#007", "#700", "#066", "#000", "#555"],
  },
};

export const THEME_NAMES = Object.keys(THEMES) as readonly ThemeName[];

/** `auto` follows the system's light or dark setting. */
export function themeFor(name: ThemeName | "auto", isDark: boolean): Theme {
  return THEMES[name !== "auto" ? name : isDark ? "dark" : "light"];
}

export function channelsOf(colour: string): number[] {
  return colour.match(colour[4] ? /\w\w/g : /\w/g)!
    .map((digits) => parseInt(digits.padEnd(2, digits), 16));
}

/** Returns black or white, whichever reads better on `ground`. */
export function inkOn(ground: string): string {
  const [red, green, blue] = channelsOf(ground);
  return red * 0.3 + green * 0.59 + blue * 0.11 > 128 ? INK : "#fff";
}
