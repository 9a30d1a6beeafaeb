import { assert, assertEquals, assertMatch } from "@std/assert";
import { linkTo, ROWS } from "./boards.ts";
import { pageTest } from "./harness.ts";

const hash = linkTo(ROWS, 0);
const A_CELL = /, row \d+, column \d+$/;

pageTest("a closed panel returns the focus to its opener", {
  hash,
}, async (me) => {
  await me.open(13);
  const before = await me.states();
  const closers = [
    () => me.keys("Escape"),
    () => me.press("Done"),
    () => me.page.mouse.click(5, 300),
    () => me.page.evaluate(() => history.back()),
    () => me.press("Settings").then(() => me.press("Done")),
  ];
  const isBackOnMenu = async () => {
    await me.page.locator("dialog").waitFor({ state: "hidden" });
    await me.page.waitForFunction(() => navigation.currentEntry.index === 0);
    assertEquals(await me.focused(), "Menu");
  };
  await me.press("Menu");
  for (const close of closers) {
    await close();
    await isBackOnMenu();
    await me.keys("Enter");
    await me.sees("#heading", "Menu");
  }
  await me.keys("Escape");
  assertEquals(await me.states(), before);
  await me.open(12);
  await me.press("Share");
  await me.press("Done");
  assertEquals(await me.focused(), "Share");
});

pageTest("Space follows a mouse that returns to the board", {
  hash,
}, async (me) => {
  await me.menu("Done");
  await me.keys(" ");
  assert(await me.page.locator("dialog").isVisible());
  await me.press("Done");
  await me.menu("Done");
  await me.hover(13);
  await me.keys(" ");
  assertEquals(await me.state(13), "2");
});

pageTest("a panel that starts a game leaves the focus on it", {
  hash,
}, async (me) => {
  await me.open(13);
  await me.menu("New game");
  assertMatch(await me.focused(), A_CELL);
  await me.button("Menu").press("Enter");
  await me.press("Level and mode");
  await me.choose("Beginner");
  await me.keys("Escape", "Escape");
  assertMatch(await me.focused(), A_CELL);
  await me.menu("Daily board");
  await me.press(/^Play/);
  await me.sees("#title", "Daily");
  assertMatch(await me.focused(), A_CELL);
});
