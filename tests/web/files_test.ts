import { assert, assertEquals, assertMatch } from "@std/assert";
import { STANDARD_RULES } from "../../lib/engine/game.ts";
import { MAX_INPUT_BYTES, readSource } from "../../lib/formats/source.ts";
import { WRITABLE, writeSource } from "../../lib/formats/write.ts";
import { board } from "../support/boards.ts";
import { lacksSharedData, sharedFile } from "../support/shared_data.ts";
import { linkTo, ROWS, SAFE } from "./boards.ts";
import { pageTest } from "./harness.ts";

const hash = linkTo(ROWS);
const layout = board(...ROWS);

const hand = ({ page }, type, text, name) =>
  page.evaluate(([type, text, name]) => {
    const data = new DataTransfer();
    if (name) data.items.add(new File([text], name));
    else data.setData("text", text);
    document.dispatchEvent(
      type === "drop"
        ? new DragEvent(type, { dataTransfer: data })
        : new ClipboardEvent(type, { clipboardData: data }),
    );
  }, [type, text, name]);

for (
  const [how, before] of [
    ["the clipboard API", ""],
    ["no clipboard API", "delete Navigator.prototype.clipboard"],
  ]
) {
  pageTest(`a link is copied with ${how}`, { hash, before }, async (me) => {
    await me.open(0, 12);
    const link = me.page.url() + linkTo(ROWS, 0);
    await me.press("Share");
    assertEquals(`#${await me.page.inputValue("#id")}`, linkTo(ROWS, 0));
    await me.press("Copy link");
    await me.sees("dialog", "copied");
    await me.press("Done");
    await me.menu("Files");
    await me.page.locator("#pasted").press("ControlOrMeta+v");
    assertEquals(await me.page.inputValue("#pasted"), link);
    await me.press("Open text");
    assertEquals([await me.state(6), await me.state(12)], ["1", "covered"]);
  });
}

pageTest(
  "a changed address plays its board, or says why not",
  {},
  async (me) => {
    const go = (hash) => me.page.evaluate((it) => location.hash = it, hash);
    await go(hash);
    await me.sees("#title", "5x5x3");
    await go(hash.slice(0, -1));
    await me.sees("#warning", "mistyped");
    await go(linkTo(["*".padEnd(201, ".")]));
    await me.sees("#warning", "200x200");
    assertEquals(await me.text("#title"), "5x5x3");
  },
);

pageTest(
  "the daily board is the same in every tab",
  { stopsClock: true },
  async (me) => {
    const other = await me.newTab();
    for (const tab of [me, other]) {
      await tab.press("Daily");
      await tab.sees("#title", "Daily 2030-01-02");
    }
    assert((await me.states()).includes("1"));
    assertEquals(await me.states(), await other.states());
  },
);

pageTest(
  "boards and positions are dropped, pasted and picked",
  {},
  async (me) => {
    await hand(me, "drop", "*...\n....", "board.txt");
    await me.sees("#title", "4x2x1");
    await hand(me, "paste", "3x2x2\n121\nHHH");
    await me.sees("#title", "Position");
    await me.pick("board", writeSource({ layout }, "mbf"));
    await me.sees("#title", "5x5x3");
  },
);

pageTest(
  "bad files are refused, and a huge one is not read whole",
  {},
  async (me) => {
    await me.menu("Files");
    await me.pick("<img src=x>.avf", [1, 2, 3]);
    await me.sees("dialog #warning", "<img src=x>.avf: Cannot read");
    await me.page.evaluate((size) => {
      File.prototype.arrayBuffer = undefined;
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(size)], "huge"));
      document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }, 2 * MAX_INPUT_BYTES);
    await me.sees("#warning", "16 MiB");
    await me.press("Dismiss");
    assertEquals(await me.page.locator("img, #notice:visible").count(), 0);
  },
);

pageTest("a replay plays, seeks and steps, and its name stays text", {
  stopsClock: true,
}, async (me) => {
  const moves = [0, 13, 12].map((cell, at) => ({
    kind: "open",
    cell,
    ms: at * 1000,
  }));
  const recording = { layout, rules: STANDARD_RULES, moves };
  const player = "<img src=x>";
  await me.pick("a.evf", writeSource({ layout, recording, player }, "evf"));
  await me.sees("#title", player);
  assertEquals(await me.page.locator("img").count(), 0);
  await me.page.clock.runFor(1500);
  assertEquals(await me.state(13), "2");
  await me.press("Pause");
  await me.page.getByRole("slider").fill("500");
  assertEquals([await me.state(6), await me.state(13)], ["1", "covered"]);
  await me.press("Step");
  assertEquals(await me.state(13), "2");
  await me.keys("+", " ");
  assertEquals(await me.text("#speed"), "2×");
  await me.page.clock.runFor(600);
  assertEquals(await me.text("#headline"), "Lost.");
});

pageTest(
  "a real replay of each format opens",
  { ignore: lacksSharedData() },
  async (me) => {
    for (const format of ["avf", "evf", "mvf", "rmv", "rawvf"]) {
      const name = `${format}-${
        format === "rawvf" ? "beginner" : "expert"
      }-1.${format}`;
      await me.pick(name, await Deno.readFile(sharedFile(`replays/${name}`)));
      await me.sees("#title", "Replay");
      await me.keys("End");
      assertMatch(await me.text("#headline"), /^(Won|Lost)/);
      await me.keys("Escape");
    }
  },
);

pageTest(
  "downloads give the layout away only after the game",
  { hash },
  async (me) => {
    await me.open(0);
    await me.menu("Files");
    assertEquals(await me.text("h3 + .offers"), "Position text");
    await me.press("Done");
    await me.open(...SAFE);
    await me.menu("Files");
    const labels = [
      "Plain text board",
      "MBF board",
      "Position text",
      "RAWVF replay",
      "EVF replay",
    ];
    for (const [at, { extension, needs }] of WRITABLE.entries()) {
      const [download] = await Promise.all([
        me.page.waitForEvent("download"),
        me.press(labels[at]),
      ]);
      assertMatch(
        download.suggestedFilename(),
        RegExp(`^minesweeper-5x5x3-won-.*\\.${extension}$`),
      );
      const source = readSource(await Deno.readFile(await download.path()));
      if (needs !== "any") assertEquals(source.layout, layout);
    }
  },
);

pageTest("a shared daily opens from its link or its pasted text", {
  hash: "#daily-2029-12-31",
  stopsClock: true,
}, async (me) => {
  await me.sees("#title", "Daily 2029-12-31");
  await hand(me, "paste", "Streak 1 day\nhttps://example.org/#daily\n");
  await me.sees("#title", "Daily 2030-01-02");
});

pageTest(
  "a download says what happened, in Files and in Share",
  { hash },
  async (me) => {
    await me.open(...SAFE);
    for (const open of [() => me.menu("Files"), () => me.press("Share")]) {
      await open();
      await me.press("EVF replay");
      await me.sees("#items", "The browser was asked to download minesweeper-");
      await me.page.evaluate(() => {
        const { createObjectURL } = URL;
        URL.createObjectURL = () => {
          URL.createObjectURL = createObjectURL;
          throw new Error("There is no room");
        };
      });
      await me.press("EVF replay");
      await me.sees("#items", "There is no room.");
      await me.press("Done");
    }
  },
);
