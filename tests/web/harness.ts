import { Buffer } from "node:buffer";
import { assert, assertEquals } from "@std/assert";
import { hasBrowser, HOW_TO_GET_ONE, LAPTOP, launch } from "./browser.ts";
import { serve } from "./site.ts";

const FINGERTIP = { radiusX: 14, radiusY: 14 };

/** The page links to its manifest once all of its parts have come. */
export const WHOLE = "link[rel=manifest]";
const HAS_BOARD = "main:not([aria-busy])";

let site, server;
let turns = 0;

if (hasBrowser) {
  Deno.test.beforeAll(async () => {
    site = await launch();
    server = serve(site.parts);
  });
  Deno.test.afterAll(() => site.close().finally(server.stop));
} else if (Deno.env.get("CI")) {
  Deno.test("CI has a browser", () => assert(hasBrowser, HOW_TO_GET_ONE));
} else console.warn(`${HOW_TO_GET_ONE} The page's tests are skipped.`);

/** What a player does with one tab, and sees in it. */
function player(page) {
  const cell = (at) => page.locator("[role=gridcell]").nth(at);
  const names = () =>
    page.$$eval("[role=gridcell]", (all) => all.map((it) => it.ariaLabel));
  const button = (name) =>
    page.getByRole("button", { name, exact: true }).last();
  const centre = async (at) => {
    const { x, y, width, height } = await cell(at).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  return {
    page,
    cell,
    button,
    centre,
    /** Each cell's accessible name, less its position. */
    states: async () => (await names()).map((it) => it.split(", row")[0]),
    state: async (at) => (await names())[at].split(", row")[0],
    text: (selector) =>
      page.$$eval(selector, (all) => all.map((it) => it.textContent).join("")),
    box: (selector) => page.locator(selector).boundingBox(),
    style: (selector, name) =>
      page.$eval(selector, (it, name) => getComputedStyle(it)[name], name),
    /** Waits until an element is visible with this text in it. */
    sees: (selector, hasText) =>
      page.locator(selector, { hasText }).first().waitFor(),
    press: (name) => button(name).click(),
    /** Opens the menu, and presses these buttons in turn. */
    menu: async (...names) => {
      await button("Menu").click();
      // Until the menu is there, a name may be that of a link behind it.
      await page.locator("dialog").waitFor();
      for (const name of names) await button(name).click();
    },
    /** Picks an option in the open sheet. */
    choose: (label) =>
      page.locator("dialog label", {
        has: page.getByText(label, { exact: true }),
      }).first().click(),
    keys: async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    },
    flag: (at) => cell(at).click({ button: "right", force: true }),
    /** Clicks each of these cells that is still covered. */
    open: async (...cells) => {
      for (const at of cells) {
        if ((await names())[at].startsWith("covered")) {
          await cell(at).click({ force: true });
        }
      }
    },
    hover: async (at) => {
      const { x, y } = await centre(at);
      await page.mouse.move(x, y);
    },
    /** Returns a function that sends touches as wide as a fingertip. */
    finger: async () => {
      const session = await page.context().newCDPSession(page);
      return (type, ...points) =>
        session.send("Input.dispatchTouchEvent", {
          type,
          touchPoints: points.map((it) => ({ ...FINGERTIP, ...it })),
        });
    },
    focused: () =>
      page.evaluate(() =>
        document.activeElement.ariaLabel ?? document.activeElement.textContent
      ),
    pick: (name, data) =>
      page.setInputFiles("#picker", {
        name,
        mimeType: "application/octet-stream",
        buffer: Buffer.from(data),
      }),
  };
}

function storing(settings) {
  const text = JSON.stringify({ version: 1, settings });
  return `localStorage["minesweeper/settings"] ??= '${text}'`;
}

/**
 * Runs `play` on the page, in a fresh profile. Any error in the page and any
 * request to the network fails the test. Tests take turns on the site and on the
 * one file, unless their `build`, or else BUILD, is "site" or "file". A test that
 * `isServed` starts on a blank tab, and goes to a server of its own.
 */
export function pageTest(name, options, play) {
  const {
    hash = "",
    before,
    settings,
    stopsClock,
    isServed,
    ignore,
    build = Deno.env.get("BUILD") ?? (turns++ % 2 ? "file" : "site"),
    ...device
  } = options;
  const isOnSite = build === "site" && !isServed;
  Deno.test(name, {
    ignore: ignore || !hasBrowser,
    sanitizeOps: false,
    sanitizeResources: false,
  }, async () => {
    const home = isOnSite ? server.address : site.url;
    const context = await site.browser.newContext({
      ...LAPTOP,
      ...isOnSite && { serviceWorkers: "block" },
      ...device,
    });
    const faults = [];
    context.on("weberror", (fault) => faults.push(fault.error().stack));
    context.on("request", (request) => {
      const url = request.url();
      if (url.startsWith(home) || /^(blob|data):/.test(url)) return;
      if (isServed && url.startsWith("http://127.0.0.1:")) return;
      faults.push(`A request for ${url}`);
    });
    const newTab = async (hash = "") => {
      const page = await context.newPage();
      if (isServed) return { ...player(page), newTab };
      // The tests of loading are the ones that do not wait for it.
      for (const visit of ["goto", "reload"]) {
        const go = page[visit].bind(page);
        page[visit] = async (...args) => {
          await go(...args);
          if (!page.url().startsWith(home)) return;
          await page.waitForSelector(HAS_BOARD, { state: "attached" });
          if (!isOnSite) return;
          if (stopsClock) await context.clock.runFor(20);
          await page.waitForSelector(WHOLE, { state: "attached" });
        };
      }
      await page.goto(home + hash);
      return { ...player(page), newTab };
    };
    try {
      if (stopsClock) {
        await context.clock.install({ time: "2030-01-02T10:00Z" });
        await context.clock.pauseAt("2030-01-02T11:00Z");
      }
      // A new tab is blank at first, and has no storage.
      for (const script of [settings && storing(settings), before]) {
        if (!script) continue;
        await context.addInitScript(
          `if (location.protocol !== "about:") { ${script} }`,
        );
      }
      await play(await newTab(hash));
      assertEquals(faults, []);
    } finally {
      await context.close();
    }
  });
}
