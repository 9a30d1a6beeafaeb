import { assert, assertEquals, assertThrows } from "@std/assert";
import type * as Types from "../../mod.ts";
import {
  analyze,
  createController,
  hintFor,
  parseBoard,
  parsePosition,
  RangeRefusal,
  readScreenshot,
  readSource,
  review,
  SyntaxRefusal,
  writeSource,
} from "../../mod.ts";

const ROW = parseBoard("..*.*");

Deno.test("library types: refusals are still the built-in errors", () => {
  const blank: Types.Pixels = {
    width: 64,
    height: 64,
    data: new Uint8Array(64 * 64 * 4),
  };
  const areaOf = (shot: Types.Screenshot): Types.Box => shot.area;
  assertThrows(() => areaOf(readScreenshot(blank)), RangeRefusal, "board");
  assertThrows(() => parseBoard("Hello"), SyntaxRefusal);
  assertThrows(() => hintFor(parsePosition("2x1x1\n2H")), RangeRefusal);
  assert(new RangeRefusal() instanceof RangeError);
  assert(new SyntaxRefusal() instanceof SyntaxError);
});

Deno.test("library types: a part of a board, and its hint", () => {
  const whole = parsePosition("2x2x1\n1H\nHH");
  const cut: Types.Edge[] = ["left"];
  const part: Types.PartialPosition = { ...whole, mines: null, cut };
  assertEquals(analyze(part).safe, []);
  const guess: Types.Guess | undefined = hintFor(whole).guess;
  assertEquals(guess?.risk.toFixed(2), "0.33");
  const hint = hintFor(parsePosition("3x2x2\n121\nHHH"));
  const kind: Types.DrillKind | undefined = hint.deduction;
  const last: Types.Note = hint.steps.at(-1)!;
  assertEquals([kind, last.safe], ["1-2-1", [4]]);
});

Deno.test("library types: a recording, its file and its review", () => {
  const moves: Types.TimedMove[] = [
    { kind: "open", cell: 0, ms: 0 },
    { kind: "open", cell: 3, ms: 10 },
  ];
  const rules: Types.Rules = { flood: true, win: "clear" };
  const recording: Types.Recording = { layout: ROW, rules, moves };
  const judged: Types.JudgedMove = review(recording).moves[1];
  const verdict: Types.Verdict = judged.verdict;
  assertEquals(verdict, "forced-guess");
  const read: Types.Contents = readSource(
    writeSource({ format: "game", layout: ROW, recording }, "evf"),
  );
  const clicks: Types.Clicks | undefined = read.clicks;
  const conditions: Types.Conditions | undefined = read.conditions;
  assertEquals([clicks?.left, conditions?.isAssisted], [2, undefined]);
});

Deno.test("library types: settings, and the scene of a won game", () => {
  const mode: Types.Mode = "no-guess";
  const logic: Types.Logic = "pairs";
  const firstClick: Types.FirstClick = "opening";
  const theme: Types.ThemeName = "dark";
  const rules: Partial<Types.BoardSettings> = { mode, logic, firstClick };
  const looks: Partial<Types.Preferences> = { theme };
  const controller = createController({ settings: { ...rules, ...looks } });
  controller.send({ type: "load", source: { format: "txt", layout: ROW } });
  const type: Types.CellAction = "open";
  const point: Types.Point = { x: 3, y: 0 };
  for (const cell of [0, point.x]) controller.send({ type, cell });

  const scene: Types.Scene = controller.view;
  const screen: Types.Screen = scene.screen;
  const board: Types.BoardView = scene.board;
  const cell: Types.CellView = board.at(3);
  const tile: Types.Tile = cell.tile;
  const highlight: Types.Highlight | undefined = cell.highlight;
  const gauge: Types.Gauge | undefined = scene.gauge;
  assertEquals([screen, tile, highlight, gauge], [
    "play",
    2,
    undefined,
    undefined,
  ]);
  const [label]: Types.Figure = scene.figures![0];
  assertEquals(label, "Score");

  const button: Types.Button = scene.buttons.find((it) =>
    it.label === "Review"
  )!;
  const action: Types.Action = button.action;
  controller.send(action);
  const timeline: Types.Timeline = controller.view.timeline!;
  const first: Types.TimelineMove = timeline.moves[0];
  assertEquals(first.verdict, "opening");
});

Deno.test("library types: a sheet, and the records behind it", async () => {
  const loaded = Promise.withResolvers<void>();
  const controller = createController({ seed: "1", onChange: loaded.resolve });
  for (let cell = 0; controller.view.status !== "lost"; cell++) {
    controller.send({ type: "open", cell });
  }
  controller.send("stats");
  await loaded.promise;
  const records: Types.Records = controller.view.records!;
  const standing: Types.Standing = records.standings[0];
  const result: Types.Result = records.recent[0];
  const style: Types.Style | undefined = result.style;
  assertEquals([standing.played, standing.won, style], [1, 0, "nf"]);

  const wordsOf = (
    item: Types.SheetItem,
  ): (string | Types.Tone | undefined)[] => {
    switch (item.kind) {
      case "buttons":
        return item.buttons.map((offer: Types.Offer) => offer.label);
      case "list":
        return item.rows.map((row: Types.Row) => row.tone);
      case "fields":
        return item.fields.map((field: Types.Field) => field.label);
      case "chart":
        return [(item.chart satisfies Types.Chart).summary];
      default:
        return [];
    }
  };
  const sheet: Types.Sheet = controller.view.sheet!;
  assert(sheet.items.flatMap(wordsOf).includes("History"));
});
