import { gzipSync } from "node:zlib";
import { pointOf } from "../../lib/engine/grid.ts";
import { layoutOf } from "../../lib/engine/layout.ts";
import { LEVELS } from "../../lib/engine/levels.ts";
import { encodeGameId } from "../../lib/formats/game_id.ts";
import { deal } from "../../lib/generator/deal.ts";
import { respond } from "../../web/respond.ts";
import { hasBrowser, HOW_TO_GET_ONE, LAPTOP, launch } from "../web/browser.ts";
import { serve } from "../web/site.ts";

const STORED_GAMES = 10_000;
const START_UPS = 9;
/** The index.html of another build, to compare the start-up with. */
const peer = Deno.env.get("PEER_PAGE");
/** What Lighthouse calls slow 4G, in milliseconds and bytes a second. */
const SLOW_4G = {
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 90_000,
};

const expert = deal({
  ...LEVELS.expert,
  mode: "random",
  firstClick: "opening",
  seed: "bench",
  start: 0,
});
const flood = layoutOf({ width: 200, height: 200 }, [0]);

/**
 * Runs in the page. The button is let go at the start of a frame, and the time
 * runs until that frame's script, style, layout and paint are done.
 */
async function clickToPaint({ x, y }) {
  const name = `covered, row ${y + 1}, column ${x + 1}`;
  const node = document.querySelector(`[aria-label="${name}"]`);
  if (!node) return;
  const fire = (type, buttons) =>
    node.dispatchEvent(new MouseEvent(type, { bubbles: true, buttons }));
  fire("mousedown", 1);
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  const start = performance.now();
  fire("mouseup", 0);
  await scheduler.postTask(() => {}, { priority: "user-blocking" });
  return performance.now() - start;
}

/** Runs before the page. Notes when the first frame with a board is painted. */
function noteFirstBoard() {
  globalThis.firstBoardMs = new Promise((resolve) => {
    const check = () => {
      if (!document.querySelector("main:not([aria-busy]) [role=gridcell]")) {
        return requestAnimationFrame(check);
      }
      scheduler.postTask(() => resolve(performance.now()), {
        priority: "user-blocking",
      });
    };
    requestAnimationFrame(check);
  });
}

/** Runs in the page. Spreads two fingers, and returns the time from frame to frame. */
async function pinchFrames() {
  const fire = (type, reach) => {
    const touches = (reach ? [-reach, reach] : []).map((offset, identifier) =>
      new Touch({
        identifier,
        target: grid,
        clientX: 600 + offset,
        clientY: 300,
      })
    );
    grid.dispatchEvent(new TouchEvent(type, { bubbles: true, touches }));
  };
  fire("touchstart", 40);
  const times = [await new Promise(requestAnimationFrame)];
  for (let reach = 41; reach <= 100; reach++) {
    fire("touchmove", reach);
    times.push(await new Promise(requestAnimationFrame));
  }
  fire("touchend");
  return times.slice(1).map((ms, at) => ms - times[at]);
}

/** Runs in the page. Copies the one finished game under many keys. */
async function fillArchive(count) {
  const done = (request) =>
    new Promise((resolve) => request.onsuccess = () => resolve(request.result));
  const database = await done(indexedDB.open("@minesweeper/deno"));
  const texts = database.transaction("minesweeper", "readwrite")
    .objectStore("minesweeper");
  const [replay, result] = await done(texts.getAll());
  for (let id = 1; id < count; id++) {
    texts.put(replay, `replays/${id}`);
    texts.put(
      JSON.stringify({ ...JSON.parse(result), id: `${id}` }),
      `results/${id}`,
    );
  }
  await new Promise((resolve) => texts.transaction.oncomplete = resolve);
}

/** Runs in the page. Copies the one unfinished game under many keys. */
function fillSaves(count) {
  const key = Object.keys(localStorage).find((it) => it.includes("/games/"));
  const save = JSON.parse(localStorage[key]);
  for (let id = 1; id < count; id++) {
    localStorage[`minesweeper/games/${id}`] = JSON.stringify({
      ...save,
      id: `${id}`,
    });
  }
}

function percentile(times, share) {
  const sorted = times.toSorted((a, b) => a - b);
  return sorted[Math.ceil(sorted.length * share) - 1];
}

