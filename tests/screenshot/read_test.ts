import { assert, assertEquals, assertThrows } from "@std/assert";
import { seededRandom } from "../../lib/engine/random.ts";
import { positionRows } from "../../lib/formats/position_text.ts";
import { QUESTIONED, readScreenshot } from "../../mod.ts";
import { LOOKS, paint, paintBoard } from "./painter.ts";
import { cropOf, decode, ROWS, save } from "./support.ts";

const BEVEL = LOOKS["only a bevel"];
const NO_BOARD = "no Minesweeper board";

const withSign = (rows, x, y, sign) =>
  rows.with(y, rows[y].slice(0, x) + sign + rows[y].slice(x + 1));

for (const [name, look] of Object.entries(LOOKS)) {
  Deno.test(`readScreenshot reads a look with ${name}`, () => {
    for (const pitch of [19.3, 32, 57.7]) {
      const picture = paintBoard(ROWS, look, { pitch });
      const read = readScreenshot(picture);
      assertEquals(positionRows(read), ROWS, `at ${pitch} pixels a cell`);
      assertEquals([read.mines, read.cut], [null, []]);
      assert(read.unsure.length <= 2, `unsure of ${read.unsure}`);
      for (const [key, pixels] of Object.entries(picture.area)) {
        assert(Math.abs(read.area[key] - pixels) < pitch / 8, key);
      }
    }
  });

  Deno.test(`readScreenshot reads a scaled, cropped JPEG with ${name}`, async () => {
    const picture = paintBoard(ROWS, look);
    const cells = { x: 1, y: 1, width: 9, height: 7 };
    const { part, rows, cut } = cropOf(picture, picture.area, ROWS, cells, 0.5);
    const jpeg = await save(picture, { part, scale: 1.17, quality: 0.75 });
    const read = readScreenshot(await decode(jpeg));
    assertEquals([positionRows(read), read.cut], [rows, cut]);
  });
}

Deno.test("readScreenshot tells a wall from a cut, however little is left of the next cell", async () => {
  const picture = paintBoard(ROWS, BEVEL);
  for (const sliver of [0, 0.15, 0.4, 0.7]) {
    const cells = { x: 0, y: 0, width: 7, height: 8 };
    const { part, rows } = cropOf(picture, picture.area, ROWS, cells, sliver);
    const read = readScreenshot(await decode(await save(picture, { part })));
    assertEquals([positionRows(read), read.cut], [rows, ["right", "bottom"]]);
  }
});

Deno.test("readScreenshot takes a picture of a board alone for a whole board", async () => {
  const picture = paintBoard(ROWS, BEVEL);
  const alone = await decode(await save(picture, { part: picture.area }));
  assertEquals(readScreenshot(alone).cut, []);
});

Deno.test("readScreenshot sees that a board goes on under a toolbar", () => {
  const read = readScreenshot(paintBoard(ROWS, BEVEL, { top: 1.1 }));
  assertEquals([positionRows(read), read.cut], [ROWS.slice(1), ["top"]]);
});

Deno.test("readScreenshot leaves out a counter's digit just above the board", () => {
  const rows = ["000800000000", ...ROWS];
  const page = LOOKS["tinted tiles"].page;
  const look = {
    ...LOOKS["tinted tiles"],
    face: (at) => at.y === 0 ? page : LOOKS["tinted tiles"].face(at),
  };
  const picture = paintBoard(rows, look);
  assertEquals(positionRows(readScreenshot(picture)), ROWS);
});

Deno.test("readScreenshot is unsure of numbers that break the rules", () => {
  const read = readScreenshot(paintBoard(withSign(ROWS, 2, 4, "4"), BEVEL));
  assert(read.unsure.includes(4 * 12 + 2), `unsure of ${read.unsure}`);
});

Deno.test("readScreenshot is unsure of a cell under the pointer", () => {
  const face = (at) =>
    at.x === 10 && at.y === 8 && at.v > 0.4 && at.u > 0.5 && at.u < at.v + 0.1
      ? [0, 0, 0]
      : BEVEL.face(at);
  const read = readScreenshot(paintBoard(ROWS, { ...BEVEL, face }));
  assertEquals(positionRows(read), ROWS);
  assert(read.unsure.includes(8 * 12 + 10), `unsure of ${read.unsure}`);
});

Deno.test("readScreenshot does not take a digit on a covered colour for a flag", () => {
  const look = LOOKS["tinted tiles"];
  const face = (at) =>
    look.face({ ...at, isCovered: at.isCovered || at.sign === "4" });
  const read = readScreenshot(paintBoard(ROWS, { ...look, face }));
  assertEquals(positionRows(read), ROWS);
});

Deno.test("readScreenshot reads a board with a single number", () => {
  const rows = withSign(Array(8).fill("HHHHHHHH"), 3, 2, "2");
  assertEquals(positionRows(readScreenshot(paintBoard(rows, BEVEL))), rows);
});

Deno.test("readScreenshot reads on past zeros that look like the margin", () => {
  const rows = [
    "HHHH100001HH",
    "HHH21000012H",
    "HH210000001H",
    "HH210000012H",
    "HHH2100012HH",
    "HHHH10002HHH",
    "HHH210002HHH",
    "HH21000012HH",
  ];
  const picture = paintBoard(rows, LOOKS["merged covers on dark"]);
  assertEquals(positionRows(readScreenshot(picture)), rows);
});

Deno.test("readScreenshot reads covered cells that are stippled", () => {
  const pitch = 20;
  const look = LOOKS["tinted tiles"];
  const face = (at) => {
    if (!at.isCovered || at.depth < 0.05) return look.face(at);
    const isDot = (Math.floor(at.u * pitch) + Math.floor(at.v * pitch)) % 2;
    return Array(3).fill(isDot ? 90 : 250);
  };
  const picture = paintBoard(ROWS, { ...look, face }, { pitch });
  assertEquals(positionRows(readScreenshot(picture)), ROWS);
});

Deno.test("readScreenshot reads a question mark", () => {
  const read = readScreenshot(paintBoard(withSign(ROWS, 11, 0, "?"), BEVEL));
  assertEquals(read.cells[11], QUESTIONED);
});

Deno.test("readScreenshot refuses a picture with no board", () => {
  const random = seededRandom("no board");
  const sudoku = Array.from(
    { length: 9 },
    (_, y) =>
      Array.from(
        { length: 9 },
        (_, x) => random() < 0.45 ? (x + 3 * y + Math.floor(y / 3)) % 9 + 1 : 0,
      ).join(""),
  );
  const pictures = [
    paintBoard(sudoku, BEVEL),
    paintBoard(Array(9).fill("HHHHHHHHH"), BEVEL),
    paint(300, 200, () => [random() * 255, random() * 255, random() * 255]),
    paint(300, 200, () => [255, 255, 255]),
    paint(1, 1, () => [0, 0, 0]),
    paint(500, 2, (x) => [x % 20 * 12, 0, 0]),
  ];
  for (const picture of pictures) {
    assertThrows(() => readScreenshot(picture), RangeError, NO_BOARD);
  }
});

Deno.test("readScreenshot refuses pixels that do not fit their size", () => {
  const data = new Uint8Array(300);
  for (const size of [{ width: 10, height: 10 }, { width: 7.5, height: 10 }]) {
    assertThrows(
      () => readScreenshot({ ...size, data }),
      RangeError,
      "four a pixel",
    );
  }
  const huge = { width: 8000, height: 5001, data };
  assertThrows(() => readScreenshot(huge), RangeError, "40 million pixels");
});
