// What a replay says besides its moves: its date, its conditions and its rules.
import { assert, assertEquals } from "@std/assert";
import { parseDate } from "../../lib/formats/dates.ts";
import { readSource } from "../../lib/formats/source.ts";
import { writeSource } from "../../lib/formats/write.ts";
import { assertRefused, avf, evf, factsIn, rawvf, rmv } from "./samples.ts";

Deno.test("parseDate() keeps the day and time that a file shows", () => {
  const dates = {
    "17.4.2018.19:45:57:5503": "2018-04-17T19:45:57.503",
    "3.9.2025.17:00:14:081": "2025-09-03T17:00:14.081",
    "2021-10-16T16:06:24": "2021-10-16T16:06:24",
    "2021-1-2 3:04:05": "2021-01-02T03:04:05",
    "2021/10/16": "2021-10-16T00:00:00",
    "2026-02-24T01:13:18.8Z": "2026-02-24T01:13:18.800Z",
    "2026-02-24T01:13:18+08:00": "2026-02-24T01:13:18+08:00",
    "1354964250": "2012-12-08T10:57:30.000Z",
    "31.2.2018.19:45:57:5503": undefined,
    "2026-02-24T01:13:18+99:00": undefined,
    "0001-01-01": undefined,
    "yesterday": undefined,
  };
  for (const [text, date] of Object.entries(dates)) {
    assertEquals(parseDate(text), date, text);
  }
});

Deno.test("readSource() gives no date where the file's is blank", () => {
  for (const file of [evf(), evf({ version: 3 }), rmv(), rawvf()]) {
    assertEquals(readSource(file).date, undefined);
  }
});

Deno.test("writeSource() writes the true mode", () => {
  const cases = [
    [undefined, 0, undefined],
    [{ mode: "random", isKnown: false }, 0, undefined],
    [{ mode: "no-guess" }, 5, { mode: "no-guess" }],
    [{ mode: "fair" }, 10, { mode: "fair" }],
    [{ mode: "no-guess", isKnown: true }, 1, { isKnown: true }],
    [{ isKnown: true, isAssisted: true }, 2, { isAssisted: true }],
  ];
  for (const [conditions, number, read] of cases) {
    const source = { ...readSource(avf()), conditions };
    assertEquals(writeSource(source, "evf")[9], number);
    for (const format of ["evf", "rawvf"]) {
      assertEquals(readSource(writeSource(source, format)).conditions, read);
    }
  }
});

Deno.test("writeSource() makes no middle click off the board", () => {
  const source = readSource(rawvf({ events: [[0, "mr", 9, 9]] }));
  const text = new TextDecoder().decode(writeSource(source, "rawvf"));
  assert(text.endsWith("0.000 mc 1 1 (8 8)\n0.000 mr 1 1 (8 8)\n"), text);
});

const click = (ms, button, x, y) => [
  [ms, `${button}c`, x, y],
  [ms, `${button}r`, x, y],
];
/** The first open floods two wrong flags, one behind the other. */
const FLOODED_FLAGS = {
  rows: ["*....."],
  events: [click(0, "r", 2, 0), click(0, "r", 4, 0), click(0, "l", 5, 0)]
    .flat(),
};

Deno.test("a flood clears flags in LlamaSweeper, or where only that gives the win", () => {
  for (const header of [["Program: LlamaSweeper"], ["Status: won"]]) {
    const { result, clicks } = factsIn(rawvf({ ...FLOODED_FLAGS, header }));
    assertEquals([result, clicks], ["won", { left: 1, right: 2, chord: 0 }]);
  }
  assertEquals(factsIn(rawvf(FLOODED_FLAGS)).result, "unfinished");
});

Deno.test("a RAWVF whose clicks disagree is refused by the rule that it shows", () => {
  const text = rawvf({ header: ["Status: won"], events: [] });
  assertRefused(`Mode: Mean openings\n${text}`, 'its rule "Mean openings"');
  assertRefused(`${text}Board:\n`, 'its rule "a new board in mid-game"');
});