function report(name, times, target = "") {
  const at = (share) => percentile(times, share).toFixed(1);
  console.log(
    `${name}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, ` +
      `${times.length} runs${target && ` (target ${target})`}`,
  );
}

async function repeat(count, measure) {
  const times = [];
  while (times.length < count) times.push(await measure());
  return times;
}

/** Serves files as a host would, gzipped. */
function serveGzipped(files) {
  const zipped = new Map([...files].map(([name, it]) => [name, gzipSync(it)]));
  return serve((request) => {
    const response = respond(zipped, request);
    if (response.ok) response.headers.set("content-encoding", "gzip");
    return response;
  });
}

/** Each load is in a fresh profile, and the pages take turns. */
async function compareStartUps({ browser, files, parts }) {
  const hosts = Object.entries({
    "the site": parts,
    "the one file": files,
    ...peer &&
      { "the peer": new Map([["index.html", Deno.readFileSync(peer)]]) },
  }).map(([name, files]) => ({ name, ...serveGzipped(files) }));
  const firstVisit = async (address, network) => {
    const page = await browser.newPage(LAPTOP);
    await page.addInitScript(noteFirstBoard);
    if (network) {
      const session = await page.context().newCDPSession(page);
      await session.send("Network.emulateNetworkConditions", {
        offline: false,
        ...network,
      });
    }
    await page.goto(address);
    return page.evaluate(() => firstBoardMs).finally(() => page.close());
  };
  for (
    const [how, network, hash = ""] of [["locally"], ["on slow 4G", SLOW_4G], [
      "by a link on slow 4G",
      SLOW_4G,
      `#${encodeGameId(expert)}`,
    ]]
  ) {
    const times = hosts.map(() => []);
    for (let run = 0; run < START_UPS; run++) {
      for (const [at, { address }] of hosts.entries()) {
        times[at].push(await firstVisit(address + hash, network));
      }
    }
    hosts.forEach(({ name }, at) =>
      report(`First visit to ${name}, ${how}`, times[at])
    );
  }
  for (const { stop } of hosts) await stop();
}

async function measurePage({ browser, url }) {
  const page = await browser.newPage(LAPTOP);
  await page.addInitScript(noteFirstBoard);
  const visit = async (layout) => {
    await page.goto("about:blank");
    await page.goto(layout ? `${url}#${encodeGameId(layout)}` : url);
  };
  const startUp = async () => {
    await visit();
    return page.evaluate(() => firstBoardMs);
  };
  const showStatistics = async () => {
    await page.keyboard.press("s");
    await page.getByText("Played").first().waitFor();
  };
  const playExpert = async () => {
    await visit(expert);
    const times = [];
    for (const [cell, mine] of expert.mined.entries()) {
      if (mine) continue;
      times.push(await page.evaluate(clickToPaint, pointOf(expert, cell)));
    }
    await showStatistics();
    return times.filter((ms) => ms !== undefined);
  };

  report("Start-up", await repeat(9, startUp));
  report("Click to paint on Expert", await playExpert(), "16.7 ms");
  await visit(expert);
  report(
    "A frame of a pinch on Expert",
    await page.evaluate(pinchFrames),
    "16.7 ms",
  );
  await page.evaluate(fillArchive, STORED_GAMES);
  report(`Start-up, ${STORED_GAMES} games stored`, await repeat(9, startUp));
  report(`Click to paint, ${STORED_GAMES} games stored`, await playExpert());
  const floods = await repeat(7, async () => {
    await visit(flood);
    return page.evaluate(clickToPaint, { x: 100, y: 100 });
  });
  report("Flood of 200x200", floods, "300 ms");
  await visit(layoutOf({ width: 3, height: 1 }, [1]));
  await page.evaluate(clickToPaint, { x: 0, y: 0 });
  await page.evaluate(fillSaves, STORED_GAMES);
  report(
    `Start-up, ${STORED_GAMES} unfinished games`,
    await repeat(9, startUp),
  );
}

// Deno.bench would time the link to the browser, so the page times itself.
if (hasBrowser) {
  const site = await launch();
  await compareStartUps(site).then(() => measurePage(site)).finally(site.close);
} else console.warn(HOW_TO_GET_ONE);
