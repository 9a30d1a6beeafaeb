import { assert, assertEquals, assertMatch } from "@std/assert";
import { levelLabel } from "../../lib/engine/levels.ts";
import { PRESETS } from "../../lib/engine/presets.ts";
import { EXPERT, EXPERT_LINK, linkTo, ROWS, SAFE } from "./boards.ts";
import { PHONE, SCREENS } from "./browser.ts";
import { pageTest } from "./harness.ts";

const hash = linkTo(ROWS, 0);
const TALL_PHONE = { ...PHONE, viewport: { width: 390, height: 844 } };
const expertOnPhone = { ...TALL_PHONE, hash: EXPERT_LINK };

const side = async (me) => (await me.cell(0).boundingBox()).width;

/** Says whether each of these is whole on the screen, with nothing over it. */
const areInSight = (me, selector) =>
  me.page.$$eval(
    selector,
    (nodes) =>
      nodes.length > 0 && nodes.every((node) => {
        const { left, right, top, bottom } = node.getBoundingClientRect();
        const [x, y] = [(left + right) / 2, (top + bottom) / 2];
        return [[left + 2, y], [right - 2, y], [x, top + 2], [x, bottom - 2]]
          .every((point) => node.contains(document.elementFromPoint(...point)));
      }),
  );

for (const [name, screen] of Object.entries(SCREENS)) {
  pageTest(
    `every level is whole at ${name}, beside its controls`,
    screen,
    async (me) => {
      for (const spec of Object.values(PRESETS)) {
        await me.page.locator("#level").click();
        await me.choose(levelLabel(spec));
        await me.press("Done");
        await me.sees(
          "#title",
          spec.hardSteps ? "hard steps" : levelLabel(spec),
        );
        assertEquals((await me.states()).length, spec.width * spec.height);
        const edges = "[role=row] > :is(:first-child, :last-child)";
        assert(await areInSight(me, edges), levelLabel(spec));
        assert(
          await areInSight(me, "#tools button, #level, [value=daily]"),
          "controls",
        );
      }
    },
  );

  pageTest(`a verdict and a review are whole at ${name}`, {
    ...screen,
    hash: EXPERT_LINK,
  }, async (me) => {
    await me.open(EXPERT.mined.indexOf(1));
    await me.sees("#message", "safe cell");
    const [saying, figures] = [
      await me.box("#message"),
      await me.box("#figures"),
    ];
    assert(
      saying.y + saying.height <= figures.y ||
        saying.x + saying.width <= figures.x,
    );
    await me.press("Review");
    await me.sees("#headline", "Move");
    assert(await areInSight(me, "#tools button, #transport button"));
  });
}

pageTest(
  "Expert stands upright on a phone, and is the same board",
  expertOnPhone,
  async (me) => {
    assertEquals(await me.page.getAttribute("#grid", "aria-colcount"), "16");
    assert(await side(me) >= 22);
    await me.keys("Home", "PageUp", "ArrowDown", "f");
    assertEquals(await me.focused(), "flagged, row 2, column 1");
    await me.page.setViewportSize({ width: 844, height: 390 });
    await me.sees("[aria-colcount='30']");
    assertEquals(await me.state(1), "flagged");
    await me.open(EXPERT.mined.lastIndexOf(1));
    await me.page.setViewportSize(TALL_PHONE.viewport);
    await me.press("Share");
    assertEquals(`#${await me.page.inputValue("#id")}`, EXPERT_LINK);
  },
);

pageTest(
  "buttons zoom, a drag pans, and one control fits the board",
  expertOnPhone,
  async (me) => {
    const [whole, states] = [await side(me), await me.states()];
    await me.press("Zoom in");
    await me.press("Zoom in");
    assert(await side(me) > 1.9 * whole);
    const before = await me.page.$eval("#frame", (it) => it.scrollLeft);
    const touch = await me.finger();
    await Promise.all([
      touch("touchStart", { x: 300, y: 250 }),
      ...[250, 200, 150].map((x) => touch("touchMove", { x, y: 250 })),
    ]);
    await touch("touchEnd");
    await me.page.waitForFunction((it) => frame.scrollLeft > it, before);
    await me.press("Fit the board");
    await me.page.waitForFunction(
      (whole) =>
        document.querySelector(".cell").getBoundingClientRect().width === whole,
      whole,
    );
    assertEquals(await me.states(), states);
  },
);

