// A program written against the first release. Unlike the other tests, this
// folder is type-checked, so that no export or field can go or change unseen.
import { assert, assertEquals, assertThrows } from "@std/assert";
import {
  type Analysis,
  analyze,
  type BoardSpec,
  type Cell,
  chooseMove,
  type Command,
  type Controller,
  COVERED,
  createController,
  type Deal,
  deal,
  decodeGameId,
  encodeGameId,
  FLAGGED,
  Game,
  type GameOptions,
  ImpossiblePosition,
  type Layout,
  type Level,
  LEVELS,
  type Move,
  parseBoard,
  parsePosition,
  type Position,
  QUESTIONED,
  readSource,
  type Rules,
  type Settings,
  type Size,
  type Source,
  type Status,
  type Store,
  type View,
} from "../../mod.ts";

function mapStore(): Store {
  const texts = new Map<string, string>();
  return {
    read: (key) => texts.get(key),
    write: (key, text) => void texts.set(key, text),
    remove: (key) => void texts.delete(key),
    readAll: (folder) =>
      [...texts].filter(([key]) => key.startsWith(`${folder}/`)),
    locate: (key) => key,
  };
}

async function recordsOf(controller: Controller) {
  controller.send("stats");
  for (let poll = 0; poll < 1000 && !controller.view.records; poll++) {
    await new Promise((done) => setTimeout(done, 1));
  }
  return controller.view.records!;
}

Deno.test("released: the rules", () => {
  const size: Size = { width: 4, height: 1 };
  const spec: BoardSpec = { ...size, mines: 1 };
  const layout: Layout = { ...spec, mined: Uint8Array.of(0, 1, 0, 0) };
  const rules: Rules = { flood: false, win: "flags" };
  const game = new Game(spec, rules);
  game.lay(layout);
  const moves: Move[] = [
    { kind: "open", cell: 3 },
    { kind: "flag", cell: 1 },
    { kind: "mark", cell: 0 },
    { kind: "mark", cell: 0 },
    { kind: "flag-chord", cell: 3 },
  ];
  assertEquals(moves.map((move) => game.play(move)), [
    true,
    true,
    true,
    true,
    false,
  ]);
  const position: Position = game.position;
  assertEquals([...position.cells], [QUESTIONED, FLAGGED, COVERED, 0]);
  assertEquals([COVERED, FLAGGED, QUESTIONED], [9, 10, 11]);
  assert(game.play({ kind: "chord", cell: 3 }) && game.undo());
  const status: Status = game.status;
  const known: "ready" | "playing" | "won" | "lost" = status;
  const exploded: readonly Cell[] = game.exploded;
  assertEquals(
    [known, game.isOver, game.score, game.minesLeft, game.clueAt(2), exploded],
    ["playing", false, 1, 0, 1, []],
  );
  assertEquals([game.layout, game.rules], [layout, rules]);
});

Deno.test("released: the levels, and the board of a seed", () => {
  const levels: Record<Level, BoardSpec> = {
    classic: { width: 20, height: 10, mines: 40 },
    small: { width: 10, height: 10, mines: 10 },
    beginner: { width: 9, height: 9, mines: 10 },
    intermediate: { width: 16, height: 16, mines: 40 },
    expert: { width: 30, height: 16, mines: 99 },
  };
  assertEquals(LEVELS, levels);
  const request: Deal = {
    ...LEVELS.beginner,
    mode: "no-guess",
    logic: "basic",
    firstClick: "opening",
    seed: "released",
    start: 40,
  };
  const id: string = encodeGameId(deal(request), 40);
  assertEquals(id, "m10w21iCwQUfajBujk3");
  const decoded: { layout: Layout; start?: Cell } = decodeGameId(id);
  assertEquals(decoded, { layout: deal(request), start: 40 });
});

Deno.test("released: the solver", () => {
  const position: Position = parsePosition("3x2x2\n121\nHHH");
  const analysis: Analysis = analyze(position, { budget: 1e6 });
  assertEquals(analysis, {
    mineProbability: [null, null, null, 1, 0, 1],
    safe: [4],
    mined: [3, 5],
    exact: true,
  });
  const best: Cell = chooseMove(position);
  assertEquals(best, 4);
  const error = assertThrows(
    () => analyze({ ...position, mines: 1 }),
    ImpossiblePosition,
  );
  assert(error instanceof ImpossiblePosition);
  const clues: Cell[] = error.clues;
  assert(error instanceof RangeError);
  assertEquals([error.name, clues], ["ImpossiblePosition", []]);
  assertEquals(new ImpossiblePosition("why", [1]).clues, [1]);
});

