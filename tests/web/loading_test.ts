import { assert, assertEquals, assertMatch } from "@std/assert";
import { gzipSync } from "node:zlib";
import { respond } from "../../web/respond.ts";
import { linkTo, ROWS } from "./boards.ts";
import { pageTest, WHOLE } from "./harness.ts";
import { builtSite, nextBuild, whileServed } from "./site.ts";

/** Gzipped bytes, of the page and all that it fetches. */
const FIRST_MOVE_BUDGET = 50_000;
const CANNOT_LOAD = "A part of the game could not be loaded";
const BLOCKED =
  `for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
  Object.defineProperty(globalThis, name, { get() { throw new Error("Denied"); } });
}`;

const hash = linkTo(ROWS, 0);
const { parts } = await builtSite();
const textOf = (name) => new TextDecoder().decode(parts.get(name));
const [, CORE] = / src="(.+?)"/.exec(textOf("index.html"));
const isLate = (name) => name.startsWith("parts/") && name !== CORE;
const isWorker = (name) => name.startsWith("parts/worker");

/** Runs `play` with a host whose files it can change, hold back or put out of reach. */
function hostTest(name, options, play) {
  const all = { ...options, isServed: true, serviceWorkers: "block" };
  pageTest(name, all, (me) => {
    const held = Promise.withResolvers();
    const host = { files: parts, release: held.resolve };
    const answer = async (request) => {
      const name = new URL(request.url).pathname.slice(1) || "index.html";
      if (host.holds?.(name)) await held.promise;
      if (host.fails?.(name)) return new Response("", { status: 503 });
      return respond(host.files, request);
    };
    return whileServed(
      answer,
      (address) =>
        play(me, Object.assign(host, { address })).finally(held.resolve),
    );
  });
}

/** Opens a cell and flags another, and returns the board. */
async function begin(me) {
  await me.cell(0).click();
  const states = await me.states();
  await me.flag(states.indexOf("covered"));
  return me.states();
}

/** No single click wins this, so a test has a game in progress. */
const settings = { width: 16, height: 16, mines: 60 };

hostTest(
  "a first move needs no more than its budget",
  { settings },
  async (me, host) => {
    let bytes = 0;
    const asked = [];
    // Whatever the browser asks for beyond the budget never comes.
    host.holds = (name) => {
      asked.push(name);
      return (bytes += gzipSync(parts.get(name) ?? "").length) >
        FIRST_MOVE_BUDGET;
    };
    await me.page.goto(host.address, { waitUntil: "commit" });
    await me.cell(0).click({ timeout: 15_000 }).catch(() => {
      throw new Error(`There is no board, and ${asked} take ${bytes} bytes`);
    });
    assertMatch(await me.state(0), /^(empty|\d)/);
  },
);

pageTest("after one visit, every screen and the worker open offline", {
  isServed: true,
  settings,
}, async (me) => {
  const { page } = me;
  await whileServed(parts, async (address) => {
    await page.goto(address);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
  });
  const session = await page.context().newCDPSession(page);
  await session.send("Network.clearBrowserCache");
  await begin(me);
  await me.press("Odds");
  await me.sees("#title", "assisted");
  await page.reload();
  await me.menu("Course");
  await me.sees("#heading", "Course");
  await page.goto(`${page.url()}#daily`);
  await me.sees("#title", "Daily");
  await page.goto(page.url().split("#")[0] + hash);
  await me.sees("#title", "5x5");
});

for (const [storage, before] of [["stored", ""], ["not stored", BLOCKED]]) {
  hostTest(
    `a part that was out of reach loads at a retry, in a game that is ${storage}`,
    { before },
    async (me, host) => {
      host.fails = isLate;
      await me.page.goto(host.address);
      const board = await begin(me);
      await me.press("Menu");
      await me.sees("#warning", CANNOT_LOAD);
      host.fails = () => true;
      const asking = me.page.waitForResponse(host.address);
      await me.press("Try again");
      await asking;
      await me.sees("#warning", CANNOT_LOAD);
      host.fails = undefined;
      await me.press("Try again");
      await me.sees("#heading", "Menu");
      await me.press("Done");
      assertEquals(await me.states(), board);
    },
  );
}

