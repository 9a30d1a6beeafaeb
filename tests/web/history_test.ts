import { Buffer } from "node:buffer";
import { assert, assertEquals, assertMatch } from "@std/assert";
import { inFolder } from "../support/cli.ts";
import {
  format1Entries,
  recordingOf,
  replayFile,
  writeEntries,
} from "../support/games.ts";
import { PHONE } from "./browser.ts";
import { linkTo, ROWS, SAFE } from "./boards.ts";
import { pageTest } from "./harness.ts";

const range = (length) => Array.from({ length }, (_, n) => n);
const sees = (me, text) => me.page.getByText(text).first().waitFor();

async function openFromMenu(me, name) {
  await me.keys("s");
  await me.sees("#heading", "Statistics");
  await me.page.locator("dialog").getByRole("button", { name, exact: true })
    .click();
}

async function choose(me, button, files) {
  const chooser = me.page.waitForEvent("filechooser");
  await me.press(button);
  await (await chooser).setFiles(files);
}

async function download(me, button) {
  const saving = me.page.waitForEvent("download");
  await me.press(button);
  return saving;
}

/** Runs in the page. Stores entries as the first release did, and counts results. */
async function store([entries, name = "minesweeper"]) {
  const done = (request) =>
    new Promise((resolve) => request.onsuccess = () => resolve(request.result));
  const opening = indexedDB.open(name);
  opening.onupgradeneeded = () =>
    opening.result.createObjectStore("minesweeper");
  const texts = (await done(opening)).transaction("minesweeper", "readwrite")
    .objectStore("minesweeper");
  texts.transaction.db.close();
  for (const [key, text] of entries) texts.put(text, key);
  return done(texts.count(IDBKeyRange.bound("results/", "results0")));
}

pageTest("format 1's games are packed, and all stay", {}, async (me) => {
  const entries = range(300).flatMap((n) =>
    format1Entries(n, recordingOf(n % 3, { flags: n % 3 }))
  );
  await me.page.evaluate(store, [[...entries, ["results/bad", "{"]]]);
  await openFromMenu(me, "History");
  await sees(me, "Games 1 to 9 of 300");
  assertEquals(await me.page.evaluate(store, [[], "@minesweeper/deno"]), 3);
  assertEquals(await me.page.evaluate(store, [[]]), 0);
  await me.page.reload();
  await openFromMenu(me, "History");
  await me.press("More filters");
  await me.choose("Style");
  await me.page.getByText("No flags").click();
  await sees(me, "Games 1 to 9 of 100");
  await me.page.getByRole("button", { name: "won in" }).first().click();
  await me.press("Watch");
  await sees(me, "Replay: Beginner");
  await sees(me, /damaged.*results\/bad/);
});

pageTest(
  "a folder is imported once, and its best game found and downloaded",
  {},
  (me) =>
    inFolder(async ({ folder, write }) => {
      for (const n of range(6)) {
        const bytes = replayFile(n, { player: "<b>Ada</b>" });
        Deno.writeFileSync(`${folder}/${n}.evf`, bytes);
      }
      write("bad.avf", "?");
      Deno.mkdirSync(`${folder}/.trash`);
      Deno.writeFileSync(`${folder}/.trash/9.evf`, replayFile(9));
      await openFromMenu(me, "Import and backup");
      await choose(me, "Choose a folder", folder);
      await sees(me, "Added 6 games and skipped 1 file.");
      await sees(me, "bad.avf");
      await choose(me, "Choose files", [`${folder}/1.evf`, `${folder}/2.evf`]);
      await sees(me, "Added 0 games and found 2 already");
      await me.keys("Escape");
      await me.press("Trends");
      await me.page.locator("figure svg").waitFor();
      await me.keys("Escape");
      await me.page.getByRole("button", { name: /^[\d.]+s by / }).first()
        .click();
      await sees(me, "by <b>Ada</b>");
      await me.press("Download");
      const file = await download(me, "EVF replay");
      assertMatch(file.suggestedFilename(), /beginner-won-[\d.]+s-2024-01-01/);
    })(),
);

pageTest("several dropped files are imported", {}, async (me) => {
  await me.page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const bytes of files) {
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], "game.evf"));
    }
    document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, [1, 2].map((n) => [...replayFile(n)]));
  await sees(me, "Added 2 games.");
});

pageTest(
  "a backup goes from the page to the terminal and back",
  { hash: linkTo(ROWS) },
  (me) =>
    inFolder(async ({ folder, run, json }) => {
      writeEntries(`${folder}/home`, format1Entries(1));
      await me.open(...SAFE);
      await openFromMenu(me, "Import and backup");
      await (await download(me, "Save a backup")).saveAs(`${folder}/page`);
      assertEquals((await json("import page"))[0].added, 1);
      await me.page.reload();
      await me.pick("backup", Buffer.from((await run("export -")).out));
      await sees(me, "Added 1 game, found 1 already");
      await me.page.reload();
      await openFromMenu(me, "History");
      const csv = await (await download(me, "Save as a spreadsheet")).path();
      assertEquals(
        Deno.readTextFileSync(csv),
        (await run("history --csv")).out,
      );
    })(),
);

