import { assertEquals, assertStringIncludes } from "@std/assert";
import { describeHighlights } from "../../lib/controller/descriptions.ts";
import { start } from "../support/controller.ts";

const TURNED = { turns: ({ width, height }) => width > height };

/** The top two rows are open, and the second is 1 2 1 2 1. */
function opened(options) {
  const player = start({
    rows: [".....", ".....", "*.*.*", "....."],
    ...options,
  });
  player.open(0);
  return player;
}

Deno.test("descriptions: keys read the neighbours and the row, until the next command", () => {
  const player = opened();
  player.flag(10);
  player.keys("k", "a");
  assertEquals(
    player.view.reading,
    "1 at row 2, column 1. Flagged: below. Covered: below right. " +
      "Empty: above and above right. 2: right.",
  );
  player.keys("j", "z");
  assertEquals(
    player.view.reading,
    "Row 3. Column 1: flagged. Columns 2 to 5: covered.",
  );
  player.keys("l");
  assertEquals(player.view.reading, undefined);
});

Deno.test("descriptions: a paused board reads as covered", () => {
  const player = opened();
  player.keys("p", "z");
  assertEquals(player.view.reading, "Row 1. Columns 1 to 5: covered.");
});

Deno.test("descriptions: a hint's cells are all placed, and one key visits them", () => {
  const player = opened();
  player.keys("t", "t", "t");
  const { message, board } = player.view;
  const lit = player.cells.flatMap((it, cell) => it.highlight ? [cell] : []);
  assertEquals(lit.length > 1, true);
  for (const cell of lit) {
    const place = `row ${Math.floor(cell / 5) + 1}, column ${cell % 5 + 1}`;
    assertStringIncludes(describeHighlights(board), place);
  }
  const visited = [...lit, lit[0]].map(() => {
    player.keys("i");
    return player.view.cursor;
  });
  assertEquals(visited, [...lit, lit[0]]);
  assertEquals(player.view.message, message);
});

Deno.test("turned: the view, clicks, keys and readings are as shown, and the game is not", () => {
  const player = opened({ platform: TURNED });
  const { width, height } = player.view.board;
  assertEquals([width, height], [4, 5]);
  player.flag(2);
  player.keys("j", "j", "f", "z");
  assertEquals(player.tiles, "01F." + "02.." + "01F." + "02.." + "01..");
  assertStringIncludes(player.view.reading, "Row 3. Column 1: empty.");
  const { position } = player.controller.source;
  assertEquals(position.width, 5);
  assertEquals(position.cells[10], position.cells[12]);
  assertEquals(position.cells[10] === position.cells[11], false);
});

Deno.test("turned: a clue's side is named as shown", () => {
  const sidesInHint = (options) => {
    const player = start({ rows: ["....", "....", "*..*"], ...options });
    player.open(0);
    player.keys("t", "t", "t");
    return player.view.message.match(/\b(left|right|upper|lower) 1/g);
  };
  assertEquals(sidesInHint(), ["right 1", "left 1"]);
  assertEquals(sidesInHint({ platform: TURNED }), ["lower 1", "upper 1"]);
});
