import { assertEquals } from "@std/assert";
import { LOOKS, paint, paintBoard } from "../screenshot/painter.ts";
import { ROWS, save } from "../screenshot/support.ts";
import { pageTest } from "./harness.ts";

const LOOK = LOOKS["only a bevel"];
const PICTURE = paintBoard(ROWS, LOOK);

/** Hands the page a file as the system would, by `paste` or by `drop`. */
const handOver = (page, type, bytes) =>
  page.evaluate(([type, bytes]) => {
    const data = new DataTransfer();
    data.items.add(new File([Uint8Array.from(bytes)], "image.png"));
    document.dispatchEvent(
      type === "paste"
        ? new ClipboardEvent(type, { clipboardData: data })
        : new DragEvent(type, { dataTransfer: data }),
    );
  }, [type, [...bytes]]);

for (const way of ["paste", "drop", "pick"]) {
  pageTest(
    `a screenshot opens beside its position after a ${way}`,
    {},
    async (me) => {
      const png = await save(PICTURE);
      await (way === "pick"
        ? me.pick("shot.png", png)
        : handOver(me.page, way, png));
      await me.sees("#picture");
      const states = await me.states();
      assertEquals([states.length, states[3 * 12 + 8][0]], [120, "8"]);
      await me.keys("Escape");
      await me.page.locator("#picture").waitFor({ state: "detached" });
    },
  );
}

pageTest(
  "unsure cells are marked on the picture until they are set",
  {},
  async (me) => {
    const rows = ROWS.with(1, "0502HHHHHHHH").with(6, "HHHHHHH7HHHH");
    await me.pick(
      "shot.jpg",
      await save(paintBoard(rows, LOOK), { quality: 0.9 }),
    );
    await me.sees("#words", "One cell may be misread");
    assertEquals(await me.page.locator("#picture .doubt").count(), 1);
    await me.keys("0");
    await me.page.locator("#picture .doubt").waitFor({ state: "detached" });
    await me.sees("#picture");
  },
);

pageTest(
  "a click on the picture moves the cursor to that cell",
  {},
  async (me) => {
    await me.pick("shot.png", await save(PICTURE));
    await me.sees("#picture");
    await me.cell(5 * 12 + 6).click();
    const { x, y, width, height } = await me.page.locator("#picture .here")
      .boundingBox();
    const before = await me.page.locator("#picture .here").getAttribute("x");
    await me.page.mouse.click(x + 1.5 * width, y + height / 2);
    await me.page.locator(`#picture .here:not([x="${before}"])`).waitFor();
    await me.keys("f");
    await me.page.locator("[role=gridcell]:focus[aria-label^=flag]").waitFor();
    assertEquals((await me.state(5 * 12 + 7)).slice(0, 4), "flag");
  },
);

pageTest(
  "a picture with no board can be given up, and the game stays",
  {},
  async (me) => {
    const before = await me.states();
    await me.pick("grey.png", await save(paint(80, 80, () => [9, 9, 9])));
    await me.sees("dialog", "No board was found");
    await me.press("Cancel");
    await me.pick("half.png", (await save(PICTURE)).subarray(0, 40));
    await me.sees(
      "#warning",
      "half.png: Cannot read the picture: it is damaged",
    );
    assertEquals(await me.states(), before);
  },
);