Deno.test("released: the readers, and the classes of their errors", () => {
  const layout: Layout = parseBoard("*..\n...");
  const source: Source = readSource(
    new TextEncoder().encode("*..\n..."),
    "a.txt",
  );
  assertEquals([source.format, source.layout], ["txt", layout]);
  const position: Position | undefined = readSource("3x1x1\n1HH").position;
  assertEquals(position?.mines, 1);
  const whole: Required<
    Pick<Source, "recording" | "clicks" | "player" | "start">
  > = {
    recording: {
      layout,
      rules: { flood: true, win: "clear" },
      moves: [{ kind: "open", cell: 5, ms: 0 }],
    },
    clicks: { left: 1, right: 0, chord: 0 },
    player: "A",
    start: 5,
  };
  const controller = createController();
  controller.send({
    type: "load",
    source: { ...source, ...whole },
    as: "review",
  });
  controller.send({ type: "seek", ms: 0 });
  assertEquals(controller.view.screen, "review");
  assertEquals(controller.view.timeline?.moves[0].verdict, "opening");
  const syntax = assertThrows(() => decodeGameId("m1nonsense"), SyntaxError);
  const range = assertThrows(
    () => new Game({ ...LEVELS.small, mines: 0 }),
    RangeError,
  );
  assertEquals([syntax.name, range.name], ["SyntaxError", "RangeError"]);
});

Deno.test("released: the controller", async () => {
  const settings: Settings = {
    ...LEVELS.beginner,
    flood: true,
    win: "clear",
    mode: "random",
    logic: "any",
    firstClick: "opening",
    questionMarks: false,
    zeros: false,
    theme: "paper",
  };
  const store = mapStore();
  const options: GameOptions = {
    settings,
    seed: "1",
    store,
    resume: true,
    now: () => 0,
  };
  const controller: Controller = createController(options);
  const commands: Command[] = [
    { type: "set", settings: { zeros: true } },
    { type: "load", source: readSource("..*.*"), as: "play" },
    { type: "point", cell: 1 },
    "left",
    { type: "key", key: " " },
    { type: "flag", cell: 2 },
    { type: "away", away: true },
    { type: "away", away: false },
    { type: "dismiss" },
    "odds",
  ];
  for (const command of commands) controller.send(command);
  const view: View = controller.view;
  const screen: "play" | "replay" | "review" | "train" | "study" = view.screen;
  const panel: "menu" | "help" | "stats" | undefined = view.panel;
  const inForce: Settings = view.settings;
  assertEquals(
    [screen, panel, view.title, view.status, view.cursor, view.minesLeft],
    ["play", undefined, "5x1x2, assisted", "playing", 2, 1],
  );
  assertEquals(
    [view.seconds, view.isGiven, view.isPaused, view.refreshMs, inForce.zeros],
    [0, true, undefined, 1000, true],
  );
  assertEquals([view.busy, view.warning, controller.isBusy], [
    undefined,
    undefined,
    false,
  ]);
  assertEquals(view.cellActions, ["open", "flag"]);
  assert(view.buttons.some(({ action, isOn }) => action === "odds" && isOn));
  const { tile, isRevealed, highlight, odds } = view.board.at(3);
  assertEquals([tile, isRevealed, highlight, odds], [
    "covered",
    false,
    undefined,
    50,
  ]);
  assertEquals([view.board.width, view.board.usualOdds], [5, 50]);
  assertEquals(controller.source.layout, undefined);
  await controller.close();

  const resumed = createController(options);
  resumed.send({ type: "open", cell: 3 });
  const { headline, figures, gameId } = resumed.view;
  assertEquals([headline, gameId], ["You win!", "m10g04iw6ilo"]);
  const labels = figures!.map(([label]) => label);
  for (const label of ["Score", "Best", "Time", "3BV", "3BV/s", "Efficiency"]) {
    assert(labels.includes(label), label);
  }
  const { standings: [standing], recent: [result] } = await recordsOf(resumed);
  assertEquals(resumed.view.panel, "stats");
  const counts: number[] = [
    standing.played,
    standing.won,
    standing.streak,
    standing.bestStreak,
    standing.bestScore,
  ];
  assertEquals([standing.level, standing.mode, counts], ["5x1x2", "random", [
    1,
    1,
    0,
    0,
    0,
  ]]);
  assertEquals(
    [
      standing.bestSeconds,
      standing.bestTimes,
      standing.bestBbbvPerSecond,
      standing.progress,
    ],
    [null, [], null, []],
  );
  assertEquals(
    [
      result.won,
      result.score,
      result.bbbv,
      result.clicks,
      result.isAssisted,
      result.isKnown,
    ],
    [true, 3, 2, 3, true, true],
  );
  resumed.send({ type: "watch", id: result.id });
  await resumed.close();
  await new Promise((done) => setTimeout(done));
  assertEquals(resumed.view.screen, "replay");
});

Deno.test("released: every action is still taken", () => {
  const actions: Command[] = [
    "left",
    "right",
    "up",
    "down",
    "far-left",
    "far-right",
    "far-up",
    "far-down",
    "row-start",
    "row-end",
    "top",
    "bottom",
    "open",
    "flag",
    "chord",
    "hint",
    "odds",
    "explain",
    "reread",
    "undo",
    "pause",
    "restart",
    "new",
    "daily",
    "retry",
    "review",
    "train",
    "lesson",
    "step-back",
    "step",
    "previous-moment",
    "next-moment",
    "rewind",
    "skip",
    "start",
    "end",
    "slower",
    "faster",
    "menu",
    "help",
    "stats",
    "back",
    "quit",
  ];
  const controller = createController({ seed: "1" });
  for (const action of actions) {
    controller.send(action);
    assertEquals(controller.view.warning, undefined, `${action}`);
  }
});
