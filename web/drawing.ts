import type { Highlight, Tile } from "../lib/controller/cell_view.ts";

const SVG = "http://www.w3.org/2000/svg";
const FLAG = "M8 4v16m-3 0h7M8 4l11 5-11 5z";
const MINE = "M12 3v18m-9-9h18M6 6l12 12M6 18 18 6" +
  "m-6 .7a5.3 5.3 0 1 0 .1 0";

/** Outlines on a square of 24, both filled and stroked. */
const ICONS: Partial<Record<Tile | Highlight, string>> = {
  "flag": FLAG,
  "wrong-flag": "M4 3v16m-2 0h5M4 3l11 5-11 5zM13 13l8 8m-8 0 8-8",
  "mine": MINE,
  "exploded": MINE,
  "safe": "M5 13l5 5m0 0 9-11",
};

/** Returns a picture of the given paths, which the style sheet colours. */
function drawing(viewBox: string, ...paths: string[]): SVGElement {
  const svg = document.createElementNS(SVG, "svg");
  svg.ariaHidden = "true";
  svg.setAttribute("viewBox", viewBox);
  svg.setAttribute("preserveAspectRatio", "none");
  for (const path of paths) {
    svg.appendChild(document.createElementNS(SVG, "path"))
      .setAttribute("d", path);
  }
  return svg;
}

export function icon(name?: Tile | Highlight): SVGElement | undefined {
  const path = name && ICONS[name];
  return path ? drawing("0 0 24 24", path) : undefined;
}

/** Returns a picture of 100 by 100 that stretches to fill its box. */
export function plot(...paths: string[]): SVGElement {
  const svg = drawing("0 0 100 100", ...paths);
  svg.classList.add("plot");
  return svg;
}
