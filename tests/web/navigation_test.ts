import { assert, assertEquals, assertMatch } from "@std/assert";
import { linkTo, ROWS } from "./boards.ts";
import { PHONE } from "./browser.ts";
import { pageTest } from "./harness.ts";

const hash = linkTo(ROWS, 0);

const goBack = ({ page }) => page.evaluate(() => history.back());
const isAtFirstEntry = ({ page }) =>
  page.waitForFunction(() => navigation.currentEntry.index === 0);

pageTest("Back closes one screen at a time", {}, async (me) => {
  await me.press("New? Learn to play");
  await me.menu("Settings");
  await goBack(me);
  await me.sees("#heading", "Menu");
  await goBack(me);
  await me.page.locator("dialog").waitFor({ state: "hidden" });
  assertMatch(await me.text("#title"), /^Lesson/);
  await goBack(me);
  await me.sees("#title", "Classic");
  await isAtFirstEntry(me);
});

pageTest("a screen that is closed or reloaded leaves Back nothing to do", {
  hash,
}, async (me) => {
  await me.menu("Settings");
  await me.press("Done");
  await isAtFirstEntry(me);
  await me.menu("Level and mode");
  await me.choose("Beginner");
  await me.press("Done");
  await isAtFirstEntry(me);
  await me.press("Menu");
  await me.page.reload();
  await isAtFirstEntry(me);
  assertEquals(await me.text("#title"), "Beginner");
});

pageTest(
  "Back from the daily returns to the game that was left",
  {},
  async (me) => {
    await me.flag(3);
    await me.press(/^Daily/);
    await me.sees("#title", "Daily");
    await me.page.reload();
    await goBack(me);
    await me.sees("#title", "Classic");
    assertEquals(await me.state(3), "flagged");
    await isAtFirstEntry(me);
    await me.press(/^Daily/);
    await me.sees("#title", "Daily");
    await me.press("New game");
    await isAtFirstEntry(me);
  },
);

pageTest(
  "a link to the daily adds nothing to go back to",
  { hash: "#daily" },
  async (me) => {
    await me.sees("#title", "Daily");
    await me.flag((await me.states()).indexOf("covered"));
    assertEquals(await me.page.evaluate(() => history.state?.depth ?? 0), 0);
  },
);

pageTest("Back from a sprint returns to the course", {}, async (me) => {
  await me.press("Course");
  await me.press("Sprint");
  await me.sees("#title", "Sprint");
  await goBack(me);
  await me.sees("#heading", "Course");
});

pageTest("a sheet keeps its scroll and focus", PHONE, async (me) => {
  const place = async () => [
    await me.page.$eval("dialog", (it) => it.scrollTop),
    await me.focused(),
  ];
  await me.menu("Settings");
  await me.button("Keys").focus();
  const before = await place();
  assert(before[0] > 0);
  await me.page.evaluate(() => dispatchEvent(new Event("storage")));
  assertEquals(await place(), before);
  await me.keys("Enter");
  await me.sees("#heading", "Keys");
  await me.keys("Escape");
  assertEquals(await place(), before);
});

pageTest(
  "the daily's link goes on with a begun daily",
  { hash: "#daily" },
  async (me) => {
    await me.sees("#title", "Daily");
    const cell = (await me.states()).indexOf("covered");
    await me.flag(cell);
    await me.keys("n");
    const other = await me.newTab("#daily");
    await other.sees("#title", "Daily");
    assertEquals(await other.state(cell), "flagged");
  },
);

pageTest("a window follows another's moves", { hash }, async (me) => {
  await me.flag(12);
  const other = await me.newTab(hash);
  await other.open(13);
  await me.sees("#message", "Another window");
  assertEquals(await me.states(), await other.states());
});

pageTest(
  "a page that comes back from the cache goes on",
  { hash },
  async (me) => {
    await me.flag(12);
    for (const type of ["pagehide", "pageshow"]) {
      await me.page.evaluate((it) => dispatchEvent(new Event(it)), type);
    }
    await me.open(13);
    await me.press("Odds");
    await me.sees(".cell small");
    await me.page.reload();
    assertEquals([await me.state(12), await me.state(13)], ["flagged", "2"]);
  },
);

pageTest("typing is kept while slow work holds up its answer", {
  before: "Worker.prototype.postMessage = () => {}",
  settings: { width: 9, height: 9, mines: 60 },
}, async (me) => {
  await me.menu("Level and mode");
  await me.choose("No-guess");
  await me.page.getByLabel("Width").fill("1");
  await me.page.getByLabel("Width").pressSequentially("23");
  assertEquals(await me.page.getByLabel("Width").inputValue(), "123");
});

pageTest(
  "a panel's calendar and pictures are drawn",
  { stopsClock: true },
  async (me) => {
    await me.menu("Course");
    assertEquals(await me.page.locator(".list .picture").count(), 8);
    await me.press("Done");
    await me.menu("Daily board");
    assertEquals(await me.page.locator(".calendar .entry").count(), 31);
    assertMatch(await me.text(".calendar [aria-current]"), /^2\b/);
  },
);

pageTest(
  "Back from a watched game returns to it in the history",
  { hash },
  async (me) => {
    await me.open(12);
    await me.press("History");
    await me.press(/lost/);
    await me.press("Watch");
    await me.sees("#title", "Replay");
    for (const heading of ["Game", "History"]) {
      await goBack(me);
      await me.sees("#heading", heading);
    }
    await goBack(me);
    await isAtFirstEntry(me);
    await me.sees("#headline", "You lose!");
  },
);

pageTest("the Daily link follows the stored results and the date", {
  hash,
  stopsClock: true,
}, async (me) => {
  const badge = () => me.text("[value=daily] .badge:not(.due)");
  await me.open(13);
  await me.page.evaluate(() => {
    const won = { id: "a", finishedAt: Date.now(), won: true, ms: 9000 };
    const days = { "2030-01-02": { ...won, isAssisted: false } };
    localStorage["minesweeper/daily"] = JSON.stringify({ version: 1, days });
  });
  await me.page.clock.runFor(1000);
  assertEquals(await badge(), "1 in a row");
  await me.page.clock.fastForward("13:00:01");
  assertEquals(await badge(), "");
  assertEquals(await me.text("[value=daily] .due"), "1 in a row");
});
