import { assert, assertEquals, assertMatch } from "@std/assert";
import { EXPERT_LINK, linkTo, ROWS, SAFE } from "./boards.ts";
import { PHONE } from "./browser.ts";
import { pageTest } from "./harness.ts";

// No gesture does what the player did not mean.

const hash = linkTo(ROWS, 0);

async function doubleClick(me, name) {
  const box = await me.button(name).boundingBox();
  await me.page.mouse.dblclick(box.x + box.width / 2, box.y + box.height / 2);
}

pageTest("a touch that stops a glide opens nothing", {
  ...PHONE,
  hash: EXPERT_LINK,
  settings: { cellSize: 44 },
  stopsClock: true,
}, async (me) => {
  const before = await me.states();
  const glideTo = (top) =>
    me.page.$eval("#frame", (frame, top) =>
      new Promise((resolve) => {
        frame.addEventListener("scroll", resolve);
        frame.scrollTo(0, top);
      }), top);
  await glideTo(0);
  await me.cell(17).tap();
  assertEquals(await me.states(), before);
  await me.page.clock.runFor(500);
  await me.cell(17).tap();
  assert(await me.state(17) !== "covered");
});

pageTest("a double click on Resume opens no cell", { hash }, async (me) => {
  const before = await me.states();
  await me.keys("p");
  await me.page.locator("#overlay button").dblclick();
  assertEquals(await me.states(), before);
  await me.keys("p");
  await doubleClick(me, "Resume");
  assertEquals(await me.states(), before);
});

pageTest("a double tap on Resume opens no cell", {
  ...PHONE,
  hash,
  stopsClock: true,
}, async (me) => {
  const before = await me.states();
  await me.keys("p");
  const { x, y } = await me.centre(12);
  await me.page.touchscreen.tap(x, y);
  await me.page.touchscreen.tap(x, y);
  assertEquals(await me.states(), before);
});

pageTest(
  "a double click on Retry move undoes no more",
  { hash },
  async (me) => {
    await me.open(13, 12);
    await me.sees("#message", "safe cell");
    await doubleClick(me, "Retry move");
    assertEquals([await me.state(12), await me.state(13)], ["covered", "2"]);
  },
);

pageTest(
  "a double click on Play from here presses nothing else",
  { hash },
  async (me) => {
    await me.open(13, 12);
    await me.press("Review");
    await me.sees("#headline", "Move");
    await me.page.evaluate(() => {
      globalThis.clicked = [];
      document.onclick = () => clicked.push("a click");
      document.onmousedown = () => clicked.push("a press");
    });
    await doubleClick(me, "Play from here");
    assertEquals(await me.page.evaluate(() => clicked), ["a press", "a click"]);
    assertMatch(await me.text("#title"), /^5x5x3/);
  },
);

pageTest(
  "a double click in the menu reaches no cell, and one on Undo undoes twice",
  {},
  async (me) => {
    await doubleClick(me, "Menu");
    await doubleClick(me, "New game");
    assertEquals(new Set(await me.states()), new Set(["covered"]));
    await me.page.evaluate((it) => location.hash = it, hash);
    await me.sees("#title", "5x5x3");
    await me.open(13, 18);
    await doubleClick(me, "Undo");
    assertEquals([await me.state(13), await me.state(18)], [
      "covered",
      "covered",
    ]);
  },
);

pageTest("after the mouse moves, keys act under it", { hash }, async (me) => {
  await me.flag(12);
  await me.flag(12);
  await me.hover(13);
  await me.keys(" ");
  assertEquals([await me.state(12), await me.state(13)], ["covered", "2"]);
  await me.keys("ArrowRight", "f");
  assertEquals(await me.state(14), "flagged");
});

pageTest(
  "with the mouse off the board, Space first shows the cursor",
  { hash },
  async (me) => {
    await me.flag(13);
    await me.flag(13);
    await me.page.mouse.move(1, 300);
    await me.keys(" ");
    assertEquals(await me.focused(), "covered, row 3, column 4");
    await me.keys(" ");
    assertEquals(await me.state(13), "2");
  },
);

pageTest("a held key toggles once", { hash }, async (me) => {
  const hold = async (key) => {
    for (let count = 0; count < 4; count++) await me.page.keyboard.down(key);
    await me.page.keyboard.up(key);
  };
  await me.hover(12);
  await hold("f");
  assertEquals(await me.state(12), "flagged");
  await hold("m");
  assert(await me.page.locator("dialog").isVisible());
  await me.keys("Escape");
  await me.button("Pause").focus();
  await hold("Enter");
  assertEquals(await me.text("#headline"), "Paused");
});

pageTest("Shift-click chords, and F2 starts a game", { hash }, async (me) => {
  await me.cell(12).click({ modifiers: ["Shift"] });
  assertEquals(await me.state(12), "covered");
  await me.flag(12);
  await me.cell(7).click({ modifiers: ["Shift"] });
  assertEquals(await me.state(13), "2");
  await me.keys("F2");
  assertEquals(await me.states(), Array(200).fill("covered"));
});

pageTest("Done keeps a typed custom size", {}, async (me) => {
  await me.menu("Level and mode");
  await me.page.getByLabel("Width").fill("");
  await me.page.getByLabel("Width").pressSequentially("12");
  await me.page.getByLabel("Mines", { exact: true }).fill("7");
  await me.press("Done");
  assertEquals(await me.text("#title"), "12x10x7");
});

pageTest("a drag out of a field leaves the menu open", {}, async (me) => {
  await me.menu("Level and mode");
  await me.page.getByLabel("Width").hover();
  await me.page.mouse.down();
  await me.page.mouse.move(5, 300);
  await me.page.mouse.up();
  assert(await me.page.locator("dialog").isVisible());
  await me.page.mouse.click(5, 300);
  assert(await me.page.locator("dialog").isHidden());
});

pageTest("a touch in a mouse game leaves the board as it is", {
  hash: EXPERT_LINK,
}, async (me) => {
  const before = await me.box("#frame");
  await me.page.dispatchEvent("main", "pointerdown", { pointerType: "touch" });
  assertMatch(await me.page.locator("#tip").innerText(), /^Tap/);
  assertEquals(await me.box("#frame"), before);
});

pageTest("a screen that keys start gets the next key", {}, async (me) => {
  const pressByKey = (name) => me.button(name).press("Enter");
  for (const path of [["Menu", "Course"], ["Course"]]) {
    for (const name of [...path, "Learn the rules"]) await pressByKey(name);
    await me.sees("#title", "step 1");
    await me.keys(" ");
    assertMatch(await me.text("#title"), /step 2/);
    await me.keys("Escape", ...path.map(() => "Escape"));
  }
  await pressByKey(/^Daily/);
  await me.sees("#title", "Daily");
  assertMatch(await me.focused(), /, row \d+, column \d+$/);
});

pageTest("a win by flags asks for the flags", {
  hash,
  settings: { win: "flags" },
}, async (me) => {
  await me.open(...SAFE);
  assertMatch(await me.text("#message"), /Flag the remaining mines/);
});
