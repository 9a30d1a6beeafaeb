import { assert, assertEquals, assertMatch } from "@std/assert";
import { worded } from "../../lib/base/message.ts";
import { COURSE_WORDS } from "../../lib/coach/en.ts";
import { linkTo, ROWS } from "./boards.ts";
import { PHONE } from "./browser.ts";
import { pageTest } from "./harness.ts";

const hash = linkTo(ROWS, 0);

const named = (me, name) => me.page.getByRole("gridcell", { name }).first();

/** Presses `t` until a cell is shown safe. Keys wait for the worker in turn. */
async function wholeHint(me) {
  await me.keys(...Array(12).fill("t"));
  await named(me, /safe/).waitFor();
}

const POLICY = `addEventListener("DOMContentLoaded", () => {
  const meta = document.createElement("meta");
  meta.httpEquiv = "Content-Security-Policy";
  meta.content = "worker-src 'none'";
  document.head.append(meta);
})`;

for (
  const [where, before, workers] of [
    ["on a worker", "", 1],
    ["with no workers", "delete globalThis.Worker", 0],
    ["where a policy forbids workers", POLICY, 0],
  ]
) {
  pageTest(
    `a hint and odds are named ${where}`,
    { hash, before, build: before ? "file" : "site" },
    async (me) => {
      await wholeHint(me);
      assert((await me.states()).some((it) => /^\d, highlighted$/.test(it)));
      assertEquals(await named(me, /safe/).locator("svg").count(), 1);
      await me.keys("Escape", "o");
      await named(me, /100% risk, row 3, column 3/).waitFor();
      assertEquals(await me.cell(12).locator(".icon-flag").count(), 1);
      assertMatch(await me.text("#title"), /assisted/);
      assertEquals(me.page.workers().length, workers);
    },
  );
}

pageTest("slow work says so, and can be cancelled", {
  hash,
  before: "Worker.prototype.postMessage = () => {}",
}, async (me) => {
  await me.press("Odds");
  await me.sees("#busy", "Working out the odds");
  await me.press("Cancel");
  await me.open(13);
  assertEquals([await me.text("#busy"), await me.state(13)], ["", "2"]);
});

pageTest("a loss is judged, reviewed and tried again", { hash }, async (me) => {
  await me.open(13, 12);
  await me.sees("#message", "A safe cell was available");
  await me.press("Explain");
  await me.sees("#buttons", "Previous");
  await me.press("Review");
  await me.sees("#figures", "Accuracy");
  await me.sees("#headline", /^Move/);
  const [pace, , needless] = await me.page.$$eval(
    "#track path",
    (paths) => paths.map((it) => it.getAttribute("d").split("M").length - 1),
  );
  assertEquals([pace, needless], [3, 1]);
  await me.page.getByRole("slider").fill("0");
  await me.sees("#headline", "Move 1,");
  await me.press("Close");
  await me.press("Retry move");
  await me.sees("#title", "assisted");
  assertEquals([await me.state(12), await me.state(13)], ["covered", "2"]);
});

pageTest("a newcomer finds the lesson, ends it and plays", {}, async (me) => {
  await me.press("New? Learn to play");
  assertMatch(await me.page.locator("#tip").innerText(), /^Click to open/);
  for (const cell of [0, 12, 13, 14, 13, 19]) {
    if (cell === 12 || cell === 14) await me.flag(cell);
    else await me.cell(cell).click();
  }
  assertEquals(await me.text("#message"), worded(COURSE_WORDS.lessonClosing));
  await me.press("Play a game");
  await me.sees("#title", "Beginner");
});

pageTest("on a phone the lesson names touches", PHONE, async (me) => {
  await me.page.getByText("New? Learn to play").tap();
  assertMatch(await me.page.locator("#tip").innerText(), /^Tap to open/);
});
