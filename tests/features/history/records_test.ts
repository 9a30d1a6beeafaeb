import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { STANDARD_RULES } from "../../../lib/engine/game.ts";
import { LEVELS } from "../../../lib/engine/levels.ts";
import { contentsOf } from "../../../lib/formats/contents.ts";
import { writeSource } from "../../../lib/formats/write.ts";
import { board } from "../../support/boards.ts";
import { eventually, show, start } from "../../support/controller.ts";

const SETTINGS = { width: 3, height: 1, mines: 1, flood: false };
const loaded = (player) => eventually(() => !player.controller.isLoading);

/** Wins on three cells in two moves. The first is a zero, as the mine is last. */
function win(player, ms) {
  player.send("new");
  player.open(0);
  player.wait(ms);
  player.open(1);
}

async function importWin(player, name, ms) {
  const moves = [{ kind: "open", cell: 0, ms: 0 }, {
    kind: "open",
    cell: 2,
    ms,
  }];
  const recording = { layout: board(".*."), rules: STANDARD_RULES, moves };
  const bytes = writeSource({
    format: "json",
    player: name,
    ...contentsOf(recording),
  }, "evf");
  const read = (start, length) =>
    Promise.resolve(bytes.slice(start, start + length));
  player.send({
    type: "import",
    files: [{ name: "game.evf", modifiedAt: () => 0, read }],
  });
  await eventually(() => JSON.stringify(player.view.sheet).includes(name));
}

async function timeToBeat(player) {
  player.send(show("race-best"));
  await loaded(player);
  return player.view.gauge.text;
}

async function recordsShown(player) {
  player.send("stats");
  await loaded(player);
  const { items } = player.view.sheet;
  player.send("back");
  const under = (heading) =>
    items[items.findIndex(({ text }) => text === heading) + 1].buttons?.[0]
      .label;
  return [under("Best"), under("Best by others")];
}

Deno.test("records: an imported game is the player's only while its name is claimed", async () => {
  const player = start({ settings: SETTINGS });
  win(player, 5000);
  await importWin(player, "Ada", 1000);
  const expect = async (best, others) => {
    await loaded(player);
    win(player, 9000);
    assertEquals(player.view.message, `Your best time is ${best}.`);
    assertEquals(await timeToBeat(player), `${best} to beat`);
    assertEquals(await recordsShown(player), [best, others]);
    player.send(show("backup"));
    await loaded(player);
  };
  await expect("5.00s", "1.00s by Ada");
  player.press("Mine");
  await expect("1.00s", undefined);
  player.press("Not mine");
  await expect("5.00s", "1.00s by Ada");
});

Deno.test("records: a stranger's time that format 2 kept as the best is dropped", async () => {
  const first = start({ settings: SETTINGS });
  win(first, 5000);
  await importWin(first, "Ada", 1000);
  const bests = {
    "3x1x1 random": { score: 2, ms: 1000 },
    "expert fair": { score: 7 },
  };
  first.store.write("bests", JSON.stringify({ version: 1, bests }));
  const player = start({ settings: SETTINGS, store: first.store });
  win(player, 9000);
  await loaded(player);
  assertEquals(player.view.message, "Your best time is 5.00s.");
  assertStringIncludes(first.store.read("bests"), "expert fair");
});

Deno.test("records: an assisted first win is not shown as the best score", () => {
  const player = start({ rows: [".*.*."] });
  player.open(0);
  player.send("hint");
  player.open(2, 4);
  assertEquals([player.figures.Score, player.figures.Best], ["3", "0"]);
});

Deno.test("records: a best time says when it is pooled over first-click rules", () => {
  const player = start({ settings: SETTINGS });
  win(player, 5000);
  player.send({ type: "set", settings: { firstClick: "safe" } });
  do {
    player.send("new");
    player.open(0);
  } while (player.tiles[0] !== "0");
  player.wait(1000);
  player.open(1);
  win(player, 9000);
  player.send({ type: "set", settings: { firstClick: "opening" } });
  win(player, 9000);
  assertEquals(
    player.view.message,
    "Your best time is 1.00s. Best times are for all first-click rules together.",
  );
});

function litLevel(player) {
  const { options, chosen } = player.view.sheet.items.find(({ label }) =>
    label === "Level"
  );
  return options[chosen]?.label;
}

Deno.test("levels: only the level on the board is lit, and choosing another deals it", () => {
  const resumed = start({ settings: LEVELS.expert });
  resumed.open(0);
  const ways = [
    [start({ settings: LEVELS.beginner, store: resumed.store, resume: true })],
    [start({ settings: LEVELS.beginner }), "daily"],
  ];
  for (const [player, ...commands] of ways) {
    player.send(...commands, show("levels"));
    assertEquals(litLevel(player), undefined);
    player.press("Beginner");
    assertEquals(litLevel(player), "Beginner");
    player.send("back", show("levels"));
    assertEquals([player.view.title, litLevel(player)], [
      "Beginner",
      "Beginner",
    ]);
  }
});

Deno.test("levels: a custom board that no-guess refuses replaces no game", () => {
  for (const button of ["Play", "New game"]) {
    const player = start({ settings: { mode: "no-guess", logic: "deep" } });
    player.open(0);
    const { tiles } = player;
    player.send(show("levels"));
    for (
      const [name, value] of Object.entries({
        width: "2",
        height: "2",
        mines: "1",
      })
    ) {
      player.send({ type: "control", name, value });
    }
    player.press(button);
    assert(player.view.warning, button);
    if (player.view.sheet) player.send("back");
    assertEquals(player.tiles, tiles);
  }
});
