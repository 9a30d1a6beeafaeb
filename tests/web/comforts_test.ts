import { assert, assertEquals, assertMatch } from "@std/assert";
import { LEVELS } from "../../lib/engine/levels.ts";
import { EXPERT_LINK, linkTo, ROWS, SAFE } from "./boards.ts";
import { SCREENS } from "./browser.ts";
import { pageTest } from "./harness.ts";

const hash = linkTo(ROWS, 0);
const [phone, small, onItsSide] = ["390x844", "360x640", "844x390"].map((it) =>
  SCREENS[it]
);

const scrolls = ({ page }, selector) =>
  page.$eval(selector, (it) => it.scrollHeight > it.clientHeight + 1);
const cellSide = async (me) => (await me.cell(0).boundingBox()).width;

pageTest("the fullest menu fits a phone", {
  ...phone,
  settings: { width: 3, height: 1, mines: 1 },
}, async (me) => {
  await me.flag(0);
  await me.press("New game");
  await me.open(0);
  await me.press("Menu");
  await me.sees("#items", "Race your best");
  await me.sees("#items", "Unfinished games");
  assert(await me.page.locator("#items button").count() <= 16);
  assert(!await scrolls(me, "dialog"));
});

pageTest("sound and vibration are off until chosen, and then follow the game", {
  ...phone,
  hash,
  before: `globalThis.heard = 0; globalThis.felt = [];
    OscillatorNode.prototype.start = () => heard++;
    OscillatorNode.prototype.stop = () => {};
    navigator.vibrate = (it) => felt.push(it.length)`,
}, async (me) => {
  const cues = () =>
    me.page.evaluate(() => [heard, felt.splice(0), heard = 0].slice(0, 2));
  await me.flag(12);
  assertEquals(await cues(), [0, []]);
  await me.menu("Settings");
  await me.choose("Sound");
  assertEquals(await cues(), [2, []]);
  await me.choose("Vibration");
  await me.press("Done");
  await cues();
  await me.flag(14);
  assertEquals(await cues(), [2, [1]]);
  await me.open(13);
  assertEquals(await cues(), [1, []]);
  await me.open(...SAFE);
  assertEquals((await cues())[1], [5]);
});

pageTest("a number is dim while it has its flags", {
  hash,
  settings: { dimming: true },
}, async (me) => {
  const dim = () => me.page.locator(".dim").count();
  await me.flag(12);
  assertEquals(await dim(), 3);
  await me.flag(12);
  assertEquals(await dim(), 0);
});

pageTest("a finger makes pencil marks, which outlast a reload", {
  ...phone,
  hash,
  settings: { pencil: true },
}, async (me) => {
  await me.press("Pencil");
  await me.cell(12).tap();
  await me.page.getByRole("switch", { name: "Flag mode" }).click();
  await me.cell(14).tap();
  await me.page.reload();
  await me.sees("#buttons", "Erase marks");
  assertEquals([await me.state(12), await me.state(14)], [
    "covered, noted as safe",
    "covered, noted as mine",
  ]);
  assertEquals(await me.page.locator(".noted path").count(), 2);
  await me.press("Erase marks");
  assertEquals(await me.state(12), "covered");
});

pageTest("the board gets its room back once the odds are put away", {
  ...small,
  hash: EXPERT_LINK,
}, async (me) => {
  const before = await cellSide(me);
  await me.press("Odds");
  await me.sees(".cell small");
  assert(parseFloat(await me.style(".cell small", "fontSize")) >= 9.5);
  assert(!await scrolls(me, "#title"));
  await me.press("Odds");
  await me.page.waitForFunction(
    (side) =>
      document.querySelector(".cell").getBoundingClientRect().width === side,
    before,
  );
});

for (const [name, device] of Object.entries({ small, onItsSide })) {
  pageTest(`a review has large buttons, and its figures in sight: ${name}`, {
    ...device,
    hash,
  }, async (me) => {
    await me.open(12);
    await me.press("Review");
    await me.sees("#figures", "Accuracy");
    const sides = await me.page.$$eval(
      "#transport button, #buttons button",
      (all) => all.flatMap((it) => [it.offsetWidth, it.offsetHeight]),
    );
    assert(Math.min(...sides) >= 40, `${sides}`);
    const [figures, words] = [await me.box("#figures"), await me.box("#words")];
    assert(figures.y + figures.height <= words.y + words.height);
  });
}

for (const [width, height] of [[20, 50], [2, 200]]) {
  pageTest(`${width}x${height} starts with cells that can be hit`, {
    ...phone,
    settings: { width, height, mines: 30 },
  }, async (me) => {
    assert(await cellSide(me) >= 22);
  });
}

pageTest("the chosen day's button stays in sight", {
  ...onItsSide,
  stopsClock: true,
}, async (me) => {
  await me.menu("Daily board", "Earlier month", "31");
  assertEquals(await me.text(".calendar [aria-pressed=true]"), "31 ");
  const play = await me.button("Play").boundingBox();
  assert(play.y > 0 && play.y + play.height < 390);
});

pageTest("Zoom out hands the focus on as it runs out", {
  settings: LEVELS.beginner,
}, async (me) => {
  await me.button("Zoom in").press("Enter");
  await me.button("Zoom out").press("Enter");
  assertEquals(await me.focused(), "Zoom in");
});

pageTest(
  "Cancel can be pressed by keys while a key is asked for",
  {},
  async (me) => {
    await me.menu("Settings", "Keys", /^Flag f/);
    await me.button("Cancel").press("Enter");
    await me.sees("#items", "Choose an action");
  },
);

pageTest(
  "on AZERTY, the key in W's place moves up under WASD",
  { hash },
  async (me) => {
    await me.menu("Settings", "Keys");
    await me.choose("WASD");
    await me.press("Done");
    await me.flag(12);
    await me.page.mouse.move(0, 0);
    await me.page.locator(".cell[tabindex]").dispatchEvent("keydown", {
      key: "z",
      code: "KeyW",
    });
    assertMatch(await me.focused(), /row 2, column 3/);
    assertEquals(await me.state(12), "flagged");
  },
);

pageTest("the lesson points at a flag mode that was left on", {
  settings: { flagMode: true },
}, async (me) => {
  await me.press("New? Learn to play");
  await me.open(0, 12, 13);
  await me.sees("#headline", "Flag mode is on");
});
