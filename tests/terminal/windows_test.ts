import { assert, assertEquals, assertMatch } from "@std/assert";
import { fileStore } from "../../lib/terminal/file_store.ts";
import { exec, inFolder, ROOT } from "../support/cli.ts";
import { start } from "../support/controller.ts";
import { terminalTest } from "../support/terminal.ts";

const ROW = ".*".repeat(10);
const opened = (folder) =>
  start({ store: fileStore(`${folder}/home`), resume: true }).tiles.match(/\d/g)
    ?.length ?? 0;

/** Two shells in windows of one tmux. A has made a move, and B has resumed its game. */
async function twoTerminals(terminal, { folder, write }) {
  const inWindow = (at) => terminal.tmux("select-window", "-t", `:${at}`);
  write("board.txt", ROW);
  await terminal.play("board.txt");
  await terminal.type("\x1b[H ");
  await terminal.until(() => opened(folder) === 1, "the first move saved");
  await terminal.newWindow();
  await terminal.play();
  await terminal.see("Welcome back");
  await inWindow(0);
  return inWindow;
}

for (const [name, keys] of [["moves its cursor", "l"], ["presses n", "n"]]) {
  terminalTest(
    `two terminals: A's moves stand when B ${name} and quits`,
    async (terminal, place) => {
      const inWindow = await twoTerminals(terminal, place);
      await terminal.type(`${"ll ".repeat(7)}q`);
      await terminal.see("status 0");
      await inWindow(1);
      await terminal.type(`${keys}q`);
      await terminal.see("status 0");
      assertEquals(opened(place.folder), 8);
    },
  );
}

terminalTest(
  "two terminals: a game that A wins does not come back in B",
  async (terminal, place) => {
    const inWindow = await twoTerminals(terminal, place);
    await terminal.type(`${"ll ".repeat(9)}q`);
    await terminal.see("status 0");
    await inWindow(1);
    await terminal.type("l");
    await terminal.see("ended in another window");
    await terminal.type("q");
    await terminal.see("status 0");
    const [{ played }] = await place.json("stats");
    assertEquals([played, opened(place.folder)], [1, 0]);
  },
);

Deno.test(
  "folder: programs that change one document at once lose no change",
  inFolder(async ({ folder }) => {
    const program = `
    import { Documents } from "${ROOT}lib/storage/documents.ts";
    import { fileStore } from "${ROOT}lib/terminal/file_store.ts";
    const documents = new Documents(fileStore("${folder}"), console.error);
    const counter = { key: "counter", empty: { count: 0 }, check: ({ count }) => ({ count }) };
    for (let round = 0; round < 200; round++) {
      documents.update(counter, ({ count }) => ({ count: count + 1 }));
    }`;
    await Promise.all(
      [1, 2, 3].map(() => exec([Deno.execPath(), "eval", program])),
    );
    assertEquals(JSON.parse(fileStore(folder).read("counter")).count, 600);
  }),
);

Deno.test(
  "folder: an unreadable save is named and skipped",
  inFolder(({ folder }) => {
    const store = fileStore(folder);
    const older = start({ store });
    older.open(0);
    start({ store, rows: [ROW] }).open(0);
    const [latest] = store.readAll("games").find(([key]) =>
      key.includes("given")
    );
    // Unlike a file's mode, a link to itself also stops the superuser.
    Deno.removeSync(store.locate(latest));
    Deno.symlinkSync(store.locate(latest), store.locate(latest));
    for (const isListed of [true, false]) {
      if (!isListed) store.remove("recent");
      const player = start({ store, resume: true });
      assertEquals(player.tiles, older.tiles);
      assertMatch(
        player.view.warning,
        RegExp(`cannot be read.*${latest}.json`),
      );
    }
  }),
);

Deno.test(
  "folder: drafts that kills left behind are cleared away",
  inFolder(({ folder, write }) => {
    Deno.mkdirSync(`${folder}/games`);
    const drafts = ["settings.json.41.tmp", "games/a.json.42.tmp"];
    for (const name of [...drafts, "notes.tmp"]) write(name, "{");
    start({ store: fileStore(folder) }).open(0);
    const names = ["", "/games"].flatMap((
      path,
    ) => [...Deno.readDirSync(folder + path)]).map(({ name }) => name);
    assertEquals(names.filter((name) => name.endsWith(".tmp")), ["notes.tmp"]);
    assert(names.includes("recent.json"));
  }),
);
