// Other programs' own files. They are not part of the project.
import { assertAlmostEquals, assertEquals, assertMatch } from "@std/assert";
import { pointOf } from "../../lib/engine/grid.ts";
import { ziniOf } from "../../lib/engine/zini.ts";
import { readSource } from "../../lib/formats/source.ts";
import { writeSource } from "../../lib/formats/write.ts";
import {
  lacksSharedData,
  sharedFile,
  sharedJson,
} from "../support/shared_data.ts";
import { factsIn } from "./samples.ts";

const test = (name, fn) => Deno.test({ name, fn, ignore: lacksSharedData() });

const filesIn = (folder) =>
  sharedJson(`${folder}/expected.json`).files.map((entry) => ({
    ...entry,
    data: Deno.readFileSync(sharedFile(`${folder}/${entry.file}`)),
  }));

test("real replays give their layout, result, time and measures", () => {
  const replays = filesIn("replays");
  assertEquals(replays.length, 49);
  for (
    const { file, data, reader, width, height, mines, bbbv, result, seconds }
      of replays
  ) {
    const { layout: rows, openings, islands, solvedBbbv, clicks } = reader;
    const { seconds: played, effectiveClicks: _, ...facts } = factsIn(data);
    assertEquals(facts, {
      width,
      height,
      mines,
      rows,
      bbbv,
      openings,
      islands,
      result,
      solvedBbbv,
      clicks,
    }, file);
    assertAlmostEquals(played, seconds, 0.006, file);
    assertEquals(readSource(data, "wrong.mbf").format, file.split(".")[1]);
  }
});

test("real replays give Arbiter's ZiNi", () => {
  const replays = filesIn("replays").filter(({ reader }) => reader.greedyZini);
  assertEquals(replays.length, 48);
  for (const { file, data, reader } of replays) {
    assertEquals(ziniOf(readSource(data).layout), reader.greedyZini, file);
  }
});

test("real replays give their player and date", () => {
  const expected = {
    "avf-beginner-1.avf": ["Flop893", "2018-04-17T19:45:57.503"],
    "rawvf-beginner-1.rawvf": ["Flop893", "2018-04-17T19:45:57.503"],
    "rawvf-custom-1.rawvf": ["双击设置姓名", "2021-10-16T16:06:24"],
    "evf-expert-3.evf": ["Szymon_M", "2024-08-30T20:11:41.386Z"],
    "mvf-expert-4.mvf": ["Dion Tiu", "2007-04-12T20:50:27"],
    "rmv-beginner-1.rmv": ["tkolar", "2012-12-08T10:57:30.000Z"],
  };
  for (const [file, facts] of Object.entries(expected)) {
    const source = readSource(Deno.readFileSync(sharedFile(`replays/${file}`)));
    assertEquals([source.player, source.date], facts, file);
  }
});

test("real replays read back the same from RAWVF and EVF", () => {
  for (const { file, data } of filesIn("replays")) {
    const source = readSource(data);
    for (const extension of ["rawvf", "evf"]) {
      const copy = writeSource(source, extension);
      const facts = factsIn(data);
      // Each clears one question mark, which a file without them cannot show.
      const losesMark = file === "rawvf-intermediate-1.rawvf" ||
        file === "avf-beginner-5.avf" && extension === "evf";
      if (losesMark) facts.effectiveClicks.right--;
      assertEquals(factsIn(copy), facts, file);
      assertEquals(readSource(copy).player, source.player, file);
    }
  }
});

test("real binary replays that are cut short are never misread", () => {
  for (const { file, data } of filesIn("replays")) {
    if (file.endsWith("rawvf")) continue;
    for (let lost = 1; lost < data.length; lost = Math.ceil(lost * 1.7)) {
      let facts;
      try {
        facts = factsIn(data.subarray(0, -lost), file);
      } catch (error) {
        assertMatch(error.message, /^Cannot read the [A-Z]{3} replay/, file);
        continue;
      }
      assertEquals(facts, factsIn(data), `${file} less ${lost} bytes`);
    }
  }
});

test("real boards give their layout and 3BV", () => {
  for (const { file, data, layout, bbbv } of filesIn("boards")) {
    const facts = factsIn(data);
    assertEquals([facts.rows, facts.bbbv], [layout, bbbv], file);
    const source = readSource(data);
    assertEquals(readSource(writeSource(source, source.format)), source, file);
  }
});

test("real Tatham IDs give their layout and first cell", () => {
  for (const game of sharedJson("boards/tatham.json").games) {
    for (const id of [game.id, game.unmaskedId]) {
      const { layout, start } = readSource(id);
      assertEquals([factsIn(id).rows, pointOf(layout, start)], [
        game.layout,
        game.start,
      ], id);
    }
  }
});
