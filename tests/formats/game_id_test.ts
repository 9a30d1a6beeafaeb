import { assert, assertEquals, assertMatch, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { layoutOf } from "../../lib/engine/layout.ts";
import { LEVELS } from "../../lib/engine/levels.ts";
import {
  decodeGameId,
  encodeGameId,
  looksLikeGameId,
} from "../../lib/formats/game_id.ts";
import { readSource } from "../../lib/formats/source.ts";
import { board } from "../support/boards.ts";
import { check, layouts, seededBoard } from "./arbitraries.ts";
import { assertRefused, LAYOUT } from "./samples.ts";

const BEGINNER = layoutOf(LEVELS.beginner, [
  1,
  6,
  13,
  19,
  23,
  34,
  64,
  65,
  78,
  79,
]);
const ID = encodeGameId(BEGINNER, 58);

Deno.test("game IDs never change", () => {
  const pinned = {
    "m10404w439f": { layout: board("*.") },
    "m10g0y620jpls": { layout: LAYOUT, start: 0 },
    "m10w21jKEOYM2Mi04b01": { layout: BEGINNER, start: 58 },
    "m1080EnTw5912": { layout: board("***", "*.*", "***"), start: 4 },
    "m1-vVM009Wclw03zEhKpfo9": {
      layout: layoutOf({ width: 1000, height: 1000 }, [7, 999999]),
      start: 500500,
    },
  };
  for (const [id, game] of Object.entries(pinned)) {
    assertEquals(encodeGameId(game.layout, game.start), id);
    assertEquals(decodeGameId(id), game);
  }
});

Deno.test("a game ID holds any board in little more than its bitmap", () => {
  return check(fc.property(layouts(40), fc.nat(), (layout, pick) => {
    const start = pick % layout.mined.length;
    const id = encodeGameId(layout, start);
    assertEquals(decodeGameId(id), { layout, start });
    assertMatch(id, /^m1[\w-]+[a-v\d]$/);
    assert(id.length <= layout.mined.length / 6 + 14);
  }));
});

Deno.test("game IDs are short on the usual levels and on sparse boards", () => {
  const lengthOf = (spec, seed) =>
    encodeGameId(seededBoard(spec, `${seed}`), 0).length;
  for (let seed = 0; seed < 100; seed++) {
    assert(lengthOf(LEVELS.beginner, seed) <= 20);
    assert(lengthOf(LEVELS.expert, seed) <= 77);
  }
  assert(lengthOf({ width: 1000, height: 1000, mines: 100 }, 0) < 280);
});

Deno.test("decodeGameId() catches every slip of one character, swap and cut", () => {
  const letters =
    "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_+é";
  for (const id of [ID, encodeGameId(seededBoard(LEVELS.expert))]) {
    for (let at = 0; at < id.length; at++) {
      const [before, after] = [id.slice(0, at), id.slice(at + 1)];
      const slips = [...letters].map((letter) => before + letter + after);
      slips.push(before, before + after, before + id[at].repeat(2) + after);
      if (after) slips.push(before + after[0] + id[at] + after.slice(1));
      for (const slip of slips.filter((slip) => slip !== id)) {
        assertThrows(() => decodeGameId(slip), SyntaxError, "mistyped");
      }
    }
  }
});

Deno.test("decodeGameId() says when an ID is from a newer version", () => {
  assertThrows(
    () => decodeGameId(ID.replace("m1", "m2")),
    SyntaxError,
    "newer version",
  );
});

Deno.test("looksLikeGameId() tells a mistyped ID from a file's name", () => {
  const ids = [
    ID,
    ID.slice(0, 8),
    `${ID}x`,
    ID.replace("m1", "nl"),
    ID.toUpperCase(),
  ];
  assertEquals(ids.filter((id) => !looksLikeGameId(id)), []);
  const names = [
    "",
    "-",
    "m1",
    "m1game.avf",
    "m1/game",
    "my_long_board_2024",
    "solve",
  ];
  assertEquals(names.filter(looksLikeGameId), []);
});

Deno.test("readSource() finds an ID in a link or a message", () => {
  const link = `https://example.org/mines/?lang=en#${ID}`;
  for (
    const text of [
      ID,
      ` ${ID}\r\n`,
      `#${ID}`,
      link,
      `At 12:30 try <${link}>.`,
      `**${ID}**`,
      `{"id":"${ID}"}`,
    ]
  ) {
    const { layout, start } = readSource(text);
    assertEquals({ layout, start }, { layout: BEGINNER, start: 58 });
  }
  assertRefused(link.slice(0, -1), "mistyped or cut short");
  assertRefused(`${ID}\n\n${ID}`, "line 3 has a second board");
});
