import { assertEquals, assertThrows } from "@std/assert";
import {
  decodeMoves,
  decodeRecording,
  encodeMoves,
  encodeRecording,
} from "../../lib/formats/own_replay.ts";
import { readSource } from "../../lib/formats/source.ts";
import { assertRefused, LAYOUT } from "./samples.ts";

/** As version 1 wrote it. Every later version must open it. */
const STORED =
  '{"version":1,"board":"m10g0y220j9ls","flood":false,"win":"flags","moves":[0,32,400,2,600,49,0,107,1250,116]}';
const RECORDING = {
  layout: LAYOUT,
  rules: { flood: false, win: "flags" },
  moves: [
    { kind: "open", cell: 4, ms: 0 },
    { kind: "flag", cell: 0, ms: 400 },
    { kind: "chord", cell: 6, ms: 1000 },
    { kind: "mark", cell: 13, ms: 1000 },
    { kind: "flag-chord", cell: 14, ms: 2250 },
  ],
};

Deno.test("a version 1 replay is written and read as it always was", () => {
  assertEquals(JSON.stringify(encodeRecording(RECORDING)), STORED);
  assertEquals(decodeRecording(JSON.parse(STORED)), RECORDING);
  assertEquals(readSource(STORED), {
    format: "json",
    layout: LAYOUT,
    recording: RECORDING,
    start: 4,
  });
});

Deno.test("readSource() keeps the moves of a replay pasted in a message", () => {
  const message = ["My game:", "```json", STORED, "```"].join("\n");
  assertEquals(readSource(message).recording, RECORDING);
});

Deno.test("encodeMoves() rounds times without drift, and never goes back", () => {
  const moves = [0, 0.4, 0.8, 1.2, 9, 7].map((ms) => ({
    kind: "open",
    cell: 1,
    ms,
  }));
  const times = decodeMoves(encodeMoves(moves), LAYOUT).map(({ ms }) => ms);
  assertEquals(times, [0, 0, 1, 1, 9, 9]);
});

Deno.test("decodeRecording() names a damaged field", () => {
  const damage = {
    version: [undefined, 0, "1"],
    board: [undefined, 5],
    flood: [undefined, "no"],
    win: [undefined, "all"],
    moves: [undefined, {}, [0], [-1, 0], [0.5, 0], [0, 5], [0, 120], [0, "8"], [
      0,
      null,
    ], [1e15, 0]],
  };
  for (const [field, values] of Object.entries(damage)) {
    for (const value of values) {
      const stored = { ...JSON.parse(STORED), [field]: value };
      assertThrows(() => decodeRecording(stored), SyntaxError, `"${field}"`);
    }
  }
  for (const value of [null, undefined, 1, "text", []]) {
    assertThrows(() => decodeRecording(value), SyntaxError, '"version"');
  }
});

Deno.test("a newer or cut stored replay is refused as such", () => {
  assertRefused('{"version":2}', "format 2 needs a newer version");
  assertRefused(STORED.slice(0, -3), "cut short");
});
