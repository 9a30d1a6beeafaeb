import { assertEquals } from "@std/assert";
import { LOOKS, paintBoard } from "../screenshot/painter.ts";
import { ROWS, save } from "../screenshot/support.ts";
import { pageTest } from "./harness.ts";

const PICTURE = paintBoard(ROWS, LOOKS["tinted tiles"]);

async function assertOpened(me) {
  await me.sees("#picture");
  const states = await me.states();
  assertEquals([states.length, states[3 * 12 + 8][0]], [120, "8"]);
}

pageTest("a WebP screenshot opens", {}, async (me) => {
  const webp = await me.page.evaluate(async (png) => {
    const bitmap = await createImageBitmap(new Blob([Uint8Array.from(png)]));
    const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
    canvas.getContext("2d").drawImage(bitmap, 0, 0);
    const file = await canvas.convertToBlob({ type: "image/webp" });
    return [...new Uint8Array(await file.arrayBuffer())];
  }, [...await save(PICTURE)]);
  await me.pick("shot.webp", Uint8Array.from(webp));
  await assertOpened(me);
});

pageTest(
  "a picture too large for a canvas on iOS is scaled down",
  {},
  async (me) => {
    await me.page.evaluate(() => {
      globalThis.OffscreenCanvas = class extends OffscreenCanvas {
        constructor(width, height) {
          if (width * height > 4096 ** 2) throw new Error("Too large a canvas");
          super(width, height);
        }
      };
    });
    await me.pick("large.png", await save(PICTURE, { scale: 11 }));
    await assertOpened(me);
  },
);
