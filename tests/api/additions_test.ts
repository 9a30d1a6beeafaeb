import { assert, assertEquals, assertNotEquals } from "@std/assert";
import * as library from "../../mod.ts";
import {
  chooseMove,
  createController,
  deal,
  FairGame,
  type Hint,
  hintFor,
  LEVELS,
  measure,
  type Measures,
  parseBoard,
  parsePosition,
  readSource,
  type Review,
  review,
  writeSource,
} from "../../mod.ts";

Deno.test("library: exports only the values that we mean to keep", () => {
  assertEquals(
    Object.keys(library).join(" "),
    "COVERED FLAGGED FairGame Game ImpossiblePosition LEVELS QUESTIONED " +
      "RangeRefusal StrictGame SyntaxRefusal " +
      "analyze chooseMove createController deal decodeGameId encodeGameId " +
      "hintFor measure parseBoard parsePosition readScreenshot readSource " +
      "review writeSource",
  );
});

Deno.test("library: a strict game loses a needless guess, wherever the mines were", () => {
  const game = new library.StrictGame(
    parseBoard("...\n...\n*.*\n...\n..*"),
    "seed",
  );
  for (const cell of [0, 12]) game.play({ kind: "open", cell });
  assertEquals(game.status, "lost");
});

Deno.test("library: the coach explains a position and judges a game", () => {
  const hint: Hint = hintFor(parsePosition("3x2x2\n121\nHHH"), 0);
  assertEquals(hint.cells, [4]);
  assert(hint.steps.length > 1 && hint.steps.every(({ text }) => text));
  const { moves, accuracy, luck }: Review = review({
    layout: parseBoard("..*.*"),
    rules: { flood: true, win: "clear" },
    moves: [{ kind: "open", cell: 0, ms: 0 }, { kind: "open", cell: 3, ms: 9 }],
  });
  assertEquals(
    [moves.map(({ verdict }) => verdict), accuracy, luck],
    [["opening", "forced-guess"], 1, 0.5],
  );
});

Deno.test("library: measures and writes a board", () => {
  const layout = parseBoard("..*.*");
  const measures: Measures = measure(layout);
  assertEquals(measures, { bbbv: 2, openings: 1, islands: 1, zini: 2 });
  const bytes: Uint8Array = writeSource({ format: "txt", layout }, "mbf");
  assertEquals(readSource(bytes).layout, layout);
});

Deno.test("library: the solver wins every fair game", () => {
  const crowded = { ...LEVELS.beginner, mines: 22, start: 0 };
  let redrawn = 0;
  for (const seed of "abcdefghijklmnopqrst") {
    const layout = deal({ ...crowded, mode: "fair", firstClick: "safe", seed });
    const game = new FairGame(layout, seed);
    game.play({ kind: "open", cell: 0 });
    while (!game.isOver) {
      game.play({ kind: "open", cell: chooseMove(game.position) });
    }
    assertEquals(game.status, "won");
    redrawn += Number(game.layout !== layout);
  }
  assertNotEquals(redrawn, 0);
});

Deno.test("library: a fair game still punishes a needless guess", () => {
  const game = new FairGame(parseBoard("..*.*"), "seed");
  game.play({ kind: "open", cell: 0 });
  game.play({ kind: "open", cell: 2 });
  assertEquals(game.status, "lost");
});

Deno.test("library: onChange is called when the statistics arrive, and not during send", async () => {
  const changed = Promise.withResolvers<void>();
  let calls = 0;
  const controller = createController({
    onChange: () => changed.resolve(void calls++),
  });
  controller.send("open");
  controller.send("hint");
  controller.send("stats");
  assertEquals([calls, controller.view.records], [0, undefined]);
  await changed.promise;
  assertEquals(controller.view.records?.standings, []);
});
