import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import { LEVELS } from "../../lib/engine/levels.ts";
import { pathOf, pointerAt } from "../../lib/engine/pointer_path.ts";
import { decodePlaces, encodePlaces } from "../../lib/formats/own_path.ts";
import { readSource } from "../../lib/formats/source.ts";
import { writeSource } from "../../lib/formats/write.ts";
import { importedIdOf } from "../../lib/storage/imported_game.ts";
import { mouseOf, withPath } from "../../lib/storage/stored_mouse.ts";
import { recordingOf } from "../support/games.ts";
import { withHand } from "../support/hand.ts";
import {
  lacksSharedData,
  sharedFile,
  sharedJson,
} from "../support/shared_data.ts";
import { LAYOUT, rawvf, REPLAYS, rmv } from "./samples.ts";

const pathIn = (data) => readSource(data).recording.path;
const placesOf = ({ times, xs, ys }) =>
  [...times].map((ms, at) => ({ ms, x: xs[at], y: ys[at] }));
const stored = (recording) =>
  withPath({ recording, mouse: mouseOf({ recording }) });
const realTest = (name, fn) =>
  Deno.test({ name, fn, ignore: lacksSharedData() });
const real = (file) =>
  readSource(Deno.readFileSync(sharedFile(`replays/${file}`)));

/** How far two paths are apart at most, in pixels, at all but a hundredth of the times. */
function strayOf(path, other) {
  const misses = placesOf(path).map(({ ms }) => {
    const [a, b] = [pointerAt(path, ms), pointerAt(other, ms)];
    return 16 * Math.hypot(a.x - b.x, a.y - b.y);
  });
  return misses.sort((a, b) => a - b)[Math.floor(misses.length * 0.99)];
}

Deno.test("path: every format gives it, in cells and on the moves' clock", () => {
  for (const [name, data] of Object.entries(REPLAYS)) {
    const path = pathIn(data);
    const cellAt = (ms) => Object.values(pointerAt(path, ms)).map(Math.floor);
    assertEquals([0, 200, 1000, 2250].map(cellAt), [[4, 0], [1, 0], [1, 1], [
      4,
      2,
    ]], name);
    // Version 2 of RMV has further small motions.
    if (name !== "2.rmv") assertAlmostEquals(path.pixels, 137.22, 0.01, name);
  }
  assertEquals(pointerAt(pathIn(rmv()), 200), { x: 34 / 24, y: 10 / 24 });
});

Deno.test("path: it runs from the first open to the end, and skips what is off the board", () => {
  const events = [
    [-500, "mv", 0, 2],
    [0, "lc", 4, 0],
    [0, "lr", 4, 0],
    [100, "mv", 9, 9],
    [150, "mv", -1, 0],
    [200, "mv", 0, 0],
    [300, "lc", 0, 0],
    [300, "lr", 0, 0],
    [400, "mv", 4, 2],
  ];
  const path = pathIn(rawvf({ events }));
  assertEquals([[...path.times], path.pixels], [[0, 200, 300], 64]);
  assertEquals(
    pathIn(rawvf({ events: events.filter(([, it]) => it !== "mv") })),
    undefined,
  );
  const damaged = rawvf({ events }).replace(
    "0.100 mv (153 153)",
    "0.100 mv (15",
  );
  assertEquals(pathIn(damaged), path);
});

Deno.test("pointerAt() glides between places, and rests at either end", () => {
  const path = pathOf(
    [{ ms: 100, x: 1, y: 1 }, { ms: 300, x: 3, y: 2 }],
    LAYOUT,
  );
  assertEquals([0, 150, 300, 999].map((ms) => pointerAt(path, ms)), [
    { x: 1, y: 1 },
    { x: 1.5, y: 1.25 },
    { x: 3, y: 2 },
    { x: 3, y: 2 },
  ]);
});

Deno.test("path: an Expert game's takes under 4 kB however long, and keeps its length", () => {
  for (
    const [paceMs, count] of [[100, 8000], [100, 200_000], [9000, 50_000], [
      0,
      500,
    ]]
  ) {
    const recording = withHand(
      recordingOf(1, { board: LEVELS.expert, paceMs }),
      count,
    );
    assert(JSON.stringify(mouseOf({ recording })).length < 4000);
    assertEquals(stored(recording).path.pixels, recording.path.pixels);
  }
});

Deno.test("path: its text is fixed, and a damaged one is no path", () => {
  const places = [{ ms: 0, x: 0.5, y: 0.5 }, { ms: 400, x: 2, y: 0.25 }];
  const recording = { layout: LAYOUT, moves: [] };
  assertEquals(encodePlaces(pathOf(places, LAYOUT), recording), "AQQwCwBH");
  assertEquals(decodePlaces("AQQwCwBH"), places);
  for (const text of ["AQQwCwB", "AQQwCw", "AQ!", "BQQ", "_".repeat(999), 7]) {
    assertEquals(
      withPath({ recording, mouse: { pixels: 1, places: text } }),
      recording,
    );
  }
});

Deno.test("path: one that is too long to write is left out of the file", () => {
  const recording = withHand(recordingOf(1, { paceMs: 60_000 }), 800_000);
  const copy = readSource(writeSource({ recording }, "rawvf")).recording;
  assertEquals([copy.moves, copy.path], [recording.moves, undefined]);
});

realTest("real paths are as long as ms-toollib's tests say", () => {
  assertEquals(real("avf-custom-3.avf").recording.path.pixels, 540.56);
  const { path, layout } = real("rmv-expert-3.rmv").recording;
  const start = placesOf(path).filter(({ ms }) => ms <= 40_000);
  assertEquals(pathOf(start, layout).pixels, 3034.04);
});

realTest(
  "a converted replay has its original's clicks, and its path's length",
  () => {
    for (const { file } of sharedJson("replays/expected.json").files) {
      const source = real(file);
      for (const format of source.recording.path ? ["evf", "rawvf"] : []) {
        const { clicks, recording } = readSource(writeSource(source, format));
        const ratio = recording.path.pixels / source.recording.path.pixels;
        // Places between our whole pixels are rounded, which makes stairs.
        const isFiner = source.recording.path.xs.some((x) => x * 16 % 1);
        assert(
          ratio > 0.98 && ratio < (isFiner ? 1.05 : 1.01),
          `${file} ${format} ${ratio}`,
        );
        assertEquals(clicks, source.clicks, file);
      }
    }
  },
);

realTest(
  "real Expert paths are stored closely, and written replays carry them",
  () => {
    for (const { file } of sharedJson("replays/expected.json").files) {
      if (!file.includes("expert")) continue;
      const source = real(file);
      const { recording } = source;
      const thin = stored(recording);
      assert(JSON.stringify(mouseOf(source)).length < 4000, file);
      assert(strayOf(recording.path, thin.path) < 16, file);
      for (const [it, format] of [[recording, "rawvf"], [thin, "evf"]]) {
        const copy =
          readSource(writeSource({ ...source, recording: it }, format))
            .recording;
        assertEquals(importedIdOf(copy), importedIdOf(recording), file);
        assert(strayOf(it.path, copy.path) < 4, file);
      }
    }
  },
);
