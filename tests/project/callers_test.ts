import {
  assertEquals,
  assertNotEquals,
  assertStringIncludes,
  assertThrows,
} from "@std/assert";
import {
  analyze,
  chooseMove,
  createController,
  deal,
  encodeGameId,
  Game,
  hintFor,
  LEVELS,
  measure,
  review,
  writeSource,
} from "../../mod.ts";
import { board, position } from "../support/boards.ts";
import { start } from "../support/controller.ts";

const REQUEST = {
  ...LEVELS.expert,
  mode: "random",
  firstClick: "safe",
  start: 0,
};

Deno.test("callers: a number as a seed stands for its digits", () => {
  const dealt = (seed) => deal({ ...REQUEST, seed });
  assertNotEquals(dealt(1), dealt(2));
  assertEquals(dealt(3), dealt("3"));
  const opened = (seed) => {
    const player = start({ seed });
    player.open(0);
    return start({ store: player.store, resume: true }).tiles;
  };
  assertEquals(opened(3), opened("3"));
  for (const seed of [undefined, null, {}]) {
    assertThrows(() => dealt(seed), RangeError, "seed");
  }
});

Deno.test("callers: a layout that contradicts itself is refused everywhere", () => {
  const good = board("*.*..");
  const uses = [
    (layout) => new Game(layout),
    encodeGameId,
    measure,
    (layout) => writeSource({ format: "txt", layout }, "mbf"),
    (layout) => review({ layout, rules: {}, moves: [] }),
  ];
  for (const use of uses) {
    assertThrows(
      () => use({ ...good, mines: 3 }),
      RangeError,
      '"mined" holds 2',
    );
    assertThrows(
      () => use({ ...good, mined: good.mined.slice(1) }),
      RangeError,
      "has 5 cells",
    );
    assertThrows(
      () => use({ ...good, mined: [1, 0, 1, 2, 0] }),
      RangeError,
      "use 0 or 1",
    );
  }
  assertThrows(() => new Game(good, { win: "all" }), RangeError, "win rule");
});

Deno.test("callers: a position that is not one is refused by its cause", () => {
  const good = position(1, "1..");
  for (const use of [analyze, chooseMove, hintFor]) {
    assertThrows(
      () => use({ ...good, cells: good.cells.slice(1) }),
      RangeError,
      "has 3 cells",
    );
    assertThrows(
      () => use({ ...good, cells: [1, 9, 12] }),
      RangeError,
      "12 for cell 2",
    );
    assertThrows(
      () => use({ ...good, mines: 1.5 }),
      RangeError,
      "1.5 as a total",
    );
    assertThrows(
      () => use({ ...good, width: -3, height: -1 }),
      RangeError,
      "-3x-1",
    );
  }
});

Deno.test("callers: every bad setting is a warning in a command, and a RangeError at the start", () => {
  const cases = [
    [{ mines: 0 }, "0 mines"],
    [{ mines: -1 }, "-1 mines"],
    [{ width: 2.5 }, "2.5x10"],
    [{ theme: "neon" }, '"neon" as the value of "theme"'],
    [{ flood: 1 }, '"flood"'],
  ];
  for (const [settings, cause] of cases) {
    const controller = createController();
    const before = controller.view.settings;
    controller.send({ type: "set", settings });
    assertStringIncludes(controller.view.warning, cause);
    assertEquals(controller.view.settings, before);
    assertThrows(() => createController({ settings }), RangeError, cause);
  }
});

Deno.test("callers: a RangeError that is no refusal is not shown as one", () => {
  const overflow = () => overflow();
  const player = start({ screens: { faulty: overflow } });
  assertThrows(
    () => player.send({ type: "show", name: "faulty" }),
    RangeError,
    "stack",
  );
  player.open(0);
  assertEquals([player.view.status, player.view.warning], [
    "playing",
    undefined,
  ]);
});
