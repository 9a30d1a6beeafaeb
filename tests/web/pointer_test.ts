import { assert, assertEquals, assertMatch } from "@std/assert";
import { linkTo, ROWS, SAFE } from "./boards.ts";
import { PHONE } from "./browser.ts";
import { pageTest } from "./harness.ts";

const hash = linkTo(ROWS);
const onPhone = { ...PHONE, hash, stopsClock: true };

const pressed = ({ page }) => page.locator(".pressed").count();

pageTest(
  "the mouse loses, and Shift-click starts again",
  { hash },
  async (me) => {
    await me.open(0, 12);
    assertEquals(await me.text("#headline"), "You lose!");
    assertMatch(await me.state(12), /^exploded mine/);
    assertMatch(await me.state(22), /^mine, not opened/);
    const ground = (at) =>
      me.cell(at).evaluate((it) => getComputedStyle(it).backgroundColor);
    assert(await ground(23) !== await ground(0));
    await me.cell(0).click();
    assertEquals(await me.text("#headline"), "You lose!");
    await me.cell(0).click({ modifiers: ["Shift"] });
    assertEquals(await me.states(), Array(200).fill("covered"));
  },
);

pageTest("a cell looks pressed, and opens on release", { hash }, async (me) => {
  await me.hover(12);
  await me.page.mouse.down();
  assertEquals([await pressed(me), await me.state(12)], [1, "covered"]);
  await me.hover(13);
  await me.page.mouse.up();
  assertEquals([await me.state(12), await me.state(13)], ["covered", "2"]);
  await me.hover(12);
  await me.page.mouse.down();
  await me.page.mouse.move(1, 300);
  await me.page.mouse.up();
  assertEquals([await pressed(me), await me.state(12)], [0, "covered"]);
});

pageTest("right, Ctrl and Cmd clicks flag", { hash }, async (me) => {
  await me.flag(12);
  await me.cell(13).click({ modifiers: ["Control"] });
  await me.cell(14).click({ modifiers: ["Meta"] });
  await me.cell(12).click();
  assertEquals((await me.states()).slice(12, 15), Array(3).fill("flagged"));
  assertEquals(await me.text("#mines"), "0");
});

pageTest("left, middle and both buttons chord", { hash }, async (me) => {
  await me.open(13);
  await me.flag(12);
  await me.flag(14);
  await me.hover(13);
  for (const buttons of ["left", "middle", "left right", "right left"]) {
    const each = buttons.split(" ").map((button) => ({ button }));
    for (const button of each) await me.page.mouse.down(button);
    assertEquals(await pressed(me), 6, buttons);
    for (const button of each) await me.page.mouse.up(button);
    assertEquals((await me.states()).slice(17, 20), ["2", "3", "1"], buttons);
    assertEquals(await me.text("#warning"), "");
    await me.keys("u");
  }
});

pageTest("a right click on a number flags around it", { hash }, async (me) => {
  await me.open(0);
  await me.flag(6);
  assertEquals(await me.state(12), "flagged");
});

pageTest("a chord needs flags, and a wrong one loses", {
  hash: linkTo(["*.."], 1),
}, async (me) => {
  await me.cell(1).click();
  await me.flag(0);
  assertEquals(await me.states(), ["flagged", "1", "covered"]);
  assertEquals(await me.text("#headline"), "");
  await me.flag(0);
  await me.flag(2);
  await me.cell(1).click();
  await me.sees("#message", /flag/);
  assertMatch(await me.state(2), /^wrong flag/);
});

pageTest(
  "a move touches only the cells that it changes",
  { hash },
  async (me) => {
    await me.open(13);
    await me.page.evaluate(() => {
      globalThis.touched = new Set();
      new MutationObserver((changes) => {
        for (const { target } of changes) touched.add(target.ariaLabel);
      }).observe(grid, { subtree: true, attributes: true, childList: true });
    });
    await me.flag(12);
    assertEquals(await me.page.evaluate(() => [...touched].sort()), [
      "2, row 3, column 4",
      "flagged, row 3, column 3",
    ]);
  },
);

