import { assert, assertEquals } from "@std/assert";
import axe from "axe-core";
import { inkOn, THEME_NAMES, THEMES } from "../../lib/controller/themes.ts";
import { linkTo, ROWS, SAFE } from "./boards.ts";
import { PHONE } from "./browser.ts";
import { pageTest } from "./harness.ts";

const hash = linkTo(ROWS, 0);
const still = { hash, reducedMotion: "reduce" };

/** Each step leaves the page on another screen or panel, and waits for it. */
const TOUR = {
  hint: async (me) => {
    await me.flag(23);
    await me.keys("t", "t", "t", "o");
    await me.sees("[aria-pressed=true]");
  },
  pause: (me) => me.keys("p"),
  loss: async (me) => {
    await me.keys("p");
    await me.open(12);
    await me.sees("#tools", "Explain");
  },
  review: async (me) => {
    await me.keys("v");
    await me.sees("#headline", "Move");
  },
  win: async (me) => {
    await me.keys("Escape", "r");
    await me.sees("#tip");
    await me.open(...SAFE);
  },
  statistics: async (me) => {
    await me.keys("s");
    await me.sees("#items", "Played");
  },
  insights: async (me) => {
    await me.press("Insights");
    await me.page.locator("progress").waitFor({ state: "hidden" });
  },
  history: async (me) => {
    await me.press("Done");
    await me.menu("History");
    await me.sees(".list");
  },
  game: async (me) => {
    await me.press(/won in/);
    await me.sees("#items", "Watch");
  },
  replay: async (me) => {
    await me.press("Watch");
    await me.sees("#title", "Replay");
    await me.keys("End");
  },
  share: (me) => me.press("Share"),
  help: (me) => me.keys("?"),
  menu: (me) => me.keys("m"),
  settings: (me) => me.press("Settings"),
  levels: async (me) => {
    await me.press("Back");
    await me.press("Level and mode");
    await me.page.getByLabel("Width").fill("0");
    await me.keys("Enter");
  },
  files: async (me) => {
    await me.press("Back");
    await me.press("Files");
    await me.press("Open text");
    await me.sees("#warning", "empty");
  },
  position: async (me) => {
    await me.pick("a.mine", "3x2x2\n121\nHHH");
    await me.sees("#title", "Position");
  },
  lesson: (me) => me.menu("Course", "Learn the rules"),
  course: (me) => me.menu("Course"),
  sprint: async (me) => {
    await me.press("Sprint");
    await me.sees("#title", "Sprint");
  },
  calendar: (me) => me.menu("Daily board"),
};

async function audit(me) {
  await me.page.evaluate(axe.source);
  const found = [];
  for (const [screen, go] of Object.entries(TOUR)) {
    await go(me);
    const { violations } = await me.page.evaluate(() =>
      axe.run({ resultTypes: ["violations"] })
    );
    for (const { id, nodes } of violations) {
      found.push(
        `${screen}: ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`,
      );
    }
  }
  assertEquals(found, []);
}

for (const theme of THEME_NAMES) {
  const settings = { theme };
  pageTest(`axe finds nothing in ${theme}`, { ...still, settings }, audit);
}

pageTest("axe finds nothing on a phone", { ...still, ...PHONE }, audit);

const styleOf = (me, cell) =>
  me.cell(cell).evaluate((it) => {
    const { color, backgroundColor } = getComputedStyle(it);
    return { color, backgroundColor };
  });

for (const colorScheme of ["light", "dark"]) {
  pageTest(`forced ${colorScheme} colours keep cells apart`, {
    hash,
    colorScheme,
    forcedColors: "active",
  }, async (me) => {
    await me.flag(12);
    const [number, flag] = [await styleOf(me, 6), await styleOf(me, 12)];
    assert(number.backgroundColor !== flag.backgroundColor);
    assert(number.color !== number.backgroundColor);
    assert(flag.color !== flag.backgroundColor);
  });
}

pageTest("motion stops on request", { hash }, async (me) => {
  const animation = () =>
    me.page.$eval(".flag svg", (it) => getComputedStyle(it).animationName);
  await me.flag(12);
  assertEquals(await animation(), "plant");
  await me.page.emulateMedia({ reducedMotion: "reduce" });
  assertEquals(await animation(), "none");
});

// axe does not judge the contrast of a single character, or of a picture.
Deno.test("digits and flags stand out in every theme", () => {
  const { Color, getContrast } = axe.commons.color;
  const contrast = (...pair) =>
    getContrast(...pair.map((hex) => new Color().parseString(hex)));
  for (
    const [name, { numbers, open, covered, flag }] of Object.entries(THEMES)
  ) {
    for (const ink of numbers) assert(contrast(open, ink) >= 4.5, name + ink);
    assert(contrast(covered, inkOn(covered)) >= 4.5, name);
    assert(contrast(covered, flag) >= 3, name);
  }
});
