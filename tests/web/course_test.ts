import { assertEquals } from "@std/assert";
import { linkTo, ROWS } from "./boards.ts";
import { PHONE } from "./browser.ts";
import { pageTest } from "./harness.ts";

pageTest("on a phone the lesson follows the flag switch", PHONE, async (me) => {
  await me.menu("Course", "Learn the rules");
  await me.page.getByRole("switch", { name: "Flag mode" }).tap();
  await me.cell(0).tap();
  await me.sees("#title", "step 2");
  await me.cell(12).tap();
  await me.sees("#title", "step 3");
  assertEquals(await me.state(12), "flagged");
});

const hash = linkTo(ROWS, 0);

pageTest("a lost game's position is in the course", { hash }, async (me) => {
  await me.sees("[role=gridcell]", "1");
  const before = await me.states();
  await me.open(12);
  await me.sees("#message", "provably a mine");
  await me.page.reload();
  await me.menu("Course", "Practise (1 from your games)");
  await me.sees("#title", "your own game");
  assertEquals(await me.states(), before);
  await me.cell(13).dblclick();
  await me.sees("#message", "comes back in 1 day");
});
