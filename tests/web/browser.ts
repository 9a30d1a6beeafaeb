import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { builtSite } from "./site.ts";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];
const FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
  // Without a graphics card, emulating one only slows each tab down.
  "--disable-gpu",
];

export const HOW_TO_GET_ONE =
  "No Chromium was found. Install one (apt install chromium), " +
  "or set CHROMIUM to the path of Chromium or Chrome.";

export const LAPTOP = { viewport: { width: 1366, height: 680 } };
export const PHONE = {
  viewport: { width: 375, height: 667 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

const sized = (device, width, height) => ({
  ...device,
  viewport: { width, height },
});

/** The screens that the page is designed for. */
export const SCREENS = {
  "360x640": sized(PHONE, 360, 640),
  "390x844": sized(PHONE, 390, 844),
  "844x390": sized(PHONE, 844, 390),
  "1024x768": sized(LAPTOP, 1024, 768),
  "1366x768": sized(LAPTOP, 1366, 768),
  "1920x1080": sized(LAPTOP, 1920, 1080),
};

/** Returns the program that a variable names, or else the first of `names` on the path. */
export function findProgram(variable, names) {
  const chosen = Deno.env.get(variable);
  const folders = Deno.env.get("PATH")?.split(delimiter) ?? [];
  const onPath = (chosen ? [chosen] : names)
    .flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...chosen ? [chosen] : [], ...onPath].find(existsSync);
}

const executablePath = findProgram("CHROMIUM", NAMES);

export const hasBrowser = executablePath !== undefined;

/** Starts a browser for the built page. */
export async function launch() {
  const site = await builtSite();
  const browser = await chromium.launch({ executablePath, args: FLAGS });
  return { ...site, browser, close: () => browser.close() };
}
