import { assertEquals, assertStringIncludes } from "@std/assert";
import { catalogue } from "../../lib/base/message.ts";
import { ownActions } from "../../lib/controller/actions.ts";
import { bind, BOARD_KEYS } from "../../lib/controller/keys/bindings.ts";
import * as ALL_SCREENS from "../../lib/features/all_screens.ts";
import { LineGame } from "../../lib/terminal/plain/line_game.ts";
import { start } from "../support/controller.ts";

const say = catalogue("counter", {
  heading: "In the counter",
  taken: (key, action) => `${key} does ${action} in the counter.`,
  addOne: "Add one",
  aboutAddOne: "count one more",
  reset: "Reset",
  count: (count) => `The count is ${count}.`,
});
const OWN = ownActions("counter", ["add-one", "reset"]);
const KEYS = {
  heading: say.heading,
  taken: say.taken,
  names: { [OWN["add-one"]]: say.addOne, [OWN.reset]: say.reset },
  bindings: [
    bind(say.aboutAddOne, { [OWN["add-one"]]: ["c"] }),
    bind(say.reset, { [OWN.reset]: ["X"] }),
    ...BOARD_KEYS,
  ],
};

function openCounter(host) {
  const game = host.activity();
  let count = 0;
  host.showActivity({
    size: game.size,
    source: game.source,
    cursor: 0,
    keys: KEYS.bindings,
    handle(action) {
      if (action === OWN["add-one"]) count++;
      if (action === OWN.reset) count = 0;
    },
    scene: () => ({
      ...game.scene(),
      message: say.count(count),
      buttons: [{ action: OWN["add-one"], label: say.addOne }],
    }),
  });
}

function counting(options) {
  const player = start({
    features: [{ name: "counter", screens: { counter: {} } }],
    loaded: {
      ...ALL_SCREENS,
      counter: { SCREENS: { counter: openCounter }, KEYS },
    },
    ...options,
  });
  player.send({ type: "show", name: "counter" });
  return player;
}

function helpOf(player) {
  player.keys("?");
  const { terms } = player.view.sheet.items.find(({ terms }) => terms);
  player.send("back");
  return terms.filter(([, help]) => help === "count one more");
}

Deno.test("own actions: a key and a button work, and only the feature's help has the key", () => {
  const player = counting();
  player.keys("c");
  player.send(player.view.buttons[0].action);
  assertEquals(player.view.message, "The count is 2.");
  assertEquals(helpOf(player), [["c", "count one more"]]);
  player.send("back", OWN["add-one"]);
  assertEquals([helpOf(player), player.view.warning], [[], undefined]);
});

Deno.test("own actions: a key is rebound and stored, and the board keeps its use of it", () => {
  const player = counting();
  const textOf = () => player.view.sheet.items.map(({ text }) => text).join();
  player.send({ type: "show", name: "keys" });
  assertStringIncludes(textOf(), "In the counter");
  player.press("Reset");
  player.keys("c");
  assertStringIncludes(textOf(), "c does Add one in the counter.");
  player.press("Cancel");
  player.press("Add one");
  player.keys("f");
  player.press("Use it for Add one");

  const later = counting({ store: player.store });
  later.keys("f");
  assertEquals(later.view.message, "The count is 1.");
  assertEquals(helpOf(later), [["f, c", "count one more"]]);
  const { minesLeft } = later.view;
  later.keys("Escape", "f");
  assertEquals(later.view.minesLeft, minesLeft - 1);
});

Deno.test("own actions: a key that is given to the board keeps its job in a feature", () => {
  const player = counting();
  player.send({ type: "show", name: "keys" });
  player.press("Flag");
  player.keys("c");
  assertEquals(player.view.sheet.name, "keys");
  player.keys("Escape", "c");
  assertEquals(player.view.message, "The count is 1.");
  player.keys("Escape", "c");
  assertEquals(player.view.minesLeft, 39);
});

Deno.test("own actions: the line game takes the bare name, where the action is in force", async () => {
  const { controller } = counting();
  const said = [];
  const game = new LineGame(controller, (line) => said.push(line));
  const answer = async (line) => {
    said.length = 0;
    await game.answer(line);
    return said.join(" ");
  };
  assertStringIncludes(await answer("status"), "You can type add one.");
  assertStringIncludes(await answer("add one"), "The count is 1.");
  assertStringIncludes(await answer("reset"), "The count is 0.");
  await answer("back");
  assertStringIncludes(await answer("add one"), "Cannot understand");
});
