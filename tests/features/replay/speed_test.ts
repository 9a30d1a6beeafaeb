// The figures on speed, the ZiNi solution, and games that start from a replay.
import { assert, assertEquals, assertMatch } from "@std/assert";
import { readSource } from "../../../lib/formats/source.ts";
import { writeSource } from "../../../lib/formats/write.ts";
import { avf } from "../../formats/samples.ts";
import * as support from "../../support/controller.ts";

const start = (options) =>
  support.start({ ...options, defaults: { advancedFigures: true } });

const detailsOf = ({ view }) => Object.fromEntries(view.details);

/** Wins on a board whose 2 is flagged around, after one wasted chord. */
function wonGame() {
  const player = start({ rows: ["*.*.*"] });
  player.open(1);
  player.wait(1000);
  player.chord(1);
  player.flag(1);
  player.wait(1000);
  player.open(3);
  return player;
}

Deno.test("a result and its review give the clicks, ZiNi and the wasted clicks", () => {
  const player = wonGame();
  const expected = {
    Clicks: "5",
    ZiNi: "2",
    Wasted: "1 chord",
    Correctness: "80%",
    Throughput: "0.50",
    RQP: "2.00",
  };
  assertEquals(detailsOf(player), expected);
  player.send("review");
  assertEquals(detailsOf(player), expected);
  assertEquals(player.view.timeline.wastedMs, [1000]);
});

Deno.test("efficiency is the same before and after export", () => {
  const player = wonGame();
  const { source } = player.controller;
  assertEquals(player.figures.Efficiency, "40%");
  for (const format of ["rawvf", "evf"]) {
    const copy = readSource(writeSource(source, format));
    player.send({ type: "load", source: copy });
    assertEquals(player.figures.Efficiency, "40%");
    assertEquals(copy.conditions, { isKnown: true });
    assertEquals(copy.date, source.date);
  }
});

Deno.test("a loss gives the time that its pace would have taken", () => {
  const player = start({ rows: ["*.*.*.*.*"] });
  player.open(1);
  player.wait(3000);
  player.open(3, 4);
  assertEquals(detailsOf(player)["Projected time"], "6.00s");
});

Deno.test("a result on a very large board leaves ZiNi out", () => {
  const player = start({ rows: Array(201).fill("*".padEnd(200, ".")) });
  player.open(199);
  assertEquals(Object.keys(detailsOf(player)), [
    "Clicks",
    "Wasted",
    "Correctness",
    "Throughput",
    "RQP",
  ]);
});

Deno.test("the ZiNi solution plays to a win, and closes to its replay", () => {
  const player = start();
  player.send({ type: "load", source: readSource(avf()) });
  const { ZiNi } = detailsOf(player);
  player.keys("t");
  assertMatch(player.view.title, /^ZiNi solution/);
  player.wait(10_000);
  assertEquals([player.view.status, player.figures.Clicks], ["won", ZiNi]);
  player.send("back");
  assertMatch(player.view.title, /^Replay: .* by Ada/);
  player.send("back");
  assertEquals(player.view.screen, "play");
});

Deno.test("a review gives its summary only at the end", () => {
  const player = start();
  player.send({ type: "load", source: readSource(avf()), as: "review" });
  player.send("end");
  const summary = player.view.message;
  assertMatch(summary, /^Won/);
  player.send("pause");
  player.wait(100);
  player.send("pause");
  assertEquals(player.view.headline, "Paused after move 1 of 3.");
  for (let tenth = 0; tenth < 9; tenth++) {
    assert(player.view.message !== summary);
    player.send("skip");
  }
});

Deno.test("games from a replay keep its mode, and only the player's own count", () => {
  for (const [isOwn, ending] of [[true, ""], [false, ", practice"]]) {
    const source = {
      ...readSource(avf()),
      conditions: { mode: "fair" },
      isOwn,
    };
    const player = start();
    player.send({ type: "load", source }, "restart");
    assert(player.view.title.endsWith(`fair${ending}`), player.view.title);
    player.send({ type: "load", source }, "end", "retry");
    assert(player.view.title.endsWith(`fair${ending || ", assisted"}`));
  }
});

Deno.test("play from here in a fair game's review spares a forced guess", () => {
  const player = start();
  const layout = readSource("*.\n..\n..").layout;
  const moves = [{ kind: "open", cell: 5, ms: 0 }];
  const recording = { layout, rules: { flood: true, win: "clear" }, moves };
  const source = {
    format: "json",
    layout,
    recording,
    conditions: { mode: "fair" },
  };
  player.send({ type: "load", source }, "end", "retry");
  player.open(0);
  assertEquals(player.view.status, "won");
});