pageTest("a pinch zooms about its centre, and opens nothing", {
  ...expertOnPhone,
  stopsClock: true,
}, async (me) => {
  const [whole, states] = [await side(me), await me.states()];
  const { x, y } = await me.centre(200);
  const fingers = (
    reach,
  ) => [{ x: x - reach, y, id: 0 }, { x: x + reach, y, id: 1 }];
  const touch = await me.finger();
  await touch("touchStart", ...fingers(30));
  await me.page.clock.runFor(700);
  for (const reach of [50, 60]) await touch("touchMove", ...fingers(reach));
  await touch("touchEnd");
  await me.sees("#frame.scrolls");
  const after = await me.centre(200);
  assertEquals(Math.round(await side(me) / whole), 2);
  assert(Math.hypot(after.x - x, after.y - y) < 3);
  assertEquals(await me.states(), states);
  assertEquals(await me.page.evaluate(() => visualViewport.scale), 1);
});

pageTest(
  "the board's frame leaves only panning to the browser",
  PHONE,
  async (me) => {
    for (const selector of ["#frame", ".cell"]) {
      assertEquals(await me.style(selector, "touchAction"), "pan-x pan-y");
    }
  },
);

pageTest("an opening, a hint and the fatal mine come into view", {
  ...expertOnPhone,
  settings: { cellSize: 44 },
}, async (me) => {
  const leave = () => me.page.$eval("#frame", (it) => it.scrollTo(0, 0));
  assertEquals(await side(me), 44);
  assert(await areInSight(me, ".cell.n0"));
  await leave();
  await me.keys(...Array(12).fill("t"));
  await me.sees(".lit-safe");
  assert(await areInSight(me, ".lit"));
  // The verdict points at a safe cell that is far from this mine.
  const mine = EXPERT.mined.indexOf(1);
  await me.open(mine % 30 * 16 + Math.floor(mine / 30));
  await me.sees("#message", "safe cell");
  assert(await areInSight(me, ".exploded"));
});

pageTest("the tools keep their places", { hash }, async (me) => {
  const places = () =>
    me.page.$$eval(
      "#tools button, #frame",
      (all) => all.map((it) => JSON.stringify(it.getBoundingClientRect())),
    );
  const inPlay = await places();
  for (
    const change of [
      () => me.keys("p"),
      () => me.keys("p", "t"),
      () => me.open(12),
    ]
  ) {
    await change();
    assertEquals(await places(), inPlay);
  }
});

pageTest(
  "a win leads with its time, and keeps its ID behind Share",
  { hash },
  async (me) => {
    await me.open(...SAFE);
    assertMatch(await me.text("#saying"), /^You win! \d+\.\d\ds/);
    assertMatch(await me.text("#figures"), /^Score22Best22/);
    assert(!(await me.text("main")).includes(hash.slice(1)));
    assertEquals(await me.text("#tools .primary"), "New game");
  },
);

pageTest(
  "a mine in a hint is unlike the one that ends a game",
  { hash },
  async (me) => {
    const look = async (selector) => [
      await me.style(selector, "backgroundColor"),
      await me.page.locator(selector).first().innerHTML(),
    ];
    await me.keys(...Array(12).fill("t"));
    await me.sees(".lit-mine");
    const hinted = await look(".lit-mine");
    await me.open(12);
    const fatal = await look(".exploded");
    assert(hinted[0] !== fatal[0] && hinted[1] !== fatal[1]);
  },
);

pageTest("odds have figures on the frontier, and the commonest once", {
  hash: EXPERT_LINK,
}, async (me) => {
  await me.press("Odds");
  await me.sees("#usual", /risk of \d+%/);
  const [, usual] = (await me.text("#usual")).match(/(\d+)%/);
  assertEquals(await me.state(0), `covered, ${usual}% risk`);
  assertEquals(await me.cell(0).textContent(), "");
  const figures = await me.page.locator(".cell small").count();
  assert(figures > 0 && figures < 60, `${figures}`);
});
