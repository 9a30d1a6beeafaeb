// What a newcomer meets: the menu, the levels and a result.
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { levelOf } from "../../../lib/engine/levels.ts";
import { levelNamed, PRESETS } from "../../../lib/engine/presets.ts";
import { createController } from "../../../mod.ts";
import { board } from "../../support/boards.ts";
import { show, start } from "../../support/controller.ts";

const ONE_CLICK = { width: 3, height: 1, mines: 1, firstClick: "opening" };

function menuOf(player) {
  player.send("menu");
  const { items } = player.view.sheet;
  player.send("back");
  assert(items.every(({ kind }) => kind === "heading" || kind === "buttons"));
  return items.flatMap(({ buttons = [] }) => buttons).map(({ label }) => label);
}

Deno.test("the menu offers only what is there, and never more than 16 choices", () => {
  const player = start();
  assertEquals(menuOf(player), [
    "New game",
    "Level and mode",
    "Daily board",
    "Course",
    "Solve a position",
    "Import and backup",
    "Settings",
    "Help",
  ]);
  player.flag(0);
  assert(!menuOf(player).includes("Unfinished games"));
  player.send({ type: "set", settings: ONE_CLICK });
  player.open(0);
  const full = menuOf(player);
  for (const label of ["Race your best", "Unfinished games", "Statistics"]) {
    assert(full.includes(label), label);
  }
  assert(full.length <= 16);
});

Deno.test("the menu drops Unfinished games once the last is discarded", () => {
  const player = start();
  player.flag(0);
  player.send("new", "menu");
  player.press("Unfinished games");
  player.press("Discard");
  player.send("back");
  assert(!JSON.stringify(player.view.sheet).includes("Unfinished games"));
});

Deno.test("the three main levels lead, and each level shows its size", () => {
  const player = start();
  player.send(show("levels"));
  const { options } = player.view.sheet.items[0];
  assertEquals(
    options.map(({ label, detail }) => `${label} ${detail ?? ""}`.trim()),
    [
      "Beginner 9x9",
      "Intermediate 16x16",
      "Expert 30x16",
      "8x8 10 mines",
      "10x10 10 mines",
      "Classic 20x10",
      "Puzzle 8x8",
      "Evil 30x20",
    ],
  );
});

Deno.test("a level is known by its option, its label and its name in a table", () => {
  for (const [name, spec] of Object.entries(PRESETS)) {
    const { width, height, mines, hardSteps } = spec;
    const spellings = hardSteps
      ? [name, `${width}x${height}x${mines}h${hardSteps}`]
      : [
        name,
        name.toUpperCase(),
        levelOf(spec),
        `${width}×${height}`,
        `${width}x${height}x${mines}`,
      ];
    for (const text of spellings) assertEquals(levelNamed(text), spec, text);
  }
  assertEquals(levelNamed("constructor"), undefined);
});

Deno.test("a result has three figures, and the others wait behind one switch", () => {
  const player = start({ rows: ["..*.*"] });
  player.open(0, 3);
  const { figures, details, mainFigure } = player.view;
  assertEquals(figures.map(([label]) => label), ["Score", "Best", "Time"]);
  assertEquals([figures[mainFigure][0], details], ["Time", []]);
  player.send("figures");
  const { rows } = player.view.sheet.items[1];
  assert(rows.some(({ text }) => text === "3BV 2"));
  assertEquals(rows.filter((it) => !it.detail).map((it) => it.text), [
    "Time 0.00s",
  ]);
  player.press("On");
  const later = start({ store: player.store, rows: ["..*.*"] });
  later.open(0, 3);
  assertEquals(later.figures["3BV"], "2");
});

Deno.test("the library's controller keeps every figure", () => {
  const controller = createController();
  controller.send({ type: "load", source: { layout: board("..*") } });
  controller.send({ type: "open", cell: 0 });
  assertEquals(controller.view.figures.length, 6);
});

Deno.test("a loss to a forced guess offers the modes without one, each in one step", () => {
  const offersOf = ({ view }) =>
    view.buttons.filter(({ label }) => label.endsWith(" boards"));
  for (const [at, title] of ["Classic, fair", "Classic, no-guess"].entries()) {
    const player = start({ rows: ["*.", "..", "..", ".."] });
    player.open(7, 0);
    assertStringIncludes(player.view.message, "which need none");
    player.send(offersOf(player)[at].action);
    assertEquals([player.view.title, player.view.status], [title, "ready"]);
    assertEquals(start({ store: player.store }).view.title, title);
  }
  const blunderer = start({ rows: ["..*.*.*"] });
  blunderer.open(0, 2);
  assertEquals([blunderer.view.status, offersOf(blunderer)], ["lost", []]);
});

Deno.test("a screen of the course returns to the course, brought up to date", () => {
  const player = start();
  player.send("course");
  player.press("Sprint");
  player.send("back");
  assertEquals(player.view.sheet.name, "course");
  const primary = () =>
    player.view.sheet.items[0].buttons.find((it) => it.isPrimary).label;
  assertEquals(primary(), "Learn the rules");
  player.press("Learn the rules");
  player.send("back");
  assertEquals(primary(), "Practise");
});
