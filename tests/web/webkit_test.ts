import { assert, assertEquals, assertMatch } from "@std/assert";
import { LOOKS, paintBoard } from "../screenshot/painter.ts";
import { ROWS as PICTURE_ROWS, save } from "../screenshot/support.ts";
import { linkTo, MINES, ROWS, SAFE } from "./boards.ts";
import { builtSite, whileServed } from "./site.ts";
import { hasWebKit, until, withWebKit } from "./webkit.ts";

function player({ send, evaluate, sendTo }) {
  const find = (selector, at = 0) =>
    evaluate((it, at) => document.querySelectorAll(it)[at], selector, at);
  const states = () =>
    evaluate(() =>
      [...document.querySelectorAll("[role=gridcell]")]
        .map((it) => it.ariaLabel.split(", row")[0])
    );
  const text = () => evaluate(() => document.body.innerText);
  const hasBoard = () => until(() => find("main:not([aria-busy])"));
  const key = (value) => {
    const actions = ["keyDown", "keyUp"].map((type) => ({ type, value }));
    return send("actions", { actions: [{ type: "key", id: "key", actions }] });
  };
  return {
    evaluate,
    states,
    key,
    go: (url) => send("url", { url }).then(hasBoard),
    reload: () => send("refresh").then(hasBoard),
    async open(...cells) {
      for (const at of cells) {
        if ((await states())[at] !== "covered") continue;
        await sendTo(await find("[role=gridcell]", at), "click");
      }
    },
    async press(name) {
      const button = await until(() =>
        evaluate(
          (name) =>
            [...document.querySelectorAll("button")].findLast((it) =>
              it.checkVisibility() && (it.ariaLabel ?? it.textContent) === name
            ),
          name,
        )
      );
      assert(button, `There is no button "${name}" in ${await text()}`);
      // The driver does not scroll a dialog.
      await evaluate((it) => it.scrollIntoView({ block: "center" }), button);
      await sendTo(button, "click");
    },
    pick: async (text) => sendTo(await find("#picker"), "value", { text }),
    async sees(pattern) {
      await until(async () => pattern.test(await text()));
      assertMatch(await text(), pattern);
    },
  };
}

async function playAndReload(me) {
  await me.open(0);
  await me.press("Flag mode");
  await me.open(MINES[0]);
  await me.press("Flag mode");
  await me.reload();
  assertEquals((await me.states())[MINES[0]], "flagged");
  await me.open(...SAFE);
  await me.sees(/You win!/);
  await me.key("v");
  await me.sees(/Accuracy/);
}

async function seeHistory(me) {
  await me.press("Menu");
  await me.press("History");
  await me.sees(/won in/);
}

/** The driver cannot reach a download, so this takes what the link holds. */
async function saveBackup(me) {
  await me.evaluate(() => {
    HTMLAnchorElement.prototype.click = function () {
      globalThis.download = this.href;
    };
  });
  await me.press("Menu");
  await me.press("Import and backup");
  await me.press("Save a backup");
  await me.press("I have the file");
  await me.sees(/The last was saved/);
  return me.evaluate(async () => (await fetch(globalThis.download)).text());
}

Deno.test(
  "in WebKit: a game, a reload, the history, a backup and a screenshot",
  {
    ignore: !hasWebKit && !Deno.env.get("CI"),
    sanitizeOps: false,
    sanitizeResources: false,
  },
  async () => {
    assert(
      hasWebKit,
      "No WebKit was found: apt install webkit2gtk-driver xvfb",
    );
    const { files, parts } = await builtSite();
    await withWebKit(async (browser, folder) => {
      const me = player(browser);
      await whileServed(parts, async (address) => {
        await me.go(address + linkTo(ROWS));
        await playAndReload(me);
        await me.reload();
        await seeHistory(me);
        await me.go(`${address}index.html`);
        Deno.writeTextFileSync(`${folder}/backup`, await saveBackup(me));
        const databases = await me.evaluate(() => indexedDB.databases());
        assertEquals(databases.map(({ name }) => name), ["@minesweeper/deno"]);
      });
      // Another port is another origin, with empty storage. This one has the one file.
      await whileServed(files, async (address) => {
        await me.go(address);
        await me.pick(`${folder}/backup`);
        await me.sees(/Added 1 game/);
        await me.press("Done");
        await seeHistory(me);

        const picture = paintBoard(PICTURE_ROWS, LOOKS["only a bevel"]);
        Deno.writeFileSync(`${folder}/shot.png`, await save(picture));
        await me.pick(`${folder}/shot.png`);
        await me.sees(/Mines and size/);
        const states = await me.states();
        assertEquals([states.length, states[3 * 12 + 8][0]], [120, "8"]);
      });
    });
  },
);
