import { assertEquals } from "@std/assert";
import { replayOf } from "../../lib/formats/mouse.ts";
import { board } from "../support/boards.ts";

/** Plays events like `lc1` on `*.*.*..`, 100 ms apart. Cell 9 is off the board. */
function play(script, options = {}) {
  const events = script.split(" ").map((word, i) => ({
    action: word.slice(0, -1),
    ms: 100 * i,
    x: 16 * Number(word.at(-1)),
    y: 0,
  }));
  const layout = board("*.*.*..");
  return replayOf("it", {
    layout,
    events,
    marks: false,
    player: "",
    ...options,
  });
}

const CASES = [
  ["a click opens where it is released", "lc0 lr1", "open1", [1, 0, 0]],
  ["a lone release does nothing", "lr1 rr1", "", [0, 0, 0]],
  ["a left release off the board is no click", "lc1 lr9", "", [0, 0, 0]],
  ["a right press off the board is a click", "rc9 rr9", "", [0, 1, 0]],
  ["left then right is one chord", "lc1 rc1 rr1 lr1", "chord1", [0, 0, 1]],
  ["right then left is one chord", "lc1 lr1 rc1 lc1 lr1 rr1", "open1 chord1", [
    1,
    0,
    1,
  ]],
  ["a chord may start off the board", "rc9 lc1 rr1 lr1", "chord1", [0, 0, 1]],
  [
    "a 1.5 click flags and chords",
    "rc0 lc1 lr1 lc3 lr3 rr3",
    "flag0 chord1 chord3",
    [0, 1, 2],
  ],
  ["cc holds both buttons", "lc1 cc1 lr1 rr1", "chord1", [0, 0, 1]],
  ["Shift chords", "sc1 lr1 lc1 lr1", "chord1 open1", [1, 0, 1]],
  ["the middle button chords", "mc0 mr1", "chord1", [0, 0, 1]],
  ["a bare button toggles", "l1 l1 r0 r0 m1 m1", "open1 flag0 chord1", [
    1,
    1,
    1,
  ]],
  ["mt turns question marks on", "rc0 rr0 mt0 rc0", "flag0 mark0", [0, 2, 0]],
  ["pf flags once", "pf0 pf0", "flag0", [0, 1, 0]],
  ["events after the end are ignored", "lc0 lr0 lc1 lr1", "open0", [1, 0, 0]],
];

for (const [name, script, moves, [left, right, chord]] of CASES) {
  Deno.test(`replayOf(): ${name}`, () => {
    const { recording, clicks } = play(script);
    const made = recording.moves.map(({ kind, cell }) => kind + cell).join(" ");
    assertEquals([made, clicks], [moves, { left, right, chord }]);
  });
}

Deno.test("replayOf() chords on a left click under SuperClick", () => {
  const { moves } = play("lc1 lr1 lc1 lr1", { superClick: true }).recording;
  assertEquals(moves.map(({ kind }) => kind), ["open", "chord"]);
});

Deno.test("replayOf() starts the clock at the first open that opens", () => {
  const { recording, start } = play("rc0 rr0 lc0 lr0 lc1 lr1 lc3 lr3");
  assertEquals(recording.moves.map(({ ms }) => ms), [0, 0, 0, 200]);
  assertEquals(start, 1);
});

Deno.test("replayOf() gives no first cell that is a mine", () => {
  assertEquals(play("lc0 lr0").start, undefined);
});

Deno.test("replayOf() takes a negative pixel as off the board", () => {
  const events = [{ action: "rc", ms: 0, x: -3, y: 0 }];
  assertEquals(play("mv0", { events }).recording.moves, []);
});
