import { assert, assertEquals, assertMatch } from "@std/assert";
import { linkTo, ROWS } from "./boards.ts";
import { SCREENS } from "./browser.ts";
import { pageTest } from "./harness.ts";

pageTest(
  "Evil comes from the picker with its opening, and fits a phone",
  SCREENS["360x640"],
  async (me) => {
    await me.menu("Level and mode");
    await me.choose("Evil");
    await me.choose("Strict");
    await me.press("Done");
    await me.sees("#title", /Evil, \d+ hard steps, strict/);
    const before = await me.states();
    assert(before.includes("empty"));
    assertEquals(await me.page.locator("#frame.scrolls").count(), 0);
    await me.page.reload();
    assertEquals(await me.states(), before);
    await me.press("New game");
    await me.page.waitForFunction(
      (was) =>
        [...document.querySelectorAll(".cell")].some((it, at) =>
          it.ariaLabel.startsWith("empty") && was[at] !== "empty"
        ),
      before,
    );
  },
);

pageTest("a game by mouse is replayed with its pointer and trail", {
  hash: linkTo(ROWS, 0),
}, async (me) => {
  await me.open(13, 12);
  await me.press("Details");
  await me.sees("#items", /Path \d+ px/);
  await me.press("Done");
  await me.press("Review");
  await me.press("Trail");
  await me.page.locator("#hand circle").first().waitFor();
  const [tip, cell] = [
    await me.box("#hand path"),
    await me.cell(12).boundingBox(),
  ];
  assert(tip.x > cell.x && tip.x < cell.x + cell.width);
  assertMatch(await me.text("#clock"), /^\d+\.\d\d$/);
});
