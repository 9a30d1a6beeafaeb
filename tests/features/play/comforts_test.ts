import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { hasItsFlags } from "../../../lib/controller/cell_view.ts";
import { keyOf } from "../../../lib/controller/keys/key_names.ts";
import { memoryStore } from "../../../lib/storage/store.ts";
import { show, start } from "../../support/controller.ts";

const ROWS = ["..*.*", ".....", "....*"];
const marksOf = ({ cells }) =>
  cells.flatMap(({ pencil }, cell) => pencil ? `${cell} ${pencil}` : []);

function begun(settings, options) {
  const player = start({ rows: ROWS, settings, ...options });
  player.open(0);
  return player;
}

Deno.test("a hidden clock still runs, and shows at the end", () => {
  const player = begun({ clock: false });
  player.wait(3000);
  assertEquals(player.view.seconds, undefined);
  player.open(2);
  assertEquals(player.view.seconds, 3);
});

Deno.test("a number has its flags by what is shown, be they right or wrong", () => {
  const player = start({ rows: ["*..", "...", "..."] });
  player.open(4);
  const isDone = () => hasItsFlags(player.view.board, 4);
  assertEquals([8, 0].map((cell) => (player.flag(cell), isDone())), [
    true,
    false,
  ]);
});

Deno.test("opening and flagging around a number can each be turned off", () => {
  const after = (settings) => {
    const player = begun(settings);
    player.flag(1);
    const hasFlagged = player.tiles[2] === "F";
    if (!hasFlagged) player.flag(2);
    player.open(7);
    player.chord(7);
    return [hasFlagged, player.tiles[3] !== "."];
  };
  assertEquals(after({}), [true, true]);
  assertEquals(after({ chording: false }), [true, false]);
  assertEquals(after({ flagChording: false }), [false, true]);
});

Deno.test("a move that does nothing says why", () => {
  const player = begun();
  const effectOf = (
    type,
    cell,
  ) => (player.send({ type, cell }), player.view.effect);
  assertEquals(
    effectOf("open", 7),
    "Nothing opened: this 1 has 0 flags around it.",
  );
  assertStringIncludes(effectOf("flag", 7), "need not all be mines");
  assertStringIncludes(effectOf("open", 0), "Every cell around it is open");
  assertStringIncludes(effectOf("chord", 3), "not an open number");
  player.flag(2);
  assertStringIncludes(effectOf("open", 2), "has a flag");
});

Deno.test("pencil marks change no rule, chord or record", async () => {
  const [player, plain] = [begun({ pencil: true }), begun()];
  player.send("pencil");
  player.open(2, 7);
  player.flag(3, 4, 4, 1);
  assertEquals(marksOf(player), ["2 safe", "3 mine"]);
  assertEquals([player.tiles, player.view.minesLeft], [plain.tiles, 3]);
  player.send("pencil");
  for (const it of [player, plain]) it.open(7, 3, 9);
  assertEquals([player.view.status, marksOf(player)], ["won", []]);
  const [ours, theirs] = [player, plain].map(({ controller, view }) => [
    controller.source.recording,
    view.title,
    view.figures,
  ]);
  assertEquals(ours, theirs);
  assertEquals((await player.records()).recent[0].isAssisted, false);
});

Deno.test("pencil marks are saved, reach another window, and are erased at once", () => {
  const player = begun({ pencil: true });
  const other = start({ store: player.store, resume: true });
  player.send({ type: "point", cell: 2 }, "note-mine", "right", "note-safe");
  const expected = ["2 mine", "3 safe"];
  assertEquals(marksOf(start({ store: player.store, resume: true })), expected);
  other.flag(4);
  assertEquals(marksOf(other), expected);
  assert(other.view.buttons.some(({ action }) => action === "erase"));
  other.send("erase");
  player.send("left");
  assertEquals([marksOf(other), marksOf(player)], [[], []]);
});

Deno.test("a mark comes back when the move that hid it is undone", () => {
  const player = begun({ pencil: true });
  player.send({ type: "point", cell: 3 }, "note-safe", "open");
  assertEquals(marksOf(player), []);
  player.send("undo");
  assertEquals(marksOf(player), ["3 safe"]);
});