pageTest("no mine shows in the DOM during play", { hash }, async (me) => {
  const other = await me.newTab(linkTo([...ROWS.slice(0, 4), "....*"]));
  const markups = [];
  for (const { cell, page } of [me, other]) {
    await cell(7).click();
    markups.push(await page.locator("#grid").innerHTML());
    assertEquals(await page.getByText("Share").count(), 0);
    assertEquals(new URL(page.url()).hash, "");
  }
  assertEquals(markups[0], markups[1]);
});

pageTest("taps win and lose", onPhone, async (me) => {
  for (const at of SAFE) {
    if (await me.state(at) === "covered") await me.cell(at).tap();
  }
  assertEquals(await me.text("#headline"), "You win!");
  await me.page.getByText("Same board").tap();
  await me.cell(12).tap();
  assertEquals(await me.text("#headline"), "You lose!");
});

pageTest("a long press flags once", onPhone, async (me) => {
  const touch = await me.finger();
  await touch("touchStart", await me.centre(12));
  await me.sees(".pressed");
  await me.page.clock.runFor(700);
  // Android follows a long press with the event of a right click.
  await me.cell(12).dispatchEvent("contextmenu");
  await touch("touchEnd");
  const changed = (await me.states()).filter((it) => it !== "covered");
  assertEquals(changed, ["flagged"]);
});

pageTest("the switch swaps tap and long press", onPhone, async (me) => {
  const touch = await me.finger();
  await me.page.getByRole("switch").tap();
  await me.cell(0).tap();
  assertEquals(await me.state(0), "empty");
  await me.cell(12).tap();
  await me.cell(14).tap();
  await touch("touchStart", await me.centre(13));
  await me.sees(".pressed");
  await me.page.clock.runFor(700);
  await touch("touchEnd");
  assertEquals((await me.states()).slice(12, 15), ["flagged", "2", "flagged"]);
  await me.cell(13).tap();
  assertEquals(await me.state(18), "3");
});

pageTest("a sliding finger opens nothing", onPhone, async (me) => {
  const touch = await me.finger();
  const [from, to] = [await me.centre(12), await me.centre(13)];
  const edge = (from.x + to.x) / 2;
  for (const reach of [3, edge - from.x]) {
    await touch("touchStart", { x: edge - reach, y: from.y });
    await touch("touchMove", { x: edge + reach, y: from.y });
    await touch("touchEnd");
  }
  await me.page.clock.runFor(700);
  assertEquals(await me.states(), Array(25).fill("covered"));
});

pageTest("the flag switch outlasts a reload, and works for a mouse", {
  hash: linkTo(ROWS, 0),
}, async (me) => {
  await me.page.getByRole("switch").click();
  await me.page.reload();
  await me.cell(12).click();
  await me.flag(13);
  assertEquals([await me.state(12), await me.state(13)], ["flagged", "2"]);
});

pageTest("the hold time is the player's", onPhone, async (me) => {
  await me.menu("Settings");
  await me.choose("150 ms");
  await me.press("Done");
  const touch = await me.finger();
  await touch("touchStart", await me.centre(12));
  await me.sees(".pressed");
  await me.page.clock.runFor(160);
  assert(await me.page.locator("#hold svg").isVisible());
  await touch("touchEnd");
  assertEquals(await me.state(12), "flagged");
});

pageTest("a phone starts on 9x9", PHONE, async (me) => {
  assertEquals((await me.states()).length, 81);
});

pageTest("a Shift-chord just after the fatal one keeps the result", {
  hash: linkTo(ROWS, 0),
  stopsClock: true,
}, async (me) => {
  const shiftClick = (at) => me.cell(at).click({ modifiers: ["Shift"] });
  await me.flag(13);
  await shiftClick(7);
  for (const at of [7, 0]) {
    await me.page.clock.runFor(250);
    await shiftClick(at);
    assertEquals(await me.text("#headline"), "You lose!");
  }
  await me.page.clock.runFor(500);
  await shiftClick(7);
  assertEquals(await me.states(), Array(200).fill("covered"));
});

pageTest("a click in a tile's rounded corner counts", { hash }, async (me) => {
  const { x, y } = await me.cell(13).boundingBox();
  await me.page.mouse.click(Math.ceil(x), Math.ceil(y));
  assertEquals(await me.state(13), "2");
});
