import { assert, assertEquals, assertMatch } from "@std/assert";
import { linkTo, MINES, ROWS, SAFE } from "./boards.ts";
import { firefox, withFirefox } from "./firefox.ts";
import { builtSite, whileServed } from "./site.ts";

const [LEFT, RIGHT] = [0, 2];

function player(send) {
  const evaluate = async (expression) => {
    const answer = await send("script.evaluate", {
      expression,
      awaitPromise: true,
    });
    assertEquals(answer.exceptionDetails?.text, undefined);
    return answer.result.value;
  };
  const perform = (type, ...actions) =>
    send("input.performActions", { actions: [{ type, id: type, actions }] });
  const cell = (at) => `document.querySelectorAll("[role=gridcell]")[${at}]`;
  const name = (at) => evaluate(`${cell(at)}.ariaLabel`);
  const until = async (isDone) => {
    for (let tries = 0; tries < 300 && !await isDone(); tries++) {
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
  };
  const hasBoard = () => until(() => evaluate("!game.ariaBusy"));
  const text = () => evaluate("document.body.innerText");
  return {
    evaluate,
    name,
    hasBoard,
    reload: () =>
      send("browsingContext.reload", { wait: "complete" }).then(hasBoard),
    close: () => send("browsingContext.close"),
    /** Brings the tab to the front, which hides `other`. */
    async comeBefore(other) {
      await send("browsingContext.activate");
      await until(() => other.evaluate("document.hidden"));
      assert(await other.evaluate("document.hidden"));
    },
    async openAll(cells) {
      for (const at of cells) {
        if ((await name(at)).startsWith("covered")) await this.click(at, LEFT);
      }
    },
    key: (value) =>
      perform("key", { type: "keyDown", value }, { type: "keyUp", value }),
    async click(at, button) {
      const box = `JSON.stringify(${cell(at)}.getBoundingClientRect())`;
      const { x, y } = JSON.parse(await evaluate(box));
      await perform(
        "pointer",
        { type: "pointerMove", x: Math.round(x) + 9, y: Math.round(y) + 9 },
        { type: "pointerDown", button },
        { type: "pointerUp", button },
      );
    },
    /** Waits until the page has this text. */
    async sees(pattern) {
      await until(async () => pattern.test(await text()));
      assertMatch(await text(), pattern);
    },
  };
}

function firefoxTest(name, build, play) {
  Deno.test(name, {
    ignore: !firefox && !Deno.env.get("CI"),
    sanitizeOps: false,
    sanitizeResources: false,
  }, async () => {
    assert(firefox, "No Firefox was found: apt install firefox-esr");
    const { url, parts } = await builtSite();
    const playAt = (home) =>
      withFirefox((openTab) =>
        play(async (hash = "") => {
          const me = player(await openTab(home + hash));
          await me.hasBoard();
          return me;
        })
      );
    await (build === "site" ? whileServed(parts, playAt) : playAt(url));
  });
}

firefoxTest(
  "a whole game in Firefox, with a reload and a review",
  "site",
  async (newTab) => {
    const me = await newTab(linkTo(ROWS));
    await me.click(0, LEFT);
    await me.click(MINES[0], RIGHT);
    await me.reload();
    assertEquals(await me.name(MINES[0]), "flagged, row 3, column 3");
    await me.openAll(SAFE);
    await me.sees(/You win!/);
    await me.key("v");
    await me.sees(/Accuracy/);
    await me.key("s");
    await me.sees(/Played\s+1/);
  },
);

// Playwright keeps every tab of Chromium visible. Firefox really hides them.
firefoxTest(
  "a hidden tab neither rolls back, deletes nor revives a game",
  "file",
  async (newTab) => {
    const first = await newTab(linkTo(ROWS));
    await first.click(0, LEFT);
    const behindMove = async (mine, act) => {
      const second = await newTab();
      await second.sees(/Welcome back/);
      await first.comeBefore(second);
      await first.click(mine, RIGHT);
      await second.comeBefore(first);
      await act(second);
      await second.close();
      await first.reload();
      assertMatch(await first.name(mine), /^flagged/);
    };
    await behindMove(MINES[0], (second) => second.key("l"));
    await behindMove(MINES[1], async (second) => {
      await second.key("n");
      await second.sees(/is kept/);
    });

    const second = await newTab(linkTo(ROWS));
    await first.comeBefore(second);
    await first.openAll(SAFE);
    await first.sees(/You win!/);
    await second.comeBefore(first);
    await second.sees(/ended in another window/);
    await second.reload();
    await second.key("s");
    await second.sees(/Played\s+1\b/);
  },
);
