import { assert, assertEquals, assertMatch } from "@std/assert";
import { LOOKS, paint, paintBoard } from "../screenshot/painter.ts";
import { ROWS, save } from "../screenshot/support.ts";
import { pageTest } from "./harness.ts";

const PHONE = {
  viewport: { width: 390, height: 780 },
  hasTouch: true,
  isMobile: true,
};

pageTest("a linked position is corrected by taps, and the odds follow", {
  ...PHONE,
  hash: "#p1-3x2-151HHH",
}, async (me) => {
  await me.sees("body", "too few covered neighbours");
  await me.cell(1).tap();
  await me.press("2");
  await me.sees("body", "There is a safe move.");
  assertEquals((await me.states()).slice(3), [
    "covered, 100% risk",
    "covered, 0% risk",
    "covered, 100% risk",
  ]);
  await me.press("Top cut");
  await me.sees("body", "The board is cut off");
  assertMatch(await me.state(0), /beyond the edge/);
});

pageTest("a position is corrected by keys, and its link opens it again", {
  hash: "#p1-3x2-111HHH",
}, async (me) => {
  await me.sees("body", "There is a safe move.");
  await me.cell(1).click();
  await me.keys("2", "x");
  const link = await me.page.getByText("#p1-").textContent();
  const other = await me.newTab(new URL(link).hash);
  await other.sees("body", "There is a safe move.");
  assertEquals((await other.states()).slice(0, 3), ["1", "2", "1"]);
});

pageTest("the blank editor offers to open a screenshot", PHONE, async (me) => {
  await me.menu("Solve a position");
  await me.press("Open a screenshot");
  await me.sees("dialog", "Choose a file");
});

const hasHash = ({ page }, pattern) =>
  page.waitForFunction((it) => RegExp(it).test(location.hash), pattern);

pageTest("the address follows edits, and leaves with the editor", {
  hash: "#p1-3x2-111HHH",
}, async (me) => {
  await me.sees("body", "There is a safe move.");
  await me.cell(1).click();
  await me.keys("2", "#");
  await me.page.getByLabel("Width").fill("9");
  await me.keys("Escape");
  await me.page.locator("dialog").waitFor({ state: "hidden" });
  await hasHash(me, "^#p1-3x2-121HHH$");
  await me.page.reload();
  await me.sees("body", "There is a safe move.");
  assertEquals((await me.states()).slice(0, 3), ["1", "2", "1"]);
  await me.page.goBack();
  await me.page.locator("#palette button").first().waitFor({
    state: "detached",
  });
  await hasHash(me, "^$");
});

pageTest("a link in the address may be percent-encoded", {
  hash: "#m10w21jKEOYM2Mi04b01%7E9420ms",
}, async (me) => {
  await me.sees("#counters", "race");
  await me.page.evaluate(() => location.hash = "daily%2D2026%2D03%2D01");
  await me.sees("#counters", "2026-03-01");
});

pageTest(
  "a reload brings back the picture, which is not in localStorage",
  {},
  async (me) => {
    await me.pick(
      "shot.png",
      await save(paintBoard(ROWS, LOOKS["only a bevel"])),
    );
    await me.sees("#picture");
    await me.keys("f");
    await hasHash(me, "^#p1-12x10");
    const before = await me.page.evaluate(() => location.hash);
    await me.page.reload();
    await me.sees("#picture");
    await me.sees("#buttons", "Frame the board");
    assertEquals(await me.page.evaluate(() => location.hash), before);
    assert(
      await me.page.evaluate(() => JSON.stringify(localStorage).length < 2000),
    );
  },
);

/** Opens a picture with no board, and returns the place on screen of one of its pixels. */
async function framing(me) {
  await me.pick("grey.png", await save(paint(400, 400, () => [9, 9, 9])));
  await me.sees("dialog", "No board was found");
  await me.page.evaluate(() =>
    Promise.all(document.getAnimations().map((it) => it.finished))
  );
  const box = await me.box("#framing");
  return (x, y) => ({
    x: box.x + x / 400 * box.width,
    y: box.y + y / 400 * box.height,
  });
}

async function assertReadAs(me, columns, rows) {
  await me.page.getByLabel("Columns").fill(`${columns}`);
  await me.keys("Enter");
  await hasHash(me, `^#p1-${columns}x${rows}-`);
  await me.sees("#picture");
}

pageTest("a board is framed with the mouse", {}, async (me) => {
  const at = await framing(me);
  const { mouse } = me.page;
  await mouse.move(...Object.values(at(300, 200)));
  await mouse.down();
  await mouse.move(...Object.values(at(100, 100)), { steps: 3 });
  await mouse.up();
  await assertReadAs(me, 8, 4);
});

pageTest(
  "a board is framed with a finger, and a tap moves nothing",
  PHONE,
  async (me) => {
    const at = await framing(me);
    const touch = await me.finger();
    await touch("touchStart", at(395, 395));
    await touch("touchMove", at(300, 300));
    await touch("touchMove", at(200, 300));
    await touch("touchEnd");
    await touch("touchStart", at(100, 100));
    await touch("touchMove", at(103, 103));
    await touch("touchEnd");
    await assertReadAs(me, 4, 6);
  },
);

pageTest("a board is framed with the keys", {}, async (me) => {
  await framing(me);
  await me.keys("Tab", ...Array(10).fill("Shift+ArrowDown"));
  assertMatch(await me.focused(), /Top left corner, at 0, 200/);
  await assertReadAs(me, 8, 4);
});
