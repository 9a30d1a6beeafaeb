import {
  assert,
  assertEquals,
  assertMatch,
  assertStringIncludes,
} from "@std/assert";
import { terminalPlatform } from "../../lib/terminal/platform.ts";
import { slowRunner } from "../support/controller.ts";
import { click, press, release, startUi } from "../support/terminal_ui.ts";

const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];

/** A one-row board, with the place on screen of each of its cells. */
function mouseBoard() {
  const screen = startUi({ rows: ["*...*."] });
  const [x, y] = screen.find("#").split(";");
  return {
    screen,
    player: screen.player,
    at: (cell) => `${+x + 4 * cell};${y}`,
  };
}

Deno.test("mouse: left opens on release, where it is released, and right flags", () => {
  const { screen, player, at } = mouseBoard();
  screen.type(press(LEFT, at(0)));
  assertEquals(player.tiles, "......");
  screen.type(
    release(LEFT, at(1)) + click(RIGHT, at(0)) + click(LEFT + 16, at(4)),
  );
  assertEquals(player.tiles, "F1..F.");
  screen.type(press(LEFT, at(5)) + release(LEFT, "1;1") + release(LEFT, at(5)));
  assertEquals(player.tiles, "F1..F.");
});

Deno.test("mouse: left, middle and both buttons each chord once", () => {
  const chords = [
    (at) => click(LEFT, at),
    (at) => click(MIDDLE, at),
    (at) => press(LEFT, at) + click(RIGHT, at) + release(LEFT, at),
    (at) => press(RIGHT, at) + click(LEFT, at) + release(RIGHT, at),
  ];
  for (const chord of chords) {
    const { screen, player, at } = mouseBoard();
    screen.type(click(LEFT, at(1)) + click(RIGHT, at(0)) + chord(at(1)));
    assertEquals(player.tiles, "F101..");
  }
});

Deno.test("mouse: both buttons on a covered cell do nothing", () => {
  const { screen, player, at } = mouseBoard();
  screen.type(press(LEFT, at(0)) + click(RIGHT, at(0)) + release(LEFT, at(0)));
  assertEquals(player.tiles, "......");
});

Deno.test("mouse: the wheel scrolls, a click holds the view still, and a key finds the cursor", () => {
  const screen = startUi({ settings: { width: 100, height: 100, mines: 9 } });
  screen.type(press(64, "1;1").repeat(50));
  assertStringIncludes(screen.text, "columns 32-70 of 100, rows 1-17");
  screen.type("l");
  assertMatch(screen.text, /rows 43-59/);
  const corner = screen.find("#");
  screen.type(press(RIGHT, corner));
  assertEquals(screen.find("F"), corner);
});

Deno.test("mouse: the key bar and the menu can be clicked", () => {
  const screen = startUi();
  screen.type(click(LEFT, screen.find("m menu")));
  screen.type(click(LEFT, screen.find("Level and mode")));
  screen.type(click(LEFT, screen.find("Expert")));
  screen.type(click(LEFT, screen.find("New game")));
  assertEquals([screen.player.view.title, screen.player.view.panel], [
    "Expert",
    undefined,
  ]);
});

Deno.test("menu: changes the level and theme by keyboard", () => {
  const screen = startUi();
  screen.type("ml\rhhh\r");
  screen.goDownTo("Settings");
  screen.type("\x1b[F\rll\r\x1b");
  const { title, settings, panel } = screen.player.view;
  assertEquals([title, settings.theme, panel], ["Expert", "dark", undefined]);
});

Deno.test("menu: takes a custom board, and names the limit that one breaks", () => {
  const screen = startUi();
  screen.type("ml\rj5x5x25\r");
  assertStringIncludes(screen.text, "Mines: Use a whole number from 1 to 24");
  screen.type("\x7f\x7f24\r");
  assertEquals(screen.player.view.title, "5x5x24");
});

Deno.test("help: lists the keys, and other keys do not reach the board", () => {
  const screen = startUi();
  screen.type("?fl");
  assertMatch(screen.text, /h j k l +move[^]*hint/);
  screen.type("\x1b[F");
  assertStringIncludes(screen.text, "must be a mine");
  screen.type("\x1b");
  assertEquals(screen.player.view.minesLeft, 40);
});

