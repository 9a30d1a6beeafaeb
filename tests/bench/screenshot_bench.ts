import { seededRandom } from "../../lib/engine/random.ts";
import { readScreenshot } from "../../mod.ts";
import { LOOKS, paintBoard } from "../screenshot/painter.ts";
import {
  cropped,
  decode,
  ROWS,
  save,
  someRows,
} from "../screenshot/support.ts";

const LOOK = LOOKS["only a bevel"];
const EXPERT = [...ROWS, ...Array(6).fill("H".repeat(12))]
  .map((row) => row.padEnd(30, "H"));
const PICTURES = {
  "a phone's screenshot, 1168x2528": paintBoard(ROWS, LOOK, {
    pitch: 80,
    top: 9,
    below: 12.6,
  }),
  "a flat look that scrolls on a phone, 1200x2400": cropped(
    paintBoard(
      someRows(seededRandom("flat"), 14, 24),
      LOOKS["dashes and flat flags"],
      { pitch: 100, top: 1.4 },
    ),
    { left: 180, top: 0, width: 1200, height: 2400 },
  ),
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
