import { assertEquals, assertMatch } from "@std/assert";
import { createController, RangeRefusal, readSource } from "../../../mod.ts";
import { eventually, start } from "../../support/controller.ts";

/** Wins a game and opens the panel. `handed` gets what the platform is given. */
function sharing(traits) {
  const handed = [];
  const take = (how) => (text) =>
    Promise.resolve(`Done ${handed.push(`${how} ${text}`)}.`);
  const platform = {
    linkTo: (id) => `#${id}`,
    share: take("share"),
    copy: take("copy"),
    saveFile: take("save"),
    ...traits,
  };
  const player = start({ rows: ["*.."], platform });
  player.open(2);
  player.send("share");
  const item = (kind) => player.view.sheet.items.find((it) => it.kind === kind);
  return {
    player,
    handed,
    labels: item("buttons").buttons.map(({ label }) => label),
    async press(label) {
      player.press(label);
      await eventually(() => !player.controller.isLoading);
      return item("text").text;
    },
  };
}

Deno.test("share: a page offers its link, the ID and files, and says what happened", async () => {
  assertEquals(sharing().labels, ["Copy link", "Copy ID"]);
  const { player, handed, labels, press } = sharing({ hasShareSheet: true });
  const { gameId, linkId } = player.view;
  for (const label of labels) await press(label);
  assertEquals(await press("MBF board"), "Done 4.");
  assertMatch(handed.pop(), /^save minesweeper-3x1x1-won-.*\.mbf$/);
  assertEquals(handed, [
    `share #${linkId}`,
    `copy #${linkId}`,
    `copy ${gameId}`,
  ]);
});

Deno.test("share: a terminal offers its command, once for a double press", async () => {
  const { player, handed, labels, press } = sharing({ linksAreCommands: true });
  assertEquals(labels, ["Copy"]);
  player.press("Copy");
  await press("Copy");
  assertEquals(handed, [`share #${player.view.linkId}`]);
});

Deno.test("share: a download that fails says why", async () => {
  const saveFile = () => Promise.reject(new RangeRefusal("The disk is full"));
  const { press } = sharing({ saveFile });
  assertEquals(await press("EVF replay"), "The disk is full.");
});

Deno.test("share: the library, which has no links, ignores the action", () => {
  const controller = createController();
  controller.send({ type: "load", source: readSource("*..") });
  for (const command of ["share", { type: "open", cell: 2 }, "share"]) {
    controller.send(command);
    const { sheet, warning } = controller.view;
    assertEquals([sheet, warning], [undefined, undefined]);
  }
  assertEquals(controller.view.status, "won");
});