Deno.test("a terminal that is too small gets a notice, and loses no time or move", () => {
  const screen = startUi({ seed: "1" });
  screen.type(" ");
  const { text, size } = screen;
  screen.size = { width: 10, height: 3 };
  screen.type();
  screen.player.wait(60_000);
  screen.type("hhhh n");
  assertStringIncludes(screen.text, "Too small");
  screen.size = size;
  screen.type();
  assertEquals(screen.text, text);
});

Deno.test("keys typed ahead of slow work keep their turn and their meaning", () => {
  const runner = slowRunner();
  const screen = startUi({ runner, settings: { mode: "no-guess" } });
  screen.type(" mjmlq");
  screen.player.wait(500);
  screen.type();
  assertMatch(screen.text, /Making the board[^]*Esc cancel/);
  assert(!screen.ui.wantsQuit);
  runner.finish();
  screen.type();
  assertEquals([screen.player.view.cursor, screen.ui.wantsQuit], [111, true]);
});

Deno.test("keys: Tab and Enter reach a button that has no key", () => {
  const platform = terminalPlatform(new Set(), () => {});
  const screen = startUi({ rows: ["*.."], platform });
  screen.type("l ");
  assertStringIncludes(screen.text, "Tab share");
  screen.type("\t\r");
  assertStringIncludes(screen.text, `minesweeper ${screen.player.view.gameId}`);
});

Deno.test("keys: the bar and the menu follow the player's own keys", () => {
  const screen = startUi();
  screen.player.send({ type: "show", name: "keys" });
  screen.player.press("WASD");
  screen.type("\x1b");
  assertStringIncludes(screen.text, "aswd move");
  screen.type("md\rssd\r");
  assertEquals(screen.player.view.settings.mode, "no-guess");
});

Deno.test("keys: a key that is added to one direction leaves the arrows together", () => {
  const screen = startUi();
  screen.player.send({ type: "show", name: "keys" });
  screen.player.press("Up");
  screen.type("x");
  assertStringIncludes(screen.text, "x is now a key for Up.");
  screen.type("\x1b");
  assertStringIncludes(screen.text, "Arrows move");
});

Deno.test("keys: Enter can be given to an action, and presses Cancel after Tab", () => {
  const screen = startUi();
  screen.player.send({ type: "show", name: "keys" });
  screen.player.press("Flag");
  screen.type("\t\r");
  assertStringIncludes(screen.text, "Choose an action");
  screen.player.press("Flag");
  screen.type("\r");
  assertStringIncludes(screen.text, "Enter is already a key for Open");
});

Deno.test("a review leads with the verdict, over one track with its legend", () => {
  const screen = startUi({ rows: ["..*.*.*"] });
  screen.player.open(0, 2);
  screen.type("v");
  assertMatch(
    screen.text,
    /provably a mine[^]*Risk [^]*X opened a certain mine/,
  );
  assertEquals(screen.text.match(/Wait|faster|race|ZiNi/), null);
});

Deno.test("mouse: a double click on a button opens no cell of the board behind it", () => {
  const screen = startUi();
  screen.type("m");
  const twice = click(LEFT, screen.find("New game"));
  screen.type(twice);
  screen.type(twice);
  assertEquals(screen.player.view.status, "ready");
  screen.player.wait(1000);
  screen.type(twice);
  assertEquals(screen.player.view.status, "playing");
});

Deno.test("Escape on its own cancels slow work, and what was typed ahead of it", () => {
  const runner = slowRunner();
  const screen = startUi({ runner, settings: { mode: "no-guess" } });
  screen.type(" m");
  screen.player.wait(500);
  screen.type("\x1b");
  const { status, busy, sheet } = screen.player.view;
  assertEquals([status, busy, sheet], ["ready", undefined, undefined]);
});

Deno.test("mouse: a click is not carried to the next board, nor is its button left held", () => {
  const runner = slowRunner();
  const screen = startUi({ runner, size: { width: 120, height: 50 } });
  const { player } = screen;
  const middle = "60;24";
  screen.type(press(RIGHT, middle));
  player.send("daily");
  screen.type(release(RIGHT, middle) + click(LEFT, middle));
  runner.finish();
  screen.type();
  assertEquals([player.view.title.slice(0, 5), player.view.effect], [
    "Daily",
    undefined,
  ]);
  player.wait(1000);
  screen.type(click(LEFT, screen.find("#")));
  assertMatch(player.view.effect, /^Opened|mine/);
});
