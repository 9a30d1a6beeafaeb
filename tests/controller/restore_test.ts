import { assert, assertEquals } from "@std/assert";
import { LEVELS } from "../../lib/engine/levels.ts";
import { STORED_KEYS } from "../../lib/controller/keys/keymap.ts";
import { memoryStore } from "../../lib/storage/store.ts";
import { eventually, start } from "../support/controller.ts";
import { inputFile, openData, playedGame } from "../support/games.ts";

const text = (player) => JSON.stringify(player.view.sheet.items);
const sees = (player, wanted) =>
  eventually(() => text(player).includes(wanted));

/** A store with the games of these numbers, which are in the order of time. */
async function storeWith(length, numberOf = (n) => n) {
  const store = memoryStore();
  const games = Array.from({ length }, (_, n) => playedGame(numberOf(n)));
  await openData({ store }).history.addAll(games);
  return store;
}

async function backupOf(store, settings = {}) {
  let file;
  const saveFile = (name, bytes) => {
    file = inputFile(name, bytes);
    return Promise.resolve("It is saved.");
  };
  const player = start({ store, platform: { saveFile } });
  player.send({ type: "set", settings }, { type: "show", name: "backup" });
  player.press("Save a backup");
  return await eventually(() => file);
}

async function restore(player, file) {
  player.send({ type: "import", files: [file] });
  await sees(player, "merged settings");
}

const CHOSEN = { ...LEVELS.expert, theme: "dark", zeros: true };

Deno.test("restore: settings and keys apply at once, and the game goes on", async () => {
  const store = memoryStore();
  openData({ store }).documents
    .update(STORED_KEYS, (it) => ({ ...it, changes: { z: "flag" } }));
  const player = start({ settings: { zeros: false }, seed: "restore" });
  player.open(0);
  const { tiles } = player;
  await restore(player, await backupOf(store, CHOSEN));
  const { theme, zeros } = player.view.settings;
  assertEquals({ theme, zeros }, { theme: "dark", zeros: false });
  player.send("back");
  assertEquals(player.tiles, tiles);
  player.send({ type: "point", cell: tiles.indexOf(".") });
  player.keys("z");
  assertEquals(player.tiles, tiles.replace(".", "F"));
  player.send("new");
  assertEquals(player.view.board.width, 30);
});

Deno.test("restore: a blank board takes the restored level", async () => {
  const player = start();
  await restore(player, await backupOf(memoryStore(), CHOSEN));
  player.send("back");
  assertEquals(player.view.board.width, 30);
});

Deno.test("restore: only the games that no backup held are said to be in none", async () => {
  const store = await storeWith(25, (n) => 2 * n + 1);
  const platform = { mayLoseStorage: true };
  const player = start({ store, platform });
  await restore(player, await backupOf(await storeWith(30, (n) => 2 * n)));
  const later = start({ store, platform, rows: ["*.."] });
  later.open(2);
  later.send("stats");
  await sees(later, "due: 26 of your");
  await restore(later, await backupOf(await storeWith(50)));
  later.send("back");
  await sees(later, "Played");
  assert(!text(later).includes("is due"));
});

Deno.test("backup: one that failed, or may not have arrived, does not count", async () => {
  for (
    const [saveFile, said] of [
      [() => Promise.reject(new Error("No room")), "No room."],
      [() => Promise.resolve("It has begun."), "It has begun."],
    ]
  ) {
    const player = start({
      store: await storeWith(20),
      platform: { saveFile, mayLoseStorage: true, cannotConfirmSaves: true },
    });
    player.send("stats", { type: "show", name: "backup" });
    player.press("Save a backup");
    await sees(player, said);
    player.send("back");
    await sees(player, "due: 20 of your");
  }
});
