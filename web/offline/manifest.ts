import { THEMES } from "../../lib/controller/themes.ts";

export const MANIFEST_FILE = "manifest.webmanifest";
export const WORKER_FILE = "service_worker.js";
export const ICON_SIDES = [192, 512] as const;

export function iconFile(side: number): string {
  return `icon-${side}.png`;
}

/** Its addresses are relative, so the game can be served from any folder. */
export function manifest(): string {
  return JSON.stringify({
    name: "Minesweeper",
    start_url: ".",
    display: "standalone",
    background_color: THEMES.light.page,
    theme_color: THEMES.light.page,
    icons: ICON_SIDES.map((side) => ({
      src: iconFile(side),
      sizes: `${side}x${side}`,
      type: "image/png",
      purpose: "any maskable",
    })),
  });
}
