import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { draftReview } from "../../lib/coach/review.ts";
import { splitTime } from "../../lib/coach/time_split.ts";
import { countClicks } from "../../lib/engine/clicks.ts";
import { STANDARD_RULES } from "../../lib/engine/game.ts";
import { MOVE_KINDS } from "../../lib/engine/moves.ts";
import { readSource } from "../../lib/formats/source.ts";
import { board } from "../support/boards.ts";
import {
  hasSharedData,
  sharedFile,
  sharedJson,
} from "../support/shared_data.ts";

const split = (recording) => splitTime(recording, draftReview(recording).moves);

/** Each click is its kind, its cell and the time since the one before. */
function recordingOf(rows, clicks, rules = {}) {
  let ms = 0;
  const moves = clicks.map(([kind, cell, wait = 0]) => ({
    kind,
    cell,
    ms: ms += wait,
  }));
  return {
    layout: board(...rows),
    rules: { ...STANDARD_RULES, ...rules },
    moves,
  };
}

/** Lists all but the moving, as `PART MOVE MS`. */
const lossesIn = (...game) =>
  split(recordingOf(...game)).filter(({ part, ms }) =>
    part !== "moving" && ms > 0
  )
    .map(({ part, move, ms }) => `${part} ${move} ${ms}`);

function assertAddsUp(recording) {
  const spells = split(recording);
  const { length } = draftReview(recording).moves;
  assertEquals(
    spells.reduce((sum, { ms }) => sum + ms, 0),
    countClicks(recording).ms,
  );
  assert(
    spells.every(({ ms, move }) => ms >= 0 && move >= 1 && move <= length),
  );
}

/** With no flood, each zero of this row proves the next cell safe. */
const ROW = ["............*"];
const NO_FLOOD = { flood: false };
const walk = (cells, wait = 100) => cells.map((cell) => ["open", cell, wait]);

Deno.test("splitTime() calls a pause what exceeds the hand's usual time", () => {
  const clicks = [["open", 0], ...walk([1, 2, 3]), ["open", 4, 900], [
    "open",
    6,
    700,
  ]];
  assertEquals(lossesIn(ROW, clicks, NO_FLOOD), [
    "one-clue 5 800",
    "guess 6 550",
  ]);
});

Deno.test("splitTime() charges a wasted click only the time that it added", () => {
  const around = (...clicks) =>
    lossesIn(ROW, [["open", 0], ...walk([1, 2, 3]), ...clicks], NO_FLOOD);
  assertEquals(around(["chord", 1, 80], ["open", 4, 100]), [
    "wasted-clicks 5 80",
  ]);
  assertEquals(around(["chord", 1, 40], ["open", 4, 60]), []);
});

Deno.test("splitTime() charges the flags that no chord used, unless the rules want them", () => {
  const rows = ["....", ".*..", "...."];
  const flagging = (last, rules) =>
    lossesIn(rows, [["open", 3], ["open", 1, 100], ["open", 9, 150], [
      "flag",
      5,
      200,
    ], last], rules)
      .filter((it) => it.startsWith("unused-flags"));
  assertEquals(flagging(["open", 4, 150]), ["unused-flags 4 200"]);
  assertEquals(flagging(["chord", 1, 150]), []);
  assertEquals(flagging(["open", 4, 150], { win: "flags" }), []);
});

Deno.test("splitTime() charges a trip back only to a cell that was passed", () => {
  const returning = (cell) =>
    lossesIn(ROW, [["open", 2], ...walk([3, 4, 5, 6, 7, 8, 9]), [
      "open",
      cell,
      600,
    ]], NO_FLOOD);
  assertEquals(returning(1), ["going-back 9 500"]);
  assert(!returning(0).join().includes("going-back"));
});

Deno.test("splitTime() adds up to the time of any game", () => {
  const click = fc.tuple(
    fc.constantFrom(...MOVE_KINDS),
    fc.nat(35),
    fc.nat(2000),
  );
  const rows = ["..*......", "....*....", "*.......*", "...*....."];
  fc.assert(
    fc.property(
      fc.array(click, { maxLength: 60, size: "max" }),
      fc.boolean(),
      fc.constantFrom("clear", "flags"),
      (clicks, flood, win) =>
        assertAddsUp(
          recordingOf(rows, [["open", 0], ...clicks], { flood, win }),
        ),
    ),
    { seed: 1, numRuns: 300 },
  );
});

Deno.test("splitTime() adds up in every real replay", {
  ignore: !hasSharedData,
}, () => {
  for (const { file } of sharedJson("replays/expected.json").files) {
    assertAddsUp(
      readSource(Deno.readFileSync(sharedFile(`replays/${file}`))).recording,
    );
  }
});
