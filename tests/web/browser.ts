import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { buildPage } from "../../web/build.ts";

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

function findChromium() {
  const chosen = Deno.env.get("CHROMIUM");
  const folders = Deno.env.get("PATH")?.split(delimiter) ?? [];
  const onPath = (chosen ? [chosen] : NAMES)
    .flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...chosen ? [chosen] : [], ...onPath].find(existsSync);
}

const executablePath = findChromium();

export const hasBrowser = executablePath !== undefined;

/** Builds the page into a folder of its own, and starts a browser for it. */
export async function launch() {
  const folder = await Deno.makeTempDir();
  const file = join(folder, "index.html");
  const [browser, html] = await Promise.all([
    chromium.launch({ executablePath, args: FLAGS }),
    buildPage(),
  ]);
  await Deno.writeTextFile(file, html);
  const close = async () => {
    await browser.close();
    await Deno.remove(folder, { recursive: true });
  };
  return { browser, html, url: pathToFileURL(file).href, close };
}
