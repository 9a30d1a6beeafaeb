import { assert, assertEquals, assertThrows } from "@std/assert";
import { EDGES } from "../../lib/engine/partial_position.ts";
import { seededRandom } from "../../lib/engine/random.ts";
import { positionRows } from "../../lib/formats/position_text.ts";
import { readScreenshot } from "../../mod.ts";
import { LOOKS, paint, paintBoard } from "./painter.ts";
import { roughly, ROWS } from "./support.ts";

const BEVEL = LOOKS["only a bevel"];

for (const [name, look] of Object.entries(LOOKS)) {
  Deno.test(`a rough frame is snapped to a board with ${name}`, () => {
    const random = seededRandom(`frames ${name}`);
    const picture = paintBoard(ROWS, look);
    for (const rows of [undefined, undefined, 10]) {
      const area = roughly(picture.area, { width: 12, height: 10 }, random);
      const read = readScreenshot(picture, { area, columns: 12, rows });
      assertEquals([positionRows(read), read.cut], [ROWS, []]);
      for (const [key, pixels] of Object.entries(picture.area)) {
        assert(Math.abs(read.area[key] - pixels) < 4, key);
      }
    }
  });
}

Deno.test("a frame round a part of a board leaves its inner edges cut", () => {
  const picture = paintBoard(ROWS, BEVEL, { pitch: 30 });
  const area = { ...picture.area, width: 205, height: 186 };
  const read = readScreenshot(picture, { area, columns: 7 });
  assertEquals(
    positionRows(read),
    ROWS.slice(0, 6).map((it) => it.slice(0, 7)),
  );
  assertEquals(read.cut, ["right", "bottom"]);
});

Deno.test("a frame gets a board read that is too small to be found", () => {
  const picture = paintBoard(["HHH", "121"], BEVEL);
  const read = readScreenshot(picture, { area: picture.area, columns: 3 });
  assertEquals([positionRows(read), read.unsure], [["HHH", "121"], []]);
});

Deno.test("a frame with its rows may have cells of any shape", () => {
  const picture = paintBoard(ROWS, BEVEL, { stretch: 2.2 });
  const frame = { area: picture.area, columns: 12, rows: 10 };
  assertEquals(positionRows(readScreenshot(picture, frame)), ROWS);
});

Deno.test("a frame round no board, or with the wrong columns, gives doubtful cells", () => {
  const board = paintBoard(ROWS, BEVEL);
  const cases = [
    [paint(400, 400, () => [9, 9, 9]), 12],
    ...[5, 9, 11, 13, 17].map((columns) => [board, columns]),
  ];
  for (const [picture, columns] of cases) {
    const read = readScreenshot(picture, { area: board.area, columns });
    assertEquals(
      [read.width, read.unsure.length, read.cut],
      [columns, read.cells.length, EDGES],
    );
  }
});

Deno.test("a frame that makes no sense is refused with the reason", () => {
  const picture = paint(200, 100, () => [9, 9, 9]);
  const area = { left: 10, top: 10, width: 100, height: 50 };
  const cases = [
    [{ area, columns: 0 }, "columns, not 0"],
    [{ area, columns: 2.5 }, "columns, not 2.5"],
    [{ area, columns: 5, rows: -1 }, "rows, not -1"],
    [{ area, columns: 50 }, "under 4 pixels"],
    [{ area: { ...area, width: 0 }, columns: 5 }, "no width"],
    [{ area: { ...area, left: 150 }, columns: 5 }, "outside the 200x100"],
    [{ area: { ...area, top: NaN }, columns: 5 }, "outside"],
  ];
  for (const [frame, reason] of cases) {
    assertThrows(() => readScreenshot(picture, frame), RangeError, reason);
  }
});