pageTest("games that there is no room to move are still listed and watched", {
  before: `const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      if (this.transaction.db.name === "minesweeper") return put.apply(this, args);
      throw new DOMException("Full", "QuotaExceededError");
    };`,
}, async (me) => {
  await me.page.evaluate(store, [range(12).flatMap((n) => format1Entries(n))]);
  await openFromMenu(me, "History");
  await sees(me, "Games 1 to 9 of 12");
  await me.page.getByRole("button", { name: "won in" }).first().click();
  await me.press("Watch");
  await sees(me, "Replay: Beginner");
  assertEquals(await me.page.evaluate(store, [[]]), 12);
});

pageTest(
  "a download counts as a backup only on the player's word",
  {},
  async (me) => {
    await openFromMenu(me, "Import and backup");
    await (await download(me, "Save a backup")).cancel();
    await sees(me, "The browser was asked to download minesweeper-backup-");
    assert(!(await me.text("#items")).includes("The last was saved"));
    await download(me, "Save a backup");
    await me.press("I have the file");
    await sees(me, "The last was saved");
  },
);

pageTest(
  "the browser is asked to keep the games only after the reason is given",
  {
    hash: linkTo(ROWS),
    before:
      "navigator.storage.persist = async () => (globalThis.asked = true, false)",
  },
  async (me) => {
    await me.open(...SAFE);
    await openFromMenu(me, "History");
    await sees(me, "won in");
    assertEquals(await me.page.evaluate("globalThis.asked"), undefined);
    await me.press("Done");
    await openFromMenu(me, "Import and backup");
    await sees(me, "A browser may erase your games");
    await me.press("Ask to keep my games");
    await sees(me, "The browser did not agree");
  },
);

pageTest(
  "a phone picks files with an input in the document, and no folder",
  PHONE,
  async (me) => {
    await me.menu("Import and backup");
    const pick = async () => {
      const chooser = me.page.waitForEvent("filechooser");
      await me.press("Choose files");
      return chooser;
    };
    const input = (await pick()).element();
    assert(await input.evaluate((it) => it.isConnected));
    await input.dispatchEvent("cancel");
    assertEquals(
      (await me.text("#items")).match(/Added|Choose a folder/),
      null,
    );
    const buffer = Buffer.from(replayFile(1));
    await (await pick()).setFiles({ name: "a.evf", mimeType: "a/b", buffer });
    await sees(me, "Added 1 game.");
  },
);

pageTest("an empty app on the Home Screen says why over a link's board too", {
  ...PHONE,
  before: "navigator.standalone = true",
  hash: "#daily",
}, (me) => me.sees("dialog", "games played in the browser stay there"));

pageTest("an empty app on the Home Screen says why, and offers the backup", {
  ...PHONE,
  before: "navigator.standalone = true",
}, async (me) => {
  await me.sees("dialog", "games played in the browser stay there");
  await me.press("Import and backup");
  await me.button("Choose files").waitFor();
  await me.press("Done");
  await me.open(40);
  await me.page.reload();
  assertEquals(await me.page.locator("dialog[open]").count(), 0);
});

pageTest("open filters leave games in sight on a phone", PHONE, async (me) => {
  const entries = range(12).flatMap((n) =>
    format1Entries(
      n,
      recordingOf(n, { flags: n % 2, loseAfter: n % 3 || undefined }),
    )
  );
  await me.page.evaluate(store, [entries]);
  await me.keys("s");
  await sees(me, "Recent games");
  await me.press("History");
  await me.press("More filters");
  const third = await me.page.locator("dialog .list li").nth(2).boundingBox();
  assert(third.y + third.height <= me.page.viewportSize().height);
});

pageTest("files are named by the player's own day", {
  hash: linkTo(ROWS),
  before: `Date.now = () => ${Date.parse("2030-01-02T11:00Z")}`,
  timezoneId: "Pacific/Kiritimati",
}, async (me) => {
  await me.open(...SAFE);
  await openFromMenu(me, "History");
  await me.page.getByRole("button", { name: "2030-01-03 01:00" }).click();
  await me.press("Download");
  const replay = await download(me, "EVF replay");
  assertMatch(replay.suggestedFilename(), /-2030-01-03-/);
  await me.keys("Escape", "Escape");
  await me.press("Import and backup");
  const backup = await download(me, "Save a backup");
  assertMatch(backup.suggestedFilename(), /-2030-01-03\./);
});

pageTest("starting afresh in one tab empties the statistics in another", {
  hash: linkTo(ROWS),
}, async (me) => {
  await me.open(...SAFE);
  const other = await me.newTab();
  await other.menu("Statistics");
  await sees(other, "Recent games");
  await openFromMenu(me, "Start afresh");
  const backup = await (await download(me, "Save a backup")).path();
  await me.press("Delete for good");
  await sees(other, "No finished games yet");
  await other.press("Import and backup");
  await choose(other, "Choose files", backup);
  await sees(other, "Added 1 game");
});
