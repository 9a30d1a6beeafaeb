import { assertEquals, assertMatch } from "@std/assert";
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
