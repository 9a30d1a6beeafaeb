import { INK, inkOn, type Theme } from "../lib/controller/themes.ts";
import { byId } from "./dom.ts";

let applied: Theme | undefined;

/** Hands a theme to the style sheet as variables, such as `--page` and `--n3`. */
export function applyTheme(theme: Theme): void {
  if (theme === applied) return;
  applied = theme;
  const { isDark, hasBevels = false, numbers, ...colours } = theme;
  const { style, classList } = document.documentElement;
  const named = { ...colours, ink: INK, on: inkOn(colours.covered) };
  for (const [name, colour] of Object.entries(named)) {
    style.setProperty(`--${name}`, colour);
  }
  numbers.forEach((colour, at) => style.setProperty(`--n${at + 1}`, colour));
  // Light figures need a darker ground, so a dark heat map stays cooler.
  style.setProperty("--heat", isDark ? "0.4" : "0.55");
  style.colorScheme = isDark ? "dark" : "light";
  classList.toggle("bevelled", hasBevels);
  byId<HTMLMetaElement>("bar-colour").content = colours.page;
}
