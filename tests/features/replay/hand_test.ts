// The pointer in a replay, the figures that follow it, and a played game's path.
import { assert, assertEquals, assertMatch } from "@std/assert";
import { pathOf } from "../../../lib/engine/pointer_path.ts";
import { decodeGameId } from "../../../lib/formats/game_id.ts";
import { board } from "../../support/boards.ts";
import { eventually, start, storedGame } from "../../support/controller.ts";
import { startUi } from "../../support/terminal_ui.ts";

const ROWS = [".*.*.*."];
const DETAILED = { settings: { advancedFigures: true } };

/** Opens every other cell, one a second, with the pointer gliding along the row. */
function glide() {
  const layout = board(...ROWS);
  const moves = [0, 2, 4, 6].map((cell) => ({
    kind: "open",
    cell,
    ms: cell * 500,
  }));
  const places = moves.map(({ cell, ms }) => ({ ms, x: cell + 0.5, y: 0.5 }));
  const rules = { flood: true, win: "clear" };
  const recording = { layout, rules, moves, path: pathOf(places, layout) };
  return { type: "load", source: { format: "test", layout, recording } };
}

Deno.test("replay: the pointer glides, and its trail comes on request", () => {
  const player = start();
  player.send(glide());
  player.wait(2500);
  const { pointer, trail } = player.view.timeline;
  assertEquals([pointer, trail], [{ x: 5.5, y: 0.5 }, undefined]);
  player.keys("f");
  const { points, clicks } = player.view.timeline.trail;
  assertEquals(points.map(({ x }) => x), [1.5, 2.5, 4.5, 5.5]);
  assertEquals(clicks.map(({ x, button }) => `${button} ${x}`), [
    "left 2.5",
    "left 4.5",
  ]);
  player.keys("End");
  assertEquals(player.view.timeline.trail.clicks.length, 4);
});

Deno.test("replay: the figures follow it, and the released ones stay whole", () => {
  const player = start(DETAILED);
  player.send(glide());
  player.wait(1250);
  assertEquals(Object.fromEntries(player.view.figuresSoFar), {
    "Time": "1.25/3.00s",
    "3BV": "2/4",
    "3BV/s": "1.60",
    "Efficiency": "100%",
  });
  assertEquals([player.figures.Time, player.figures["3BV"]], ["3.00s", "4"]);
  player.keys("End");
  assertEquals(player.view.figuresSoFar, undefined);
});

Deno.test("replay: a terminal shows the cell under the pointer, and hundredths", () => {
  const screen = startUi();
  screen.player.send(glide());
  screen.player.wait(1620);
  screen.type();
  assertMatch(screen.text, /Time 1\.62[^]*\| 1 \| # \| 2 \|\[#\]\|/);
});

/** Wins by clicks, with the mouse at each of `pointed` as the cells are opened. */
function winWithMouse(pointed, options) {
  const player = start({ rows: ROWS, ...options });
  for (const [at, cell] of [0, 2, 4, 6].entries()) {
    const point = () => player.controller.trace(pointed(cell));
    if (at > 0) player.wait(500);
    point();
    player.open(cell);
    point();
  }
  return player;
}

Deno.test("a game that is played by mouse keeps its path, also on a turned board", async () => {
  const cases = [
    [(cell) => ({ x: cell + 0.5, y: 0.5 }), {}],
    [(cell) => ({ x: 0.5, y: cell + 0.5 }), {
      platform: { turns: () => true },
    }],
  ];
  for (const [pointed, options] of cases) {
    const player = winWithMouse(pointed, { ...DETAILED, ...options });
    assertEquals(Object.fromEntries(player.view.details).Path, "96 px");
    const [{ id }] = (await player.records()).recent;
    await player.controller.close();
    const later = start({ store: player.store });
    later.send({ type: "watch", id });
    await eventually(() => later.view.timeline);
    assertEquals(later.controller.source.recording.path.pixels, 96);
  }
});

Deno.test("a mouse that lies beside the keys makes no path", () => {
  const player = winWithMouse(() => ({ x: 0.5, y: 0.5 }));
  assertEquals(player.controller.source.recording.path, undefined);
});

Deno.test("a win says when it is the best at its 3BV", async () => {
  let seeds = 0;
  const settings = { width: 7, height: 1, mines: 1, ...DETAILED.settings };
  const player = start({ settings, newSeed: () => `b${seeds++}` });
  const bests = new Map();
  const said = new Set();
  for (let game = 0; game < 30; game++) {
    await eventually(() => player.store.readAll("games").length === 0);
    player.send("new");
    player.open(0);
    if (player.view.status === "won") continue;
    const ms = 2000 - game * 37 % 100;
    player.wait(ms);
    const { mined } = decodeGameId(storedGame(player.store).layout).layout;
    player.open(...[...mined.keys()].reverse().filter((cell) => !mined[cell]));
    await eventually(() => !player.controller.isLoading);
    const [bbbv, { message, isNewBest }] = [player.figures["3BV"], player.view];
    const isBest = ms < (bests.get(bbbv) ?? Infinity);
    assertEquals(
      message.includes(`at a 3BV of ${bbbv}.`),
      isBest && !isNewBest,
    );
    if (isBest) bests.set(bbbv, ms);
    said.add(isBest && !isNewBest);
  }
  assert(said.has(true) && said.has(false));
});
