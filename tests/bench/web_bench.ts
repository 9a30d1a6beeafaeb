import { pointOf } from "../../lib/engine/grid.ts";
import { layoutOf } from "../../lib/engine/layout.ts";
import { LEVELS } from "../../lib/engine/levels.ts";
import { encodeGameId } from "../../lib/formats/game_id.ts";
import { deal } from "../../lib/generator/deal.ts";
import { hasBrowser, HOW_TO_GET_ONE, LAPTOP, launch } from "../web/browser.ts";

const STORED_GAMES = 10_000;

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

/** Runs in the page. Copies the one finished game under many keys. */
async function fillArchive(count) {
  const done = (request) =>
    new Promise((resolve) => request.onsuccess = () => resolve(request.result));
  const database = await done(indexedDB.open("minesweeper"));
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

function report(name, times, target = "") {
  const sorted = times.filter((ms) => ms !== undefined).sort((a, b) => a - b);
  const at = (share) => sorted[Math.ceil(sorted.length * share) - 1].toFixed(1);
  console.log(
    `${name}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, ` +
      `${sorted.length} runs${target && ` (target ${target})`}`,
  );
}

async function repeat(count, measure) {
  const times = [];
  while (times.length < count) times.push(await measure());
  return times;
}

async function measurePage({ browser, url }) {
  const page = await browser.newPage(LAPTOP);
  const visit = async (layout) => {
    await page.goto("about:blank");
    await page.goto(layout ? `${url}#${encodeGameId(layout)}` : url);
  };
  const startUp = async () => {
    await visit();
    return page.evaluate(() =>
      performance.getEntriesByType("navigation")[0].domInteractive
    );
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
    return times;
  };

  report("Start-up", await repeat(9, startUp));
  report("Click to paint on Expert", await playExpert(), "16.7 ms");
  await page.evaluate(fillArchive, STORED_GAMES);
  report(`Start-up, ${STORED_GAMES} games stored`, await repeat(9, startUp));
  report(`Click to paint, ${STORED_GAMES} games stored`, await playExpert());
  const floods = await repeat(7, async () => {
    await visit(flood);
    return page.evaluate(clickToPaint, { x: 100, y: 100 });
  });
  report("Flood of 200x200", floods, "300 ms");
}

// Deno.bench would time the link to the browser, so the page times itself.
if (hasBrowser) {
  const site = await launch();
  await measurePage(site).finally(site.close);
} else console.warn(HOW_TO_GET_ONE);
