import { assertEquals, assertStringIncludes } from "@std/assert";
import { LEVELS } from "../../../lib/engine/levels.ts";
import { show, start } from "../../support/controller.ts";

const set = (settings) => ({ type: "set", settings });
const type = (name, value) => ({ type: "control", name, value });

function lit(player, label) {
  player.send(show("levels"));
  const { options, chosen } = player.view.sheet.items.find((it) =>
    it.label === label
  );
  player.send("back");
  return options[chosen]?.label;
}

function begun(options) {
  const player = start(options);
  player.open(0);
  return player;
}

Deno.test("settings: resuming an old game does not replace them", () => {
  const { store, tiles } = begun();
  start({ store }).send(
    set({ ...LEVELS.beginner, mode: "no-guess", win: "flags" }),
  );
  const player = start({ store, resume: true });
  const { width, mode, win } = player.view.settings;
  assertEquals([width, mode, win], [9, "no-guess", "flags"]);
  assertEquals([lit(player, "Level"), player.tiles], [undefined, tiles]);
  player.send("new");
  assertEquals(player.view.title, "Beginner, no-guess");
});

Deno.test("settings: after level changes and undo, the lit level is the board's", () => {
  const player = begun();
  const { tiles } = player;
  player.send(
    set(LEVELS.expert),
    set({ ...LEVELS.small, mode: "fair" }),
    "undo",
  );
  assertEquals([player.tiles, lit(player, "Level"), lit(player, "Mode")], [
    tiles,
    "Classic",
    "Random",
  ]);
  assertEquals(start({ store: player.store }).view.title, "Classic");
});

Deno.test("settings: a choice that cannot affect the board does not restart it", () => {
  const cases = [
    [{}, { logic: "deep" }],
    [{}, { theme: "dark", questionMarks: true }],
    [{}, LEVELS.classic],
    [{ mode: "fair", firstClick: "safe" }, { firstClick: "any" }],
  ];
  for (const [settings, change] of cases) {
    const player = begun({ settings });
    const { tiles } = player;
    player.send(set(change));
    assertEquals(player.tiles, tiles);
  }
});

Deno.test("settings: an impossible no-guess request is refused when it is made", () => {
  const player = begun({ settings: { width: 2, height: 2, mines: 1 } });
  player.send(set({ mode: "no-guess" }));
  assertStringIncludes(player.view.warning, "Cannot make a no-guess 2x2");
  assertEquals([player.view.settings.mode, player.view.status], [
    "random",
    "playing",
  ]);
  const launched = start({
    settings: { width: 2, height: 2, mines: 1, mode: "no-guess" },
  });
  assertStringIncludes(launched.view.warning, "Cannot make a no-guess 2x2");
});

Deno.test("panels: a typed size is used however the picker closes, and a wrong one is named", () => {
  for (const closing of ["back", "new", type("play")]) {
    const player = start();
    player.send(
      show("levels"),
      type("width", "12"),
      type("mines", "7"),
      closing,
    );
    assertEquals([player.view.title, player.view.sheet], [
      "12x10x7",
      undefined,
    ]);
  }
  const player = start();
  player.send(show("levels"), type("width", "0"), type("play"));
  assertEquals(player.view.panel, "menu");
  player.send("back");
  assertStringIncludes(player.view.warning, "width, use a whole number");
  player.send(show("levels"), type("width", "12"), set(LEVELS.expert), "back");
  assertEquals(player.view.title, "Expert");
});

Deno.test("panels: no key or click reaches the board through one", () => {
  for (const panel of ["menu", "help", "stats", "games"]) {
    const player = start();
    const { cursor } = player.view;
    player.send(panel, "open", "left", { type: "open", cell: 0 });
    player.keys(" ", "Enter", "f", "l", "n");
    assertEquals(player.view.sheet.name, panel);
    player.keys("Escape");
    assertEquals([player.tiles, player.view.cursor], [".".repeat(200), cursor]);
  }
});

Deno.test("panels: back closes one at a time", () => {
  const player = start();
  player.send("menu");
  player.press("Settings");
  assertEquals([player.view.sheet.name, player.view.sheet.depth], [
    "settings",
    2,
  ]);
  player.send("back");
  assertEquals([player.view.sheet.name, player.view.sheet.depth], ["menu", 1]);
});

Deno.test("play: with every safe cell open, it says that flags are still needed", () => {
  const player = start({ settings: { win: "flags" }, rows: ["..*.*"] });
  player.open(0, 3);
  assertStringIncludes(player.view.message, "Flag the remaining mines");
});
