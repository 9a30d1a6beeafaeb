import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { linkTo, ROWS, SAFE } from "./boards.ts";
import { pageTest } from "./harness.ts";

const hash = linkTo(ROWS);

const keysTo = (cell) => [
  "Home",
  "PageUp",
  ...Array(cell % 5).fill("ArrowRight"),
  ...Array(Math.floor(cell / 5)).fill("j"),
];

const setHidden = ({ page }, value) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, value);

pageTest(
  "keys win and lose, and the live region tells",
  { hash },
  async (me) => {
    await me.keys(...keysTo(0), " ");
    assertMatch(await me.text("#live"), /^Opened 16 cells/);
    await me.keys(...keysTo(12), "f");
    assertEquals(await me.text("#live"), "Flagged. 2 mines left.");
    assertEquals(await me.focused(), "flagged, row 3, column 3");
    for (const at of SAFE) {
      if (await me.state(at) === "covered") {
        await me.keys(
          ...keysTo(at),
          "Enter",
        );
      }
    }
    assertMatch(await me.text("#live"), /You win!.*Score 22/);
    await me.keys("r", ...keysTo(12), " ");
    assertMatch(await me.text("#live"), /That was a mine.*You lose!/);
  },
);

pageTest("the grid has one roving tab stop", {}, async (me) => {
  assertEquals((await me.states()).length, 200);
  await me.keys("Home", "PageUp", "Shift+ArrowRight");
  assertEquals(await me.page.locator("#grid [tabindex]").count(), 1);
  await me.keys("Tab");
  assertEquals(await me.focused(), "Zoom in");
  await me.keys("Shift+Tab");
  assertEquals(await me.focused(), "covered, row 1, column 6");
  await me.menu("Level and mode");
  await me.choose("Beginner");
  await me.press("Done");
  assertEquals(await me.focused(), "covered, row 5, column 5");
});

pageTest(
  "Space presses a focused button, which keeps the focus",
  { hash },
  async (me) => {
    await me.keys(...keysTo(0), " ");
    await me.button("Hint").press(" ");
    await me.sees("#tools", "More");
    assertEquals(await me.focused(), "More");
    await me.press("Odds");
    await me.sees("#tools [aria-pressed=true]");
    assertMatch(await me.focused(), /row 1, column 1/);
  },
);

pageTest(
  "shortcuts, typing and panels leave the game alone",
  { hash },
  async (me) => {
    await me.open(0);
    const before = await me.states();
    await me.keys("Control+u", "Alt+n", "F9", "m", "n", "u");
    await me.sees("dialog", "Level and mode");
    await me.press("Files");
    await me.page.locator("#pasted").pressSequentially("ms n?");
    assertEquals(await me.page.inputValue("#pasted"), "ms n?");
    await me.keys("Escape", "?");
    await me.sees("dialog", /move five cells.*Clickopen;/);
    await me.keys("?");
    assertEquals(await me.states(), before);
    assertMatch(await me.focused(), /row 1, column 1/);
  },
);

pageTest(
  "a bare click, as from a screen reader, opens",
  { hash },
  async (me) => {
    await me.cell(13).evaluate((it) => it.click());
    assertEquals(await me.state(13), "2");
  },
);

pageTest("the clock waits for a click, and for a hidden tab", {
  hash,
  stopsClock: true,
}, async (me) => {
  await me.page.clock.runFor(9000);
  await me.open(0);
  await me.page.clock.runFor(5000);
  await setHidden(me, true);
  await me.page.clock.runFor(60_000);
  await setHidden(me, false);
  assertEquals(await me.text("#clock"), "5");
  await me.page.clock.runFor(1000);
  assertEquals(await me.text("#clock"), "6");
});

pageTest("a pause hides the board and ignores moves", { hash }, async (me) => {
  await me.open(0);
  await me.keys("p");
  await me.cell(22).click();
  assertEquals(await me.states(), Array(25).fill("covered"));
  await me.press("Resume");
  assertEquals([await me.state(6), await me.state(12)], ["1", "covered"]);
});

pageTest(
  "a bad custom value gets a message beside its field",
  {},
  async (me) => {
    const fill = async (values) => {
      for (const [name, value] of Object.entries(values)) {
        await me.page.getByLabel(name, { exact: true }).fill(value);
      }
      await me.keys("Enter");
    };
    await me.menu("Level and mode");
    await fill({ Width: "201", Height: "" });
    assertStringIncludes(await me.text("#width-problem"), "1 to 200");
    assertStringIncludes(await me.text("#height-problem"), "1 to 200");
    await fill({ Width: "5", Height: "5", Mines: "25" });
    assertStringIncludes(await me.text("#mines-problem"), "1 to 24");
    await fill({ Mines: "21" });
    await me.cell(12).click();
    assertEquals(await me.text("#title"), "5x5x21");
    assertMatch(await me.state(12), /^\d$/);
    await me.menu("Level and mode");
    await fill({ Width: "-1" });
    await me.press("Done");
    await me.menu("Level and mode");
    await me.page.locator("#width-problem:empty").waitFor({
      state: "attached",
    });
    assertEquals(await me.page.inputValue("[name=width]"), "5");
  },
);

pageTest("the menu changes rules and themes, which are remembered", {
  colorScheme: "dark",
}, async (me) => {
  const scheme = () => me.page.$eval("html", (it) => it.style.colorScheme);
  assertEquals(await scheme(), "dark");
  await me.menu("Level and mode");
  for (const name of ["Beginner", "Fair"]) await me.choose(name);
  await me.press("Back");
  await me.press("Settings");
  for (const name of ["Paper", "Zeros"]) await me.choose(name);
  await me.press("Done");
  await me.page.reload();
  await me.open(40);
  assertEquals(await me.text("#title"), "Beginner, fair");
  assertEquals(await me.cell(40).textContent(), "0");
  assertEquals(await scheme(), "light");
});

pageTest("the largest board has nodes wherever the player looks", {
  hash: linkTo([...Array(199).fill(".".repeat(200)), "*".padEnd(200, ".")]),
}, async (me) => {
  await me.keys("End", "PageUp", "f");
  assertEquals(await me.focused(), "flagged, row 1, column 200");
  await me.page.$eval("#frame", (it) => it.scrollTo(0, it.scrollHeight));
  await me.page.getByLabel("covered, row 200, column 2", { exact: true })
    .click();
  assertEquals(await me.focused(), "1, row 200, column 2");
  await me.keys("End", "PageUp", "f", " ");
  assertEquals(await me.text("#headline"), "You win!");
  assertEquals(
    await me.page.locator("#grid :is(.covered, [tabindex])").count(),
    1,
  );
});
