import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { linkTo, ROWS } from "./boards.ts";
import { pageTest } from "./harness.ts";

const hash = linkTo(ROWS, 0);

/** Presses a key as another layout, or Caps Lock, would send it. */
function pressAs(page, init) {
  return page.evaluate(
    (init) =>
      document.activeElement.dispatchEvent(
        new KeyboardEvent("keydown", { ...init, bubbles: true }),
      ),
    init,
  );
}

pageTest(
  "keys: counts, other layouts, Caps Lock and Alt on the page",
  { hash },
  async ({ page, keys, focused }) => {
    await keys("4", "l", "G", "k");
    assertEquals(await focused(), "covered, row 4, column 5");
    await pressAs(page, { key: "H", code: "KeyH", modifierCapsLock: true });
    await pressAs(page, { key: "а", code: "KeyF" });
    await keys("Alt+f");
    assertEquals(await focused(), "flagged, row 4, column 4");
    await keys("g", "g", "0", "w");
    assertEquals(await focused(), "1, row 2, column 2");
  },
);

pageTest(
  "keys: one is rebound by keys alone, and outlasts a reload",
  { hash },
  async ({ page, keys, sees, focused }) => {
    const choose = async (name) => {
      await page.getByRole("dialog").getByRole("button", { name }).focus();
      await keys("Enter");
    };
    await keys("m");
    await choose("Settings");
    await choose("Keys");
    await choose(/^Flag/);
    await keys("Enter");
    await sees("[role=alert]", "Enter is already a key for Open");
    await keys("Enter");
    await sees("dialog", "Enter is now a key for Flag");
    await page.goto(`${page.url().split("#")[0]}${hash}`);
    await page.reload();
    await keys("G", "$", "Enter");
    assertMatch(await focused(), /^flagged, row 5/);
    await keys("?");
    await sees("dialog", "Enter, f");
  },
);

pageTest(
  "speech: each step of a hint is placed, and keys read the board",
  { hash },
  async ({ page, keys, sees, text, focused }) => {
    await keys("t");
    await sees("#live", "safe move");
    await keys("t");
    const places = await page.$$eval(
      "[role=gridcell][aria-label*=highlighted]",
      (all) => all.map(({ ariaLabel }) => ariaLabel.match(/row.*/)[0]),
    );
    for (const place of places) {
      assertStringIncludes(await text("#live"), place);
    }
    await keys("i");
    assertStringIncludes(await focused(), `highlighted, ${places[0]}`);
    for (let again = 0; again < 2; again++) {
      await keys("a");
      assertMatch(
        await text("#live"),
        /^\d, highlighted at row \d.* Covered: /,
      );
    }
    await keys("G", "z");
    assertEquals(
      await text("#live"),
      "Row 5. Column 1: empty. Column 2: 1. Columns 3 to 5: covered.",
    );
  },
);
