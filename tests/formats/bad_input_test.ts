import { assert, assertEquals, assertMatch } from "@std/assert";
import * as fc from "fast-check";
import { checkSize, checkSpec } from "../../lib/engine/grid.ts";
import { factsOf } from "../../lib/formats/facts.ts";
import { encodeGameId } from "../../lib/formats/game_id.ts";
import { decodePlaces, encodePlaces } from "../../lib/formats/own_path.ts";
import {
  decodeRecording,
  encodeRecording,
} from "../../lib/formats/own_replay.ts";
import { plainText } from "../../lib/formats/plain_text.ts";
import { MAX_INPUT_BYTES, readSource } from "../../lib/formats/source.ts";
import { check } from "./arbitraries.ts";
import {
  assertRefused,
  avf,
  bytes,
  LAYOUT,
  mbf,
  REPLAYS,
  ROWS,
  utf8,
} from "./samples.ts";

const FILES = {
  ...REPLAYS,
  "board.mbf": mbf(),
  "hex.mbf": utf8("05 03 00 02 00 00 03 02"),
  "board.txt": utf8(`Title\n${ROWS.join("\n")}`),
  "position.mine": utf8("5x3x2\nF1000\nH1111\nHHH?H\n"),
  "id": utf8(encodeGameId(LAYOUT, 4)),
  "tatham": utf8("5x3:4,0,m1234"),
  "link": utf8("https://example.org/?b=53&m=g02"),
  "own.json": utf8(
    JSON.stringify(encodeRecording(readSource(avf()).recording)),
  ),
};

/** Passes on a sound result or on a refusal of ours, and on nothing else. */
function readsOrRefuses(data, name) {
  let source;
  try {
    source = readSource(data, name);
  } catch (error) {
    assert(
      error instanceof SyntaxError || error instanceof RangeError,
      error.stack,
    );
    assertMatch(error.message, /^Cannot (read the|use a|put) .{10,300}$/u);
    assertEquals(plainText(error.message), error.message);
    return;
  }
  const { recording, player = "" } = source;
  const facts = factsOf(source);
  if (facts.mines === null) checkSize(facts);
  else checkSpec(facts);
  assertEquals(plainText(player), player);
  if (recording) {
    const { path, ...game } = recording;
    assertEquals(decodeRecording(encodeRecording(recording)), game);
    if (path) assert(decodePlaces(encodePlaces(path, game)).length > 0);
  }
}

/** Where to edit, how many bytes to drop, and what to put there. */
const edits = fc.array(
  fc.tuple(
    fc.noBias(fc.nat()),
    fc.constantFrom(0, 1, 1, 1, 2, 8, 1000),
    fc.oneof(
      fc.uint8Array({ minLength: 1, maxLength: 1 }),
      fc.constantFrom("", "\n", "\0", "\x1b", "\u202e", "-", "99999", ",", "*"),
    ),
  ),
  { minLength: 1, maxLength: 3 },
);

for (const [name, file] of Object.entries(FILES)) {
  Deno.test(`readSource() reads or refuses a mutated ${name}`, () => {
    return check(
      fc.property(edits, (list) => {
        const mutated = list.reduce((data, [pick, drop, put]) => {
          const at = pick % (data.length + 1);
          return bytes(data.subarray(0, at), put, data.subarray(at + drop));
        }, file);
        readsOrRefuses(mutated, name);
      }),
      300,
    );
  });
}

Deno.test("readSource() reads or refuses any bytes and any text", () => {
  const data = fc.oneof(
    fc.uint8Array({ size: "medium" }),
    fc.string({ unit: "binary" }),
  );
  return check(fc.property(data, (data) => readsOrRefuses(data)), 1000);
});

Deno.test("readSource() names the limit that input is past", () => {
  assertRefused(new Uint8Array(MAX_INPUT_BYTES + 1), "16 MiB");
  assertRefused("*".padEnd(1001, "."), "1000x1000");
  assertRefused("*.\n".repeat(1001), "1000x1000");
  assertRefused("1001x1x1\nH", "1000x1000");
  assertRefused(".".repeat(MAX_INPUT_BYTES), "1000x1000");
});

Deno.test("readSource() says what it takes when input is unknown", () => {
  assertRefused(new Uint8Array(), "it is empty", "game.avf");
  assertRefused(
    "\n Dear \x1b[31mfriend",
    'line 2 is "Dear [31mfriend"; give a board',
  );
  assertRefused(bytes(0x89, "PNG\r\n", 0, 0, 1, "\n*.\n"), "it is a picture");
  assertRefused(bytes(0x7f, "ELF\r\n", 0, 0, 1, "\n*.\n"), "is not a board");
  assertRefused("12345", 'line 1 is "12345"; give a board');
  assertRefused('{"name": "Ada"}', "it is not a board or a replay");
  assertRefused("x".repeat(MAX_INPUT_BYTES), 'x..."; give a board');
});
