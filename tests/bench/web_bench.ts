import { pathToFileURL } from "node:url";
import { pointOf } from "../../lib/engine/grid.ts";
import { layoutOf } from "../../lib/engine/layout.ts";
import { LEVELS } from "../../lib/engine/levels.ts";
import { encodeGameId } from "../../lib/formats/game_id.ts";
import { deal } from "../../lib/generator/deal.ts";
import { hasBrowser, HOW_TO_GET_ONE, LAPTOP, launch } from "../web/browser.ts";

const STORED_GAMES = 10_000;
const START_UPS = 21;
/** The index.html of another build, to compare the start-up with. */
const peer = Deno.env.get("PEER_PAGE");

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
      if (!document.querySelector("[role=gridcell]")) {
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

/** Each load is in a fresh profile, and the pages take turns. */
async function compareStartUps({ browser, url }) {
  const firstVisit = async (address) => {
    const page = await browser.newPage(LAPTOP);
    await page.addInitScript(noteFirstBoard);
    await page.goto(address);
    return page.evaluate(() => firstBoardMs).finally(() => page.close());
  };
  const [ours, theirs] = [[], []];
  while (ours.length < START_UPS) {
    ours.push(await firstVisit(url));
    if (peer) theirs.push(await firstVisit(pathToFileURL(peer).href));
  }
  report("First visit", ours);
  if (!peer) return;
  report("First visit to the peer", theirs);
  const ratio = percentile(ours, 0.5) / percentile(theirs, 0.5);
  console.log(`Ratio of the medians: ${ratio.toFixed(2)}`);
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