hostTest(
  "no import is tried while a part is out of reach",
  {},
  async (me, host) => {
    // Some browsers would remember its failure until the next reload.
    const scripts = [];
    me.page.on(
      "request",
      (it) => it.resourceType() === "script" && scripts.push(it.url()),
    );
    host.fails = isLate;
    await me.page.goto(host.address);
    await me.press("Menu");
    await me.sees("#warning", CANNOT_LOAD);
    assertEquals(scripts, [host.address + CORE]);
  },
);

hostTest("a worker that was out of reach does its job at a retry", {
  settings: { ...settings, mode: "no-guess" },
}, async (me, host) => {
  host.fails = isWorker;
  await me.page.goto(host.address);
  await me.cell(0).click();
  await me.sees("#warning", CANNOT_LOAD);
  host.fails = undefined;
  await me.press("Try again");
  await me.page.locator(".cell.open").first().waitFor();
  assertEquals([await me.state(0), await me.text("#warning")], ["empty", ""]);
});

/** Begins a game, and asks for a screen once a new build has replaced its part. */
async function meetNewBuild(me, host) {
  host.holds = isLate;
  await me.page.goto(host.address);
  const board = await begin(me);
  host.files = nextBuild(parts);
  host.release();
  await me.press("Menu");
  await me.sees("#warning", CANNOT_LOAD);
  return board;
}

hostTest(
  "a retry brings a new build, with the game",
  { settings },
  async (me, host) => {
    const board = await meetNewBuild(me, host);
    await me.press("Try again");
    await me.sees("#message", "Welcome back");
    assertEquals([await me.page.title(), await me.states()], ["Next", board]);
    await me.press("Menu");
    await me.sees("#heading", "Menu");
  },
);

hostTest(
  "a new build waits for a game that is not stored",
  { before: BLOCKED },
  async (me, host) => {
    const board = await meetNewBuild(me, host);
    await me.press("Try again");
    await me.sees("#warning", "so finish it first");
    assertEquals([await me.page.title(), await me.states()], [
      "Minesweeper",
      board,
    ]);
  },
);

hostTest(
  "a page whose first script is missing says so",
  {},
  async (me, host) => {
    host.fails = (name) => name === CORE;
    await me.page.goto(host.address);
    await me.sees("#unloaded", "could not be loaded");
    host.fails = undefined;
    await me.press("Try again");
    await me.cell(0).waitFor();
  },
);

for (const [link, title] of [[hash, "5x5"], ["#daily", "Daily"]]) {
  hostTest(
    `the link to ${title} shows no other board, and keeps an early key`,
    {},
    async (me, host) => {
      host.holds = isLate;
      await me.page.goto(host.address + link);
      await me.sees("#busy", "Loading");
      assert(!await me.cell(0).isVisible());
      await me.keys("o");
      host.release();
      await me.sees("#title", title);
      await me.sees("#title", "assisted");
    },
  );
}

hostTest(
  "a link that could not be opened opens at a retry",
  {},
  async (me, host) => {
    host.fails = isLate;
    await me.page.goto(host.address + hash);
    await me.sees("#warning", CANNOT_LOAD);
    await me.page.waitForSelector(WHOLE, { state: "attached" });
    host.fails = undefined;
    await me.press("Try again");
    await me.sees("#title", "5x5");
  },
);

hostTest(
  "a key that the mouse aimed at one board does not act on the next",
  {},
  async (me, host) => {
    host.holds = isLate;
    await me.page.goto(host.address);
    await me.press("Daily");
    await me.sees("#busy", "Loading");
    await me.cell(0).hover();
    await me.keys("f");
    await me.keys("o");
    host.release();
    await me.sees("#title", "assisted");
    assertEquals(await me.text("#mines"), "40");
    assertEquals((await me.text("#live")).match(/mines left/), null);
  },
);
