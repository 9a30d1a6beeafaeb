import { readScreenshot } from "../../mod.ts";
import { LOOKS, paintBoard } from "../screenshot/painter.ts";
import { decode, ROWS, save } from "../screenshot/support.ts";

const LOOK = LOOKS["only a bevel"];
const EXPERT = [...ROWS, ...Array(6).fill("H".repeat(12))]
  .map((row) => row.padEnd(30, "H"));
const PICTURES = {
  "a phone's screenshot, 1168x2528": paintBoard(ROWS, LOOK, {
    pitch: 80,
    top: 9,
    below: 12.6,
  }),
  "an Expert board in a window, 782x478": paintBoard(EXPERT, LOOK, {
    pitch: 24,
  }),
};

for (const [group, picture] of Object.entries(PICTURES)) {
  const png = await save(picture);
  const options = { group, n: 5, warmup: 1 };
  Deno.bench("decoding the PNG", { ...options, baseline: true }, async () => {
    await decode(png);
  });
  Deno.bench("readScreenshot", options, () => {
    readScreenshot(picture);
  });
}
