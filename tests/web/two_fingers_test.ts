import { assert, assertEquals } from "@std/assert";
import { EXPERT_LINK, linkTo, ROWS } from "./boards.ts";
import { handOf, phone } from "./finger.ts";
import { pageTest } from "./harness.ts";

const small = phone(390, 844, { hash: linkTo(ROWS, 0) });
const expert = phone(390, 844, { hash: EXPERT_LINK });

const side = async (me) => (await me.cell(0).boundingBox()).width;
const saves = ({ page }) =>
  page.evaluate(() =>
    Object.entries(localStorage).filter(([key]) => key.includes("/games/"))
  );

for (const settings of [{}, { flagMode: true }, { holdMs: 500 }]) {
  pageTest(
    `a late second finger leaves no move, with ${JSON.stringify(settings)}`,
    { ...expert, settings },
    async (me) => {
      const { touch, wait, aim } = await handOf(me);
      const before = [await me.states(), await saves(me)];
      const whole = await side(me);
      for (const spread of [0, 60]) {
        const first = { ...await aim(100), id: 0 };
        const second = { ...await aim(104), id: 1 };
        await touch("touchStart", first);
        await wait(400);
        await touch("touchStart", first, second);
        if (spread) {
          await touch("touchMove", first, { ...second, x: second.x + spread });
        } else await wait(200);
        await touch("touchEnd");
        assertEquals([await me.states(), await saves(me)], before);
      }
      assert(await side(me) > 1.3 * whole);
    },
  );
}

pageTest(
  "overlapping taps count in the order they landed",
  small,
  async (me) => {
    const { touch, wait, aim, hold } = await handOf(me);
    await hold(12);
    await hold(14);
    for (const liftsFirst of [0, 1]) {
      const thumbs = [{ ...await aim(13), id: 0 }, { ...await aim(17), id: 1 }];
      await touch("touchStart", thumbs[0]);
      await wait(40);
      await touch("touchStart", ...thumbs);
      await wait(40);
      await touch("touchEnd", thumbs[liftsFirst]);
      await touch("touchEnd");
      assertEquals([await me.state(13), await me.state(17)], ["2", "2"]);
      await me.keys("u");
      assertEquals([await me.state(13), await me.state(17)], ["2", "covered"]);
      await me.keys("u");
    }
  },
);

pageTest(
  "a tap beside a thumb on Flag mode opens nothing",
  small,
  async (me) => {
    const { touch, aim } = await handOf(me);
    const { x, y } = await me.box("[role=switch]");
    const thumb = { x: x + 20, y: y + 20, id: 0 };
    await touch("touchStart", thumb);
    await touch("touchStart", thumb, { ...await aim(12), id: 1 });
    await touch("touchEnd");
    assertEquals(await me.state(12), "covered");
  },
);

pageTest(
  "a thumb that rests beside the board stops no tap",
  small,
  async (me) => {
    const { touch, aim } = await handOf(me);
    const thumb = { x: 3, y: 100, id: 0 };
    const finger = { ...await aim(13), id: 1 };
    await touch("touchStart", thumb);
    await touch("touchStart", thumb, finger);
    await touch("touchEnd", finger);
    assertEquals(await me.state(13), "2");
  },
);

pageTest("a hold may drift within its cell", small, async (me) => {
  const { touch, wait } = await handOf(me);
  const { x, y } = await me.centre(12);
  await touch("touchStart", { x: x - 7, y });
  await wait(450);
  await touch("touchMove", { x: x + 10, y });
  await touch("touchEnd");
  assertEquals(await me.state(12), "flagged");
});

async function rotate(me, columns) {
  const { width, height } = me.page.viewportSize();
  await me.page.evaluate(() => {
    globalThis.resized = new Promise((it) => addEventListener("resize", it));
  });
  await me.page.setViewportSize({ width: height, height: width });
  await me.page.evaluate(() => resized.then(() => {}));
  await me.sees(`[aria-colcount='${columns}']`);
}

for (const [options, columns] of [[expert, 30], [small, 5]]) {
  pageTest(
    `rotating calls off a hold, on ${columns} columns`,
    options,
    async (me) => {
      const { touch, wait, aim } = await handOf(me);
      await touch("touchStart", await aim(12));
      await wait(100);
      await rotate(me, columns);
      await wait(400);
      assert(await me.page.locator("#hold").isHidden());
      await touch("touchEnd");
      assert(!(await me.states()).includes("flagged"));
      assertEquals(await me.text("#headline"), "");
    },
  );
}

pageTest("rotating keeps the zoom and the place", expert, async (me) => {
  for (let count = 0; count < 3; count++) await me.press("Zoom in");
  const zoomed = await side(me);
  await me.page.$eval("#frame", (frame, side) =>
    new Promise((resolve) => {
      frame.addEventListener("scroll", resolve);
      frame.scrollTo(
        7.5 * side - frame.clientWidth / 2,
        11.5 * side - frame.clientHeight / 2,
      );
    }), zoomed);
  const middle = () =>
    me.page.$eval("#frame", (frame) => {
      const { x, y, width, height } = frame.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2).ariaLabel;
    });
  await rotate(me, 30);
  assertEquals(await side(me), zoomed);
  assertEquals(await middle(), "covered, row 8, column 12");
  await rotate(me, 16);
  assertEquals(await side(me), zoomed);
  assertEquals(await middle(), "covered, row 12, column 8");
});
