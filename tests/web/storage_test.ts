import { assertEquals, assertMatch } from "@std/assert";
import { linkTo, ROWS, SAFE } from "./boards.ts";
import { pageTest } from "./harness.ts";

const hash = linkTo(ROWS);

const stored = ({ page }) => page.evaluate(() => ({ ...localStorage }));

async function standing(me) {
  await me.keys("s");
  await me.sees("#items", "Played");
  return (await me.text("#items")).match(/Played\d+Won\d+/)[0];
}

pageTest(
  "a reload resumes a linked game",
  { hash, stopsClock: true },
  async (me) => {
    await me.page.reload();
    await me.open(0);
    await me.flag(12);
    await me.page.clock.runFor(5000);
    const before = await me.states();
    await me.page.reload();
    await me.page.clock.runFor(5000);
    assertEquals(await me.states(), before);
    assertEquals([await me.text("#mines"), await me.text("#clock")], [
      "2",
      "5",
    ]);
  },
);

pageTest(
  "two tabs lose no result, and undo loses none",
  { hash },
  async (me) => {
    const other = await me.newTab(linkTo([...ROWS.slice(0, 4), "....*"]));
    await me.open(0);
    await other.open(0);
    await me.open(...SAFE);
    await other.open(12);
    await other.keys("u");
    assertEquals(await standing(me), "Played2Won1");
    await other.page.reload();
    assertEquals(await standing(other), "Played2Won1");
    await other.press("History");
    await other.press(/won in/);
    await other.press("Watch");
    await other.sees("#title", "Replay");
    await other.keys("End");
    assertEquals(await other.text("#headline"), "Won.");
  },
);

pageTest(
  "results and replays stay out of localStorage",
  { hash },
  async (me) => {
    await me.open(...SAFE);
    assertEquals(await standing(me), "Played1Won1");
    assertEquals(Object.keys(await stored(me)).sort(), [
      "minesweeper/bests",
      "minesweeper/recent",
    ]);
  },
);

for (
  const [key, text, problem] of [
    ["settings", "{ cut", "is damaged"],
    ["settings", '{"version":99}', "newer version"],
    ["games/old", '{"version":1,"id":7}', "is damaged"],
  ]
) {
  pageTest(`${key} that holds ${text} is reported and kept`, {
    before: `localStorage["minesweeper/${key}"] ??= '${text}'`,
  }, async (me) => {
    await me.sees("#warning", problem);
    await me.menu("Level and mode");
    await me.choose("Beginner");
    await me.press("Done");
    await me.open(40);
    assertEquals(await me.state(40), "empty");
    assertEquals((await stored(me))[`minesweeper/${key}`], text);
  });
}

const block = (name) =>
  `Object.defineProperty(globalThis, "${name}", {
    get() { throw new DOMException("Denied", "SecurityError"); },
  });`;

for (
  const [name, before] of Object.entries({
    "blocked storage": block("localStorage") + block("indexedDB"),
    "a blocked database": block("indexedDB"),
    "full storage": `Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };`,
  })
) {
  pageTest(`${name} gives one warning`, { hash, before }, async (me) => {
    await me.open(...SAFE);
    await me.sees("#warning", "Cannot use storage");
    await me.press("Review");
    await me.sees("#title", "Review");
    await me.press("Dismiss");
    assertMatch(await me.text("#title"), /^Review/);
    await me.keys("r");
    await me.open(12);
    assertMatch(await standing(me), /Played2Won1/);
    assertEquals(await me.text("#warning"), "");
  });
}

/** Runs in the page. Opens another app's database, keeps it open, and gives its stores. */
const openAsAnother = ([version, store]) =>
  new Promise((resolve, reject) => {
    globalThis.theirs?.close();
    const opening = indexedDB.open("minesweeper", version);
    opening.onupgradeneeded = () => opening.result.createObjectStore(store);
    opening.onblocked = opening.onerror = reject;
    opening.onsuccess = () => {
      globalThis.theirs = opening.result;
      resolve([...opening.result.objectStoreNames]);
    };
  });

pageTest(
  "another app's database is left alone, whatever it does",
  { hash },
  async (me) => {
    const other = (await me.newTab()).page;
    await other.evaluate(openAsAnother, [3, "scores"]);
    await me.open(...SAFE);
    assertEquals(await standing(me), "Played1Won1");
    assertEquals(await me.text("#warning"), "");
    assertEquals(await other.evaluate(openAsAnother, [4, "users"]), [
      "scores",
      "users",
    ]);
    // Its own open connection blocks this, and every later opening waits.
    await other.evaluate(() => void indexedDB.deleteDatabase("minesweeper"));
    await me.page.reload();
    assertEquals(await standing(me), "Played1Won1");
  },
);

pageTest(
  "an app that comes later finds its database's name free",
  { hash },
  async (me) => {
    await me.open(...SAFE);
    assertEquals(await standing(me), "Played1Won1");
    assertEquals(await me.page.evaluate(openAsAnother, [1, "scores"]), [
      "scores",
    ]);
  },
);