Deno.test("the pencil says why it cannot be used, and then makes no mark", () => {
  const off = begun();
  off.keys("d");
  assertStringIncludes(off.view.message, "turned off");
  const early = start({ settings: { pencil: true } });
  early.keys("d");
  assertStringIncludes(early.view.message, "Open a cell first");
  early.open(0);
  assertEquals(marksOf(early), []);
  assert(early.view.status !== "ready");
});

Deno.test("each move gives its cue, and one that does nothing gives none", () => {
  const cues = [];
  const player = begun({}, { platform: { cue: (it) => cues.push(it) } });
  player.flag(2, 2);
  player.open(0, 3, 2);
  player.send("undo");
  player.open(9);
  assertEquals(cues, ["flood", "flag", "unflag", "open", "lost", "won"]);
});

Deno.test("1, 2 and 3 start the main levels once that is turned on", () => {
  const player = begun();
  const { tiles } = player;
  player.keys("1", "Escape");
  assertEquals(player.tiles, tiles);
  player.send(show("keys"));
  player.press("On");
  player.send("back");
  const titles = [..."1233"].map((
    key,
  ) => (player.keys(key), player.view.title));
  assertEquals(titles, ["Beginner", "Intermediate", "Expert", "Expert"]);
  player.keys("u");
  assertEquals(player.tiles, tiles);
  player.send(show("editor"));
  player.keys("1");
  assertEquals(player.view.screen, "study");
});

Deno.test("a preset that is chosen for its place goes by place", () => {
  const press = (key, code, shiftKey = false) => ({
    key,
    code,
    shiftKey,
    getModifierState: () => false,
  });
  const azerty = [
    press("z", "KeyW"),
    press("Q", "KeyA", true),
    press("Dead", "BracketLeft"),
    press(",", "KeyM"),
    press("?", "KeyM", true),
  ];
  const player = start();
  player.send(show("keys"));
  const namesUnder = (preset) => {
    player.press(preset);
    return azerty.map((it) => keyOf(it, player.view.placedKeys) ?? "-").join(
      "",
    );
  };
  assertEquals(["Standard", "Arrows", "Vim", "WASD"].map(namesUnder), [
    "zQ-,?",
    "zQ[m?",
    "zQ-,?",
    "wA-,?",
  ]);
});

Deno.test("the level keys take no key from the player, nor from the editor", () => {
  const player = start();
  player.send(show("keys"));
  player.press("WASD");
  player.press("On");
  const keysOf = (action) =>
    player.view.sheet.items.flatMap(({ rows = [] }) => rows).find(({ text }) =>
      text === action
    ).detail;
  assertEquals([keysOf("Beginner"), keysOf("Write 1")], ["1", "1"]);
  player.press("Off");
  player.press("Flag");
  player.keys("3");
  player.press("On");
  player.press("Off");
  assertEquals([keysOf("Flag"), keysOf("Beginner")], ["3 or f", "no key"]);
});

Deno.test("the pencil stays on through a reload and another window's move, until Escape", () => {
  const player = begun({ pencil: true });
  player.send("pencil");
  const other = start({
    store: player.store,
    resume: true,
    settings: { pencil: true },
  });
  other.open(2);
  assertEquals(marksOf(other), ["2 safe"]);
  other.keys("Escape");
  assertEquals(other.view.effect, "The pencil is off.");
  other.flag(4);
  other.send("pencil");
  player.send("left");
  player.open(14);
  assertEquals(marksOf(player), ["2 safe", "14 safe"]);
});

Deno.test("a reload brings back a win, and counts it once", async () => {
  const windowStore = memoryStore();
  const player = begun({}, { windowStore });
  player.open(3, 9);
  await player.controller.close();
  const again = start({ store: player.store, windowStore, resume: true });
  assertEquals([again.view.status, again.tiles], ["won", player.tiles]);
  assertEquals((await again.records()).recent.length, 1);
});
