import { assert, assertEquals, assertMatch } from "@std/assert";
import { linkTo, MINES, ROWS, SAFE } from "./boards.ts";
import { firefox, withFirefox } from "./firefox.ts";
import { builtSite } from "./site.ts";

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
  return {
    evaluate,
    name: (at) => evaluate(`${cell(at)}.ariaLabel`),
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
      for (let tries = 0; tries < 300; tries++) {
        if (pattern.test(await evaluate("document.body.innerText"))) return;
        await new Promise((resolve) => setTimeout(resolve, 100));
      }
      assertMatch(await evaluate("document.body.innerText"), pattern);
    },
  };
}

Deno.test("a whole game in Firefox, with a reload and a review", {
  ignore: !firefox && !Deno.env.get("CI"),
  sanitizeOps: false,
  sanitizeResources: false,
}, async () => {
  assert(firefox, "No Firefox was found: apt install firefox-esr");
  const { url } = await builtSite();
  await withFirefox(async (send) => {
    const me = player(send);
    await send("browsingContext.navigate", {
      url: url + linkTo(ROWS),
      wait: "complete",
    });
    await me.click(0, LEFT);
    await me.click(MINES[0], RIGHT);
    await send("browsingContext.reload", { wait: "complete" });
    assertEquals(await me.name(MINES[0]), "flagged, row 3, column 3");
    for (const at of SAFE) {
      if ((await me.name(at)).startsWith("covered")) await me.click(at, LEFT);
    }
    await me.sees(/You win!/);
    await me.key("v");
    await me.sees(/Accuracy/);
    await me.key("s");
    await me.sees(/Played\s+1/);
  });
});
