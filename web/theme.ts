import { INK, inkOn, type Theme } from "../lib/controller/themes.ts";

/** Hands a theme to the style sheet as variables, such as `--page` and `--n3`. */
export function applyTheme({ isDark, numbers, ...colours }: Theme): void {
  const { style } = document.documentElement;
  const named = { ...colours, ink: INK, on: inkOn(colours.covered) };
  for (const [name, colour] of Object.entries(named)) {
    style.setProperty(`--${name}`, colour);
  }
  numbers.forEach((colour, at) => style.setProperty(`--n${at + 1}`, colour));
  style.colorScheme = isDark ? "dark" : "light";
}
